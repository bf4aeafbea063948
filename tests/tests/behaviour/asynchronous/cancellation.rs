use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use super::work;
use crate::{
    gate::Gate,
    journal::{Journal, Witness},
};

#[bind_all(
    inline = r#"<interface><object class="GtkWindow" id="window"><child><object class="GtkBox">
  <child><object class="GtkButton" id="save"/></child>
  <child><object class="GtkButton" id="search"/></child>
  <child><object class="GtkButton" id="leave"/></child>
</object></child></object></interface>"#
)]
struct Document {
    #[inject]
    gate: Gate,
    #[inject]
    journal: Witness,
}

#[handlers]
impl Document {
    #[on_click(save)]
    async fn save(&self) {
        work(&self.journal, &self.gate, "save").await;
        assert!(self.window.child().is_some());
    }

    #[on_click(search, overlap = restart)]
    #[on(activate_default, overlap = restart)]
    async fn search(view: &View<Self>) {
        work(&view.journal, &view.gate, "search").await;
    }

    #[on_click(leave, overlap = restart)]
    async fn leave(&self) {
        self.window.close();
        work(&self.journal, &self.gate, "leave").await;
    }
}

fn document() -> (View<Document>, Gate, Journal, Leaks) {
    let (gate, journal) = (Gate::default(), Journal::default());
    let view = Document::inflate(gate.clone(), journal.witness());
    let leaks = Leaks::of_tree(&show(view.root()));
    (view, gate, journal, leaks)
}

#[bind_core::test]
fn running_and_queued_calls_outlive_their_window() {
    let (view, gate, journal, leaks) = document();
    view.save.emit_clicked();
    view.save.emit_clicked();
    view.root().close();
    drop(view);
    journal.expect(&["start save"]);

    gate.open();
    journal.expect(&["end save", "start save", "end save", "dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn a_restart_call_is_cancelled_when_the_view_goes() {
    let starts: [fn(&Document); 2] = [
        |view| view.search.emit_clicked(),
        |view| view.window.emit_by_name("activate-default", &[]),
    ];
    for start in starts {
        let (view, _, journal, leaks) = document();
        start(&view);
        journal.expect(&["start search"]);

        view.root().close();
        drop(view);
        journal.expect(&["cancel search", "dropped"]);
        leaks.assert_finalized();
    }
}

#[bind_core::test]
fn a_restart_call_that_closes_its_window_is_cancelled_at_its_next_await() {
    let (view, _, journal, leaks) = document();
    view.leave.emit_clicked();
    drop(view);
    journal.expect(&["start leave", "cancel leave", "dropped"]);
    leaks.assert_finalized();
}

#[bind_core::test]
fn unbind_cancels_restart_calls_and_lets_others_finish() {
    let (view, gate, journal, _) = document();
    view.save.emit_clicked();
    view.search.emit_clicked();
    journal.expect(&["start save", "start search"]);

    view.unbind();
    journal.expect(&["cancel search"]);
    gate.open();
    journal.expect(&["end save", "dropped"]);
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkWindow"/></interface>"#)]
struct Feed(#[inject] Gate, #[inject] Witness);

#[handlers]
impl Feed {
    #[on_bind]
    async fn load(&self) {
        work(&self.1, &self.0, "load").await;
    }

    #[on_bind]
    fn prepare(&self) {
        self.1.add("prepared");
    }
}

#[bind_core::test]
fn on_bind_runs_once() {
    let (gate, journal) = (Gate::default(), Journal::default());
    let _feed = Feed::inflate(gate.clone(), journal.witness());
    assert_eq!(journal.take(), ["prepared"]);
    gate.open();
    journal.expect(&["start load", "end load"]);
    journal.expect_nothing();
}

#[bind_core::test]
fn an_async_on_bind_is_cancelled_when_the_view_goes() {
    let endings: [fn(View<Feed>); 3] = [drop, View::unbind, |feed| show(feed.root()).close()];
    for end in endings {
        let journal = Journal::default();
        let feed = Feed::inflate(Gate::default(), journal.witness());
        let leaks = Leaks::of_tree(feed.root());
        journal.expect(&["prepared", "start load"]);

        end(feed);
        journal.expect(&["cancel load", "dropped"]);
        leaks.assert_finalized();
    }
}

#[bind_core::test]
fn an_async_on_bind_never_starts_in_a_view_that_goes_at_once() {
    let journal = Journal::default();
    drop(Feed::inflate(Gate::default(), journal.witness()));
    assert_eq!(journal.take(), ["prepared", "dropped"]);
    journal.expect_nothing();
}
