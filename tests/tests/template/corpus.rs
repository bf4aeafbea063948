//! Every template of the corpus becomes a subclass with a child for each id, and builds.
//!
//! Each also gets the callbacks that it names, with parameters for the emitter and the widget.

use std::{collections::BTreeMap, fmt::Write, path::Path};

use bind_layout::{
    Layout, Object,
    catalogue::{self, Class},
    model::ObjectKind,
};
use bind_tests::{Scratch, corpus, files_below, reason_to_refuse};

#[test]
fn no_real_template_gets_a_false_error() {
    let Some(corpus) = corpus() else { return };
    let scratch = Scratch::new("corpus-templates");
    let mut program =
        String::from("#![allow(deprecated, dead_code, unused_imports)]\nfn main() {}\n");
    let (mut count, mut children, mut left_out) = (0, 0, BTreeMap::<_, usize>::new());
    for path in files_below(&corpus.canonicalize().unwrap(), ".ui") {
        let layout = Layout::from_file(&path, "corpus", None).unwrap();
        let Some(template) = layout.template() else {
            continue;
        };
        if let Some(reason) = reason_to_leave_out(&layout, template) {
            *left_out.entry(reason).or_default() += 1;
            continue;
        }
        scratch.write(
            &format!("src/template_{count}.rs"),
            subclass(&path, &layout, template),
        );
        writeln!(program, "mod template_{count};").unwrap();
        (count, children) = (count + 1, children + layout.ids().count() - 1);
    }

    scratch
        .write("src/main.rs", program)
        .succeeds(&["check", "--quiet"]);

    println!("{count} subclasses with {children} children. Left out: {left_out:#?}");
    assert!(count > 0, "the corpus has no template");
}

fn reason_to_leave_out(layout: &Layout, template: &Object) -> Option<&'static str> {
    if template.class.is_some_and(|class| !class.is_widget()) {
        Some("is the template of a list item")
    } else if template.parent_class.is_some() && template.class.is_none() {
        Some("extends a class of its application")
    } else {
        reason_to_refuse(layout)
    }
}

fn path_of(class: &'static Class) -> Option<String> {
    let rust = class.rust_type()?;
    Some(format!("{}::{}", rust.crate_name, rust.name))
}

/// An object of the application's class is held as any object.
fn type_of(object: &Object) -> String {
    let nearest = object
        .class
        .and_then(|class| class.ancestors().find_map(path_of));
    nearest.unwrap_or_else(|| "glib::Object".into())
}

fn subclass(path: &Path, layout: &Layout, template: &Object) -> String {
    let parent = template.class.or(catalogue::class("GtkWidget")).unwrap();
    let mut fields = String::new();
    let children = layout
        .ids()
        .filter(|(_, object)| object.kind != ObjectKind::Template);
    for (index, (id, object)) in children.enumerate() {
        let ty = type_of(object);
        writeln!(
            fields,
            "#[template_child(id = {id:?})] child_{index}: TemplateChild<{ty}>,"
        )
        .unwrap();
    }
    let classes = parent
        .ancestors()
        .take_while(|class| class.name() != "GInitiallyUnowned");
    let classes: Vec<_> = classes.collect();
    let impls: String = classes
        .iter()
        .map(|it| format!("impl {}Impl for Imp {{}}\n", impl_name(it)))
        .collect();
    let is_nameable = |class: &&&Class| {
        cfg!(feature = "newest") || class.rust_type().is_some_and(|it| it.feature.is_none())
    };
    let interfaces = parent
        .interfaces()
        .iter()
        .filter(is_nameable)
        .filter_map(|it| path_of(it));
    let interfaces = interfaces.collect::<Vec<_>>().join(", ");
    let extends = classes
        .iter()
        .filter_map(|it| path_of(it))
        .collect::<Vec<_>>()
        .join(", ");
    let (class, parent, callbacks) = (
        template.class_name.as_str(),
        path_of(parent).unwrap(),
        callbacks(layout),
    );
    format!(
        "use adw::{{prelude::*, subclass::prelude::*}};
        use gtk::{{gdk, gio, glib, pango}};

        #[derive(Default, bind_core::CompositeTemplate)]
        #[template(file = {path:?})]
        pub struct Imp {{ {fields} }}

        #[glib::object_subclass]
        impl ObjectSubclass for Imp {{
            const NAME: &'static str = {class:?};
            type Type = Wrapper;
            type ParentType = {parent};
            fn class_init(klass: &mut Self::Class) {{ klass.bind_template(); klass.bind_template_callbacks(); }}
            fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {{ obj.init_template(); }}
        }}
        impl ObjectImpl for Imp {{ fn properties() -> &'static [glib::ParamSpec] {{ unimplemented!() }} }}
        {impls}
        #[bind_core::template_callbacks]
        impl Imp {{ {callbacks} }}
        glib::wrapper! {{ pub struct Wrapper(ObjectSubclass<Imp>) @extends {extends}, @implements {interfaces}; }}\n"
    )
}

/// libadwaita's traits have a prefix where GTK has one of the same name.
fn impl_name(class: &Class) -> &str {
    match class.name() {
        name @ ("AdwApplicationWindow" | "AdwDialog" | "AdwWindow" | "AdwAlertDialog") => name,
        name => &name[3..],
    }
}

fn callbacks(layout: &Layout) -> String {
    let mut signatures = BTreeMap::<&str, Vec<(String, bool)>>::new();
    for used in layout.signal_uses() {
        let (signal, emitter) = (used.signal, type_of(used.object));
        let spec = used
            .object
            .class
            .and_then(|it| it.signal(signal.name_and_detail().0));
        let parameters = match (signal.swapped, &signal.object, used.in_factory) {
            (false, ..) => format!("_: &{emitter}"),
            (true, None, false) => "&self".into(),
            (true, ..) => "_: &glib::Object".into(),
        };
        let answers = spec.is_some_and(|it| it.return_type.is_some());
        signatures
            .entry(&signal.handler)
            .or_default()
            .push((parameters, answers));
    }
    for used in layout.closure_uses() {
        signatures
            .entry(&used.closure.function)
            .or_default()
            .push((String::new(), true));
    }
    let methods = signatures.iter().enumerate().map(|(index, (name, uses))| {
        let agree = uses.iter().all(|it| it.0 == uses[0].0);
        let parameters = if agree { &uses[0].0 } else { "" };
        let returns = if uses.iter().any(|it| it.1) {
            "-> glib::Value"
        } else {
            ""
        };
        format!(
            "#[template_callback(name = {name:?})] fn callback_{index}({parameters}) {returns} {{ unimplemented!() }}\n"
        )
    });
    methods.collect()
}
