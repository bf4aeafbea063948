//! The layouts of real applications, from the folder that `BIND_CORPUS` names.

use std::collections::BTreeMap;
use std::path::PathBuf;

use bind_layout::plan;
use bind_tests::{corpus, files_below};

use crate::support::compare::{Verdict, compare, template_class};
use crate::support::{parse, run};

pub fn layouts() -> Option<Vec<(PathBuf, String)>> {
    let paths = files_below(&corpus()?, ".ui");
    assert!(!paths.is_empty(), "BIND_CORPUS holds no layouts");
    let read = |path: PathBuf| (path.clone(), std::fs::read_to_string(path).unwrap());
    Some(paths.into_iter().map(read).collect())
}

#[test]
fn nine_in_ten_layouts_take_the_direct_path() {
    crate::support::raw::record_accessibility();
    let Some(layouts) = layouts() else { return };
    let mut direct = 0;
    for (path, xml) in &layouts {
        match plan::fallback(&parse(xml)) {
            Some(fallback) => println!("{}: {}", path.display(), fallback.reason),
            None => direct += 1,
        }
    }
    println!("{direct} of {} layouts take the direct path", layouts.len());
    assert!(direct * 10 >= layouts.len() * 9);
}

#[test]
fn every_layout_that_gtk_builder_can_build_comes_out_the_same() {
    run(|| {
        let Some(mut layouts) = layouts() else { return };
        register_application_classes(&mut layouts);
        let (mut same, mut refusals, mut differences) = (0, BTreeMap::new(), Vec::new());
        for (path, xml) in &layouts {
            println!("{}", path.display());
            match compare(xml) {
                Verdict::Same => same += 1,
                Verdict::Refused(why) => *refusals.entry(kind_of(&why)).or_insert(0) += 1,
                Verdict::Different(how) => {
                    println!("{how}");
                    differences.push(path.display().to_string())
                }
            }
        }
        println!(
            "{same} of {} layouts are the same; GtkBuilder refused {refusals:#?}",
            layouts.len()
        );
        assert!(
            differences.is_empty(),
            "these differ:\n{}",
            differences.join("\n")
        );
        assert!(same > 0);
    });
}

/// Registers an empty class for each template, so that other layouts can use it. A name that two
/// applications use for different classes is changed.
pub fn register_application_classes(layouts: &mut [(PathBuf, String)]) {
    for (number, (_, xml)) in layouts.iter_mut().enumerate() {
        let layout = parse(xml);
        let Some(template) = layout.template().filter(|it| !it.has_exact_class()) else {
            continue;
        };
        let name = template.class_name.as_str();
        if gtk::glib::Type::from_name(name).is_some() || name.len() < 3 {
            for (before, after) in [('"', '"'), ('>', '<')] {
                *xml = xml.replace(
                    &format!("{before}{name}{after}"),
                    &format!("{before}{name}No{number}{after}"),
                );
            }
        }
        _ = template_class(&parse(xml));
    }
    bind_core::testing::take_logs();
}

/// The first words of a message of GtkBuilder's, after its place.
fn kind_of(refusal: &str) -> String {
    let is_word = |word: &&str| word.trim_end_matches(':').chars().all(char::is_alphabetic);
    refusal
        .split(' ')
        .filter(is_word)
        .take(2)
        .collect::<Vec<_>>()
        .join(" ")
}
