//! The layouts in `layouts/`, which between them use everything that a table can hold.

use std::path::Path;

use bind_layout::plan;
use gtk::prelude::*;

use crate::support::compare::{assert_same, difference};
use crate::support::snapshot::Snapshot;
use crate::support::{NEEDS_BUILDER, inflate, layout, parse, run};

pub fn layouts() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inflation/layouts");
    let newest = cfg!(feature = "newest").then(|| folder.join("newest"));
    let entries = [folder]
        .into_iter()
        .chain(newest)
        .flat_map(|it| it.read_dir().unwrap());
    let files = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    let read = |path: &Path| std::fs::read_to_string(path).unwrap();
    files
        .map(|path| (path.file_name().unwrap().display().to_string(), read(&path)))
        .collect()
}

#[test]
fn each_layout_comes_out_as_from_gtk_builder() {
    run(|| {
        for (name, xml) in layouts() {
            let fallback = plan::fallback(&parse(&xml));
            assert_eq!(
                fallback.is_some(),
                name.starts_with("own-parser"),
                "{name}: {fallback:?}"
            );
            assert_same(&name, &xml);
        }
    });
}

#[test]
fn each_layout_comes_out_the_same_when_one_tag_needs_gtk_builder() {
    run(|| {
        for (name, xml) in layouts() {
            let end = xml.rfind("</interface>").unwrap();
            let xml = format!("{}{NEEDS_BUILDER}</interface>", &xml[..end]);
            assert!(plan::fallback(&parse(&xml)).is_some());
            assert_same(&name, &xml);
        }
    });
}

#[test]
fn a_fallback_says_which_tag_needs_gtk_builder() {
    let fallback =
        plan::fallback(&parse(&format!("<interface>\n{NEEDS_BUILDER}</interface>"))).unwrap();
    assert_eq!(
        fallback.reason,
        "only GtkFileFilter can read this `<patterns>`"
    );
    assert_eq!(fallback.place.to_string(), "test.ui:2:32");
}

#[test]
fn a_snapshot_sees_each_kind_of_difference() {
    run(|| {
        let lines = |inside: &str| {
            let xml = format!(
                r#"<object class="GtkGrid" id="grid"><child><object class="GtkLabel" id="label">{inside}</object></child></object>"#
            );
            Snapshot::of(&[inflate(layout(&xml, &[])).root().unwrap().upcast()]).lines
        };
        for (one, other) in [
            (r#"<property name="xalign">0</property>"#, ("0", "1")),
            (r#"<style><class name="big"/></style>"#, ("big", "small")),
            (
                r#"<layout><property name="row">1</property></layout>"#,
                ("1", "2"),
            ),
            (
                r#"<attributes><attribute name="scale" value="2"/></attributes>"#,
                ("2", "3"),
            ),
            (
                r#"<accessibility><property name="description">One</property></accessibility>"#,
                ("One", "Two"),
            ),
            (
                r#"<accessibility><property name="value-now">1</property></accessibility>"#,
                ("1", "2"),
            ),
            (
                r#"<accessibility><relation name="controls">grid</relation></accessibility>"#,
                ("grid", "label"),
            ),
            (
                r#"<child><object class="GtkGestureClick"/></child>"#,
                ("Click", "Drag"),
            ),
        ] {
            assert_eq!(difference(&lines(one), &lines(one)), None);
            assert!(
                difference(&lines(one), &lines(&one.replace(other.0, other.1))).is_some(),
                "{one}"
            );
        }
    });
}

/// GTK 4.8 reads no attributes from text.
#[cfg(feature = "newest")]
#[test]
fn instances_share_no_value_that_can_change() {
    run(|| {
        let layout = layout(
            r#"<object class="GtkBox">
                 <child><object class="GtkLabel"><attributes><attribute name="scale" value="2"/></attributes></object></child>
                 <child><object class="GtkLabel"><property name="attributes">0 1 weight bold</property></object></child>
               </object>"#,
            &[],
        );
        let lists = || {
            let root = inflate(layout).root().unwrap();
            [root.first_child(), root.last_child()].map(|it| {
                it.and_downcast::<gtk::Label>()
                    .unwrap()
                    .attributes()
                    .unwrap()
            })
        };
        for list in lists() {
            list.insert(gtk::pango::AttrInt::new_strikethrough(true));
        }
        assert_eq!(lists().map(|list| list.attributes().len()), [1, 1]);
    });
}
