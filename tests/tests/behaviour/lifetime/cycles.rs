//! A layout whose other top-level objects hold its root.

use std::time::Duration;

use bind_core::{prelude::*, testing::Leaks};
use gtk::{glib, prelude::*};

use super::assert_gone;
use crate::journal::{Journal, Witness};

#[derive(BindView)]
#[layout(root = pages, inline = r#"<interface>
  <object class="GtkHeaderBar" id="bar">
    <child><object class="GtkStackSwitcher" id="switcher"><property name="stack">pages</property></object></child>
  </object>
  <object class="GtkStackSidebar"><property name="stack">pages</property></object>
  <object class="GtkStack" id="pages"><child><object class="GtkButton" id="ping"/></child></object>
</interface>"#)]
struct Pages {
    #[bind_view]
    bar: gtk::HeaderBar,
    #[bind_view]
    switcher: gtk::StackSwitcher,
    #[bind_view]
    pages: gtk::Stack,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Pages {
    #[on_click(ping)]
    fn ping(&self) {
        self.journal.add("ping");
    }
}

fn pages() -> (View<Pages>, Journal, Leaks) {
    let journal = Journal::default();
    let view = Pages::inflate(journal.witness());
    let mut leaks = Leaks::of_tree(&view.pages);
    leaks.watch_tree(&view.bar);
    (view, journal, leaks)
}

/// Holds that the view has no handle and still works, after it has been asked more than once.
#[track_caller]
fn assert_alive(view: &WeakView<Pages>, journal: &Journal) {
    glib::MainContext::default().block_on(glib::timeout_future(Duration::from_millis(120)));
    let ping = view.upgrade().unwrap().pages.first_child();
    ping.and_downcast::<gtk::Button>().unwrap().emit_clicked();
    journal.expect(&["ping"]);
}

#[bind_core::test]
fn a_root_that_only_its_switchers_hold_goes_with_its_handle() {
    let (view, journal, leaks) = pages();
    drop(view);
    assert_eq!(leaks.alive(), [""; 0]);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_clone_of_the_root_or_of_what_holds_it_keeps_the_view() {
    let parts: [fn(&Pages) -> &gtk::Widget; 3] = [
        |it| it.pages.upcast_ref(),
        |it| it.bar.upcast_ref(),
        |it| it.switcher.upcast_ref(),
    ];
    for part in parts {
        let (view, journal, leaks) = pages();
        let (clone, weak) = (part(&view).clone(), view.downgrade());
        drop(view);
        assert_alive(&weak, &journal);
        drop(clone);
        assert_gone(&journal, &leaks);
    }
}

#[bind_core::test]
fn the_view_goes_with_the_window_that_has_its_parts() {
    let (view, journal, leaks) = pages();
    let window = gtk::Window::builder()
        .titlebar(&view.bar)
        .child(&view.pages)
        .build();
    let weak = view.downgrade();
    drop(view);
    assert_alive(&weak, &journal);
    window.destroy();
    drop(window);
    assert_gone(&journal, &leaks);
}

#[bind_core::test]
fn a_switcher_that_lets_go_does_not_end_a_view_in_use() {
    let (view, journal, _) = pages();
    view.switcher.set_stack(None);
    let (_root, weak) = (view.pages.clone(), view.downgrade());
    drop(view);
    assert_alive(&weak, &journal);
    weak.upgrade().unwrap().unbind();
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkMountOperation"><property name="parent">window</property></object>
  <object class="GtkWindow" id="window"/>
</interface>"#)]
struct Mounter {
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn a_window_that_its_layout_holds_goes_like_any_other() {
    for is_shown in [false, true] {
        let journal = Journal::default();
        let view = Mounter::inflate(journal.witness());
        let (leaks, weak) = (Leaks::of_tree(view.root()), view.downgrade());
        view.root().set_visible(is_shown);
        drop(view);
        if is_shown {
            weak.upgrade().unwrap().root().destroy();
        }
        assert_gone(&journal, &leaks);
    }
}

#[bind_all(inline = r#"<interface><object class="GtkStack" id="pages">
  <child><object class="GtkStackSwitcher"><property name="stack">pages</property></object></child>
</object></interface>"#)]
struct Inside {
    #[inject]
    _journal: Witness,
}

#[bind_core::test]
fn a_root_that_its_own_child_holds_ends_its_view() {
    let journal = Journal::default();
    let view = Inside::inflate(journal.witness());
    let leaks = Leaks::of_tree(view.root());
    drop(view);
    assert_gone(&journal, &leaks);
}
