use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::journal::{Journal, Witness};

#[derive(BindView)]
#[layout(
    inline = r#"<interface><object class="GtkWindow"><child><object class="GtkStack" id="pages">
      <child><object class="GtkBox" id="home">
        <child><object class="GtkLabel" id="welcome"/></child>
      </object></child>
      <child><object class="GtkBox" id="options">
        <child><object class="GtkButton" id="apply-all"/></child>
        <child><object class="GtkButton" id="reset"><signal name="clicked" handler="reset"/></object></child>
        <child><object class="GtkCheckButton" id="dark"/></child>
      </object></child>
    </object></child></object></interface>"#,
    lazy(pages),
    schema = "tests/behaviour/data/behaviour.gschema.xml"
)]
#[bind_setting(dark, dark.active)]
struct Tabs {
    #[bind_view]
    pages: gtk::Stack,
    #[bind_view]
    options: gtk::Box,
    #[bind_view]
    welcome: Lazy<gtk::Label>,
    #[bind_view]
    apply_all: Lazy<gtk::Button>,
    #[bind_view]
    reset: Lazy<gtk::Button>,
    #[bind_view]
    dark: Lazy<gtk::CheckButton>,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Tabs {
    #[on_click(apply_all)]
    fn apply(&self) {
        self.journal.add("apply");
    }

    #[handler]
    fn reset(&self) {
        self.journal.add("reset");
    }

    #[on_checked_changed(dark)]
    fn toggled(&self, dark: bool) {
        self.journal.add(dark);
    }
}

fn tabs() -> (View<Tabs>, Journal) {
    super::settings::open();
    let journal = Journal::default();
    (Tabs::inflate(journal.witness()), journal)
}

#[bind_core::test]
fn a_page_is_built_and_wired_when_it_is_first_shown() {
    let (tabs, journal) = tabs();
    show(tabs.root());
    assert!(tabs.welcome.if_built().is_some());
    // Its one child is the invisible one that keeps the place of the layout's.
    assert_eq!(tabs.options.observe_children().n_items(), 1);
    assert!(!tabs.options.first_child().unwrap().get_visible());
    assert!(tabs.apply_all.if_built().is_none());

    tabs.pages.set_visible_child(&tabs.options);
    journal.expect_nothing();
    assert!(tabs.dark.if_built().unwrap().is_active());
    click(&*tabs.apply_all);
    click(&*tabs.reset);
    click(&*tabs.dark);
    assert_eq!(journal.take(), ["apply", "reset", "false"]);

    let leaks = Leaks::of_tree(tabs.root());
    tabs.root().close();
    drop(tabs);
    journal.expect(&["dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn using_a_field_builds_and_wires_its_page_alone() {
    let (tabs, journal) = tabs();
    tabs.apply_all.emit_clicked();
    assert_eq!(journal.take(), ["apply"]);
    assert!(tabs.welcome.if_built().is_none());
}

#[bind_core::test]
fn pages_that_were_never_built_keep_nothing() {
    let (tabs, journal) = tabs();
    let leaks = Leaks::of_tree(tabs.root());
    drop(tabs);
    assert_eq!(journal.take(), ["dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_page_that_is_built_after_unbind_is_not_wired() {
    let (tabs, journal) = tabs();
    tabs.clone().unbind();
    tabs.apply_all.emit_clicked();
    tabs.reset.emit_clicked();
    assert!(!tabs.dark.is_active());
    journal.expect_nothing();
}
