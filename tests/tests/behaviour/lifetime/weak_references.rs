//! Objects that refer weakly to the root, and go with the view's fields.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};

use super::assert_gone;
use crate::journal::{Journal, Witness};

#[bind_all(inline = r#"<interface><object class="GtkBox" id="page">
  <child><object class="GtkButton" id="more">
    <accessibility><relation name="controls">page</relation></accessibility>
  </object></child>
  <child><object class="GtkLabel" id="name">
    <binding name="label"><lookup name="name">page</lookup></binding>
  </object></child>
  <child><object class="GtkSearchBar" id="search"><property name="key-capture-widget">page</property></object></child>
</object></interface>"#)]
struct Page {
    #[inject]
    _journal: Witness,
}

fn page() -> (View<Page>, Journal, Leaks) {
    let journal = Journal::default();
    let page = Page::inflate(journal.witness());
    let leaks = Leaks::of_tree(page.root());
    (page, journal, leaks)
}

#[bind_core::test]
fn they_withdraw_in_time_when_the_parent_lets_the_root_go() {
    let (page, journal, leaks) = page();
    let parent = gtk::Box::default();
    parent.append(page.root());
    drop(page);

    parent.remove(&parent.first_child().unwrap());
    assert_gone(&journal, &leaks);
    assert_eq!(take_logs(), []);
}

#[bind_core::test]
fn the_view_ends_though_a_handler_stops_destroy() {
    let (page, journal, leaks) = page();
    page.root()
        .connect_destroy(|root| glib::signal::signal_stop_emission_by_name(root, "destroy"));
    drop(page);
    assert_gone(&journal, &leaks);
}
