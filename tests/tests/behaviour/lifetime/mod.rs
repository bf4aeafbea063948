//! A view lives while its root is held, and then nothing of it is left.
//!
//! `scripts/test valgrind` runs these, so they reach all the unsafe code of views and handlers.

mod adwaita;
mod arguments;
mod asking;
mod children;
mod classes;
mod cycles;
mod pages;
mod panics;
mod root_as_field;
mod unbind;
mod weak_references;
mod windows;

use bind_core::{prelude::*, testing::Leaks};
use gtk::{gio, prelude::*};

use crate::journal::{Journal, Witness};

/// A window with each kind of object and connection that could keep it alive.
#[derive(BindView)]
#[layout("tests/behaviour/data/editor.ui", root = window)]
pub struct Editor {
    #[bind_view]
    pub name: gtk::Entry,
    #[bind_view]
    pub amount: gtk::Adjustment,
    #[bind_view]
    pub widths: gtk::SizeGroup,
    #[bind_view]
    pub menu: gio::MenuModel,
    #[bind_view]
    pub about: gtk::Window,
    #[bind_view]
    pub ping: gtk::Button,
    #[bind_view]
    pub close: gtk::Button,
    #[bind_view]
    pub detach: gtk::Button,
    #[bind_action("win.ping")]
    pub action: gio::SimpleAction,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Editor {
    #[on_click(ping, caption, credits)]
    #[on_action("win.ping", shortcut = "<Control>p")]
    fn ping(&self) {
        self.journal.add("ping");
    }

    #[on_text_changed(name)]
    fn renamed(&self, name: &str) {
        self.journal.add(name);
    }

    #[on(amount, value_changed)]
    fn moved(&self) {
        self.journal.add("moved");
    }

    #[on_click(close)]
    fn close(view: &View<Self>) {
        view.root().close();
        let whole = view.root().child().is_some();
        view.journal.add(format!("closed, whole: {whole}"));
    }

    #[on_click(detach)]
    fn detach(view: &View<Self>) {
        view.clone().unbind();
        view.journal.add("detached");
    }
}

impl Editor {
    /// A new editor, with its journal and all of its objects.
    pub fn watched() -> (View<Self>, Journal, Leaks) {
        let journal = Journal::default();
        let editor = Self::inflate(journal.witness());
        let mut leaks = Leaks::of_tree(editor.root());
        leaks.watch_tree(&editor.about);
        leaks.watch(&editor.amount);
        leaks.watch(&editor.widths);
        leaks.watch(&editor.menu);
        leaks.watch(&editor.action);
        (editor, journal, leaks)
    }
}

#[track_caller]
fn assert_gone(journal: &Journal, leaks: &Leaks) {
    leaks.assert_finalized();
    assert_eq!(journal.take(), ["dropped"]);
}

fn window_count() -> u32 {
    gtk::Window::toplevels().n_items()
}
