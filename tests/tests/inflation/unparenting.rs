//! What a layout gave a parent is unparented again, though the parent's class knows nothing of it.

use bind_core::testing::{Leaks, take_logs};
use bind_layout::{Severity, catalogue};
use gtk::prelude::*;

use crate::support::{Find, NEEDS_BUILDER, inflate, layout, parse, raw, run};

const POPOVER: &str = r#"<child><object class="GtkPopover" id="child"/></child>"#;

fn assert_freed(xml: &str, lazy: &[&str]) {
    let inflation = inflate(layout(xml, lazy));
    let child = inflation.lazy("child").unwrap();
    let mut leaks = Leaks::of_tree(&inflation.find::<gtk::Widget>("parent"));
    leaks.watch(&*child);
    drop((inflation, child));
    assert_eq!(take_logs(), [], "{xml}");
    leaks.assert_finalized();
}

#[test]
fn a_popover_leaves_any_widget() {
    run(|| {
        let (builder, mut count) = (gtk::Builder::new(), 0);
        // These ask the desktop for its applications, files or printers.
        let is_plain = |name: &str| !["Chooser", "Print"].iter().any(|it| name.contains(it));
        for class in catalogue::classes()
            .iter()
            .filter(|it| it.is_widget() && is_plain(it.name()))
        {
            let xml = format!(r#"<object class="{class}" id="parent">{POPOVER}</object>"#);
            let layout = parse(&format!("<interface>{xml}</interface>"));
            let found = bind_layout::check(&layout, &bind_layout::Options::default());
            if bind_layout::buildable::takes_plain_child(class)
                || class.is_a("GtkWindow")
                || !builder.type_from_name(class.name()).is_valid()
                || found.iter().any(|it| it.severity == Severity::Error)
            {
                continue;
            }
            assert_freed(&xml, &[]);
            count += 1;
        }
        assert!(count > 40, "only {count} classes were tried");
    });
}

#[test]
fn so_it_does_in_a_lazy_part_and_when_gtk_builder_makes_it() {
    run(|| {
        for class in ["GtkDrawingArea", "GtkTextView"] {
            let xml = format!(r#"<object class="{class}" id="parent">{POPOVER}</object>"#);
            assert_freed(&xml, &["parent"]);
            assert_freed(&format!("{xml}{NEEDS_BUILDER}"), &[]);
        }
    });
}

#[test]
fn the_children_of_a_plain_subclass_leave_it() {
    run(|| {
        raw::subclass("AppCanvas", gtk::Widget::static_type());
        let xml = r#"<object class="AppCanvas" id="parent"><child><object class="GtkLabel" id="child"/></child></object>"#;
        assert_freed(xml, &[]);
        assert_freed(&format!("{xml}{NEEDS_BUILDER}"), &[]);
    });
}

#[test]
fn a_child_that_has_moved_stays_where_it_is() {
    run(|| {
        let xml = format!(r#"<object class="GtkLabel">{POPOVER}</object>"#);
        let (inflation, other) = (inflate(layout(&xml, &[])), gtk::Box::default());
        let popover: gtk::Popover = inflation.find("child");
        popover.unparent();
        popover.set_parent(&other);
        drop(inflation);
        assert_eq!(popover.parent(), Some(other.upcast()));
    });
}

#[test]
fn emoji_completion_does_not_keep_its_text_alive() {
    run(|| {
        for class in ["GtkEntry", "GtkText"] {
            let xml = format!(
                r#"<object class="GtkBox" id="parent"><child><object class="{class}" id="child">
                     <property name="enable-emoji-completion">true</property>
                   </object></child></object>"#
            );
            assert_freed(&xml, &[]);
        }
    });
}
