//! Code that changes a container before its lazy children are built gets what it would without `lazy`.

use adw::prelude::*;
use bind_core::testing::{labels, show};
use bind_layout::plan;

use crate::support::{Find, compile, inflate, options, parse, run};

fn label(text: &str) -> gtk::Label {
    gtk::Label::new(Some(text))
}

fn child(text: &str) -> String {
    format!(
        r#"<child><object class="GtkLabel"><property name="label">{text}</property></object></child>"#
    )
}

/// The texts of a lazy container with `contents`, once `change` has been made to it.
fn shown<T: IsA<gtk::Widget> + IsA<gtk::glib::Object>>(
    contents: &str,
    change: impl Fn(&T),
) -> Vec<String> {
    adw::init().unwrap();
    let class = T::static_type();
    let layout = parse(&format!(
        r#"<interface><object class="{class}" id="it">{contents}</object></interface>"#
    ));
    let [eager, lazy] = [&[][..], &["it"]].map(|lazy| {
        let container: T = inflate(compile(&layout, &options(&layout, lazy))).find("it");
        change(&container);
        labels(&show(&container))
    });
    assert_eq!(lazy, eager, "{class}");
    lazy
}

#[test]
fn a_box_keeps_the_place_of_its_children() {
    run(|| {
        let two = child("b") + &child("c");
        let around = |it: &gtk::Box| {
            it.append(&label("d"));
            it.prepend(&label("a"));
        };
        assert_eq!(shown(&two, around), ["a", "b", "c", "d"]);
        let refill = |it: &gtk::Box| {
            while let Some(child) = it.first_child() {
                it.remove(&child);
            }
            it.append(&label("new"));
        };
        assert_eq!(shown(&two, refill), ["new"]);
    });
}

#[test]
fn other_containers_have_their_children_first() {
    run(|| {
        let two = child("a") + &child("c");
        let order = ["a", "b", "c"];
        assert_eq!(
            shown(&two, |it: &gtk::ListBox| it.insert(&label("b"), 1)),
            order
        );
        assert_eq!(
            shown(&two, |it: &gtk::FlowBox| it.insert(&label("b"), 1)),
            order
        );
        let two = child("a") + &child("b");
        assert_eq!(
            shown(&two, |it: &gtk::ActionBar| it.pack_start(&label("c"))),
            order
        );
        assert_eq!(
            shown(&two, |it: &adw::PreferencesGroup| it.add(&label("c"))),
            order
        );
    });
}

#[test]
fn a_child_that_code_has_set_is_not_replaced() {
    run(|| {
        let by_property = r#"<property name="child"><object class="GtkSwitch"/></property>"#;
        for contents in [&child("old"), by_property] {
            let replace = |it: &gtk::Frame| it.set_child(Some(&label("new")));
            assert_eq!(shown(contents, replace), ["new"]);
        }
    });
}

#[test]
fn the_rows_of_a_named_pages_groups_still_wait() {
    run(|| {
        let xml = r#"<object class="AdwPreferencesPage" id="page"><child><object class="AdwPreferencesGroup">
              <child><object class="AdwActionRow" id="row"/></child>
            </object></child></object>"#;
        let page = inflate(crate::support::layout(xml, &["page"]));
        assert!(page.get("row").is_none());
        show(&page.root().unwrap());
        assert!(page.find::<gtk::Widget>("row").is_mapped());
    });
}

#[test]
fn children_that_cannot_wait_are_built_at_once_and_the_build_says_why() {
    let page = format!(
        r#"<child><object class="GtkBox">{}</object></child>"#,
        child("a")
    );
    for (class, property, reason) in [
        (
            "GtkListBox",
            "visible",
            "its children have to be there before code adds others",
        ),
        (
            "GtkStack",
            "vhomogeneous",
            "a homogeneous stack has to measure all its pages",
        ),
    ] {
        let layout = parse(&format!(
            r#"<interface><object class="{class}" id="it"><property name="{property}">true</property>{page}</object></interface>"#
        ));
        let options = options(&layout, &["it"]);
        let found = plan::check_lazy(&layout, &options);
        assert_eq!(
            found[0].message,
            format!("`lazy(it)` has no effect: {reason}")
        );
        let parts = plan::Parts::of(&layout, &options);
        assert!(
            layout
                .objects()
                .iter()
                .all(|it| parts.container_of(it.index).is_none())
        );
    }
}
