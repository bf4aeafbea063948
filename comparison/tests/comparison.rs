use bind_comparison::{with_bind, with_relm4, with_template};
use bind_core::testing::{click, find_label, labels, show, take_logs, type_text};
use gtk::prelude::*;
use std::fs::{self, File};
use std::process::Command;

fn behaves(window: &gtk::Window) {
    show(window);
    let add = find_label(window, "Add");
    assert!(!add.is_sensitive());

    type_text(window, "  \n");
    assert!(!add.is_sensitive());
    type_text(window, "First\nSecond ");
    click(&add);
    assert!(!add.is_sensitive());
    let both = ["Add", "First", "Done", "Second", "Done", "0 done"];
    assert_eq!(labels(window), both);

    click(&find_label(window, "Done"));
    assert_eq!(labels(window), ["Add", "Second", "Done", "1 done"]);
    click(&find_label(window, "Done"));
    assert_eq!(labels(window), ["Add", "2 done"]);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn the_bind_version_behaves() {
    behaves(&with_bind::open());
}

#[bind_core::test]
fn the_template_version_behaves() {
    behaves(&with_template::open());
}

#[bind_core::test]
fn the_relm4_version_behaves() {
    behaves(&with_relm4::open());
}

/// The lines of a module after rustfmt, without blank ones and comments.
fn rust_lines(path: &str) -> usize {
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.stdin(File::open(path).unwrap());
    let output = rustfmt.args(["--edition", "2024"]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = String::from_utf8(output.stdout).unwrap();
    let is_code = |line: &&str| !line.is_empty() && !line.starts_with("//");
    text.lines().map(str::trim).filter(is_code).count()
}

#[test]
fn bind_takes_half_the_lines_of_a_template_and_fewer_than_relm4() {
    let modules = ["with_bind", "with_template", "with_relm4"];
    let [bind, template, relm4] = modules.map(|name| rust_lines(&format!("src/{name}.rs")));
    assert!(bind * 2 <= template, "{bind} against {template}");
    assert!(bind < relm4, "{bind} against {relm4}");

    assert_page_has(&format!(
        "| Lines of Rust | {bind} | {template} | {relm4} |"
    ));
    let xml = xml_lines("ui/window.ui") + xml_lines("ui/row.ui");
    assert_page_has(&format!("| Lines of XML | {xml} | {xml} | none |"));
}

#[test]
fn each_of_the_seven_guis_takes_at_most_half_the_rust_of_relm4() {
    for task in ["counter", "temperature", "flight", "timer"] {
        let ours = format!("../examples/src/bin/seven_guis/{task}");
        let (bind, xml) = (
            rust_lines(&format!("{ours}.rs")),
            xml_lines(&format!("{ours}.ui")),
        );
        let relm4 = rust_lines(&format!("src/seven_guis/{task}.rs"));
        assert_page_has(&format!(
            "| [{bind}]({ours}.rs) | [{xml}]({ours}.ui) | [{relm4}](../comparison/src/seven_guis/{task}.rs) |"
        ));
        assert!(bind * 2 <= relm4, "{task}: {bind} against {relm4}");
    }
}

fn xml_lines(path: &str) -> usize {
    fs::read_to_string(path).unwrap().lines().count()
}

fn assert_page_has(row: &str) {
    let page = fs::read_to_string("../docs/comparison.md").unwrap();
    assert!(page.contains(row), "docs/comparison.md should say {row}");
}
