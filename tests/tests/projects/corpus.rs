//! Every layout of the corpus that stands alone becomes a view with a field for each id.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use bind_layout::{Layout, catalogue::Class, model::ObjectKind};
use bind_tests::{Scratch, corpus, files_below, reason_to_refuse};

#[test]
fn each_field_is_the_object_of_its_id() {
    let Some(corpus) = corpus() else { return };
    let (mut views, mut calls) = (String::new(), String::new());
    let (mut count, mut fields) = (0, 0);
    let mut left_out = BTreeMap::<_, usize>::new();
    for path in files_below(&corpus.canonicalize().unwrap(), ".ui") {
        let layout = Layout::from_file(&path, "corpus", None)
            .unwrap_or_else(|errors| panic!("{path:?}: {errors:?}"));
        if let Some(reason) = reason_to_leave_out(&layout) {
            *left_out.entry(reason).or_default() += 1;
            continue;
        }
        views += &view(count, &path, &layout);
        writeln!(calls, "    check_{count}();").unwrap();
        (count, fields) = (count + 1, fields + layout.ids().count());
    }
    let program = format!(
        "{}{views}\nfn check_all() {{\n{calls}}}\n",
        include_str!("programs/corpus.rs")
    );
    let output = Scratch::new("corpus-views")
        .write("src/main.rs", program)
        .succeeds(&["run", "--quiet"]);

    println!("{count} views with {fields} fields. Left out: {left_out:#?}");
    assert!(count > 0, "the corpus has no layout that stands alone");
    assert_eq!(
        output
            .lines()
            .filter(|line| line.starts_with("found "))
            .count(),
        fields
    );
}

fn reason_to_leave_out(layout: &Layout) -> Option<&'static str> {
    let roots: Vec<_> = layout.top_level_widgets().collect();
    let mut texts = layout
        .objects()
        .iter()
        .flat_map(|it| it.properties().filter_map(|it| it.text()));
    [
        (
            roots.is_empty()
                || layout
                    .template()
                    .is_some_and(|it| it.class.is_some_and(|it| !it.is_widget())),
            "no top-level widget",
        ),
        (
            !layout.foreign_classes().is_empty(),
            "uses classes of its application or of another library",
        ),
        (
            !layout.foreign_properties().is_empty(),
            "uses properties of its application's class",
        ),
        (
            !layout.signal_uses().is_empty() || !layout.closure_uses().is_empty(),
            "names callbacks",
        ),
        (
            texts.any(|text| text.starts_with("resource:")),
            "loads images from its application's resources",
        ),
    ]
    .into_iter()
    .find_map(|(applies, reason)| applies.then_some(reason))
    .or_else(|| reason_to_refuse(layout))
}

fn view(number: usize, path: &Path, layout: &Layout) -> String {
    let roots: Vec<_> = layout.top_level_widgets().collect();
    let root = roots
        .iter()
        .find_map(|root| root.id.as_deref())
        .filter(|_| roots.len() > 1 && layout.template().is_none());
    let root = root
        .map(|id| format!(", root = {id:?}"))
        .unwrap_or_default();
    let (mut fields, mut checks) = (String::new(), String::new());
    for (index, (id, object)) in layout.ids().enumerate() {
        let rust = object
            .class
            .and_then(|class| class.ancestors().find_map(Class::rust_type));
        let ty = rust.map_or("gtk::Widget".into(), |it| {
            format!("{}::{}", it.crate_name, it.name)
        });
        let class = if object.kind == ObjectKind::Template {
            ""
        } else {
            &object.class_name
        };
        writeln!(fields, "    #[bind_view({id:?})]\n    field_{index}: {ty},").unwrap();
        writeln!(
            checks,
            "    expect(&view.field_{index}, {id:?}, {class:?}, {path:?});"
        )
        .unwrap();
    }
    format!(
        "#[derive(BindView)]\n#[layout({path:?}{root})]\nstruct View{number} {{\n{fields}}}\n\n\
         fn check_{number}() {{\n    let view = View{number}::inflate();\n{checks}}}\n\n"
    )
}
