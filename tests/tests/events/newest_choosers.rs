//! The listeners on the widgets of libadwaita 1.9.
#![cfg(feature = "newest")]

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, find_label, press_key, show},
};

#[bind_all("tests/events/newest_choosers.ui")]
struct Choosers {
    heard: Heard,
}

#[handlers]
impl Choosers {
    #[on_item_selected(sidebar, toggles)]
    fn selected(&self, position: Option<u32>) {
        self.heard.note(format!("{position:?}"));
    }

    #[on_page_change(navigation)]
    fn turned(&self, position: u32, name: Option<&str>) {
        self.heard.note(format!("{position} {name:?}"));
    }
}

fn choosers() -> View<Choosers> {
    let view = Choosers::inflate();
    show(view.root());
    view.heard.nothing();
    view
}

#[bind_core::test]
fn a_sidebar_reports_its_selected_item() {
    let view = choosers();
    click(&find_label(&view.sidebar, "Sent"));
    click(&find_label(&view.sidebar, "Sent"));
    view.sidebar.set_selected(gtk::INVALID_LIST_POSITION);
    view.heard.exactly(&["Some(1)", "None"]);
}

#[bind_core::test]
fn a_toggle_group_reports_its_active_toggle() {
    let view = choosers();
    click(&find_label(&view.toggles, "Week"));
    click(&find_label(&view.toggles, "Week"));
    view.toggles.set_active(gtk::INVALID_LIST_POSITION);
    view.heard.exactly(&["Some(1)", "None"]);
}

#[bind_core::test]
fn a_navigation_view_reports_the_depth_and_tag_of_its_page() {
    let view = choosers();
    click(&find_label(&view.navigation, "More"));
    view.heard.exactly(&[r#"1 Some("details")"#]);
    press_key(&view.back, "<Alt>Left");
    view.heard.exactly(&[r#"0 Some("home")"#]);
    view.navigation.replace_with_tags(&["details"]);
    view.navigation.replace_with_tags(&["details", "home"]);
    view.heard
        .exactly(&[r#"0 Some("details")"#, r#"1 Some("home")"#]);
}
