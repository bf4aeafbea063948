//! What is still pending when a window closes or the application quits.

use std::cell::RefCell;

use bind_core::{List, prelude::*, testing::*};
use gtk::{gio, glib, prelude::*};

use crate::{gate::Gate, journal::Journal};

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="plain"><property name="text">old</property></object></child>
  <child><object class="GtkEntry" id="paused"><property name="text">old</property></object></child>
  <child><object class="GtkEntry" id="awaited"><property name="text">old</property></object></child>
  <child><object class="GtkButton" id="slow"/></child>
</object></interface>"#)]
struct Form {
    document: RefCell<WeakView<Document>>,
    gate: Gate,
}

#[handlers]
impl Form {
    #[on_text_changed(plain)]
    #[on_text_changed(paused, debounce_ms = 3_600_000)]
    fn edited(&self, text: &str) {
        let document = self.document.borrow().upgrade();
        document.unwrap().journal.add(format!("edited: {text}"));
    }

    #[on_text_changed(awaited, debounce_ms = 3_600_000)]
    async fn edited_async(&self, text: &str) {
        self.edited(text);
    }

    #[on_click(slow)]
    async fn slow(&self) {
        self.gate.pass().await;
        self.edited("late");
    }
}

impl Row for Form {
    type Item = u32;

    fn show(&self, _: &u32) {}
}

#[bind_all(
    inline = r#"<interface><object class="GtkWindow"><child><object class="GtkBox" id="column">
  <child><object class="GtkListView" id="rows"/></child>
</object></child></object></interface>"#
)]
struct Document {
    #[bind_child(column)]
    form: View<Form>,
    journal: Journal,
}

#[handlers]
impl Document {
    #[on_bind]
    fn introduce(view: &View<Self>) {
        view.form.document.replace(view.downgrade());
        let document = view.downgrade();
        view.rows
            .set_model(Some(&gtk::NoSelection::new(Some(List::from_iter([0_u32])))));
        view.rows.set_factory(Some(&bind_core::factory(move || {
            let row = Form::inflate();
            row.document.replace(document.clone());
            row
        })));
    }

    #[on(close_request)]
    fn save(&self) {
        self.journal.add("saved");
    }
}

fn opened() -> (View<Document>, Journal) {
    let document = Document::inflate();
    show(document.root());
    let journal = document.journal.clone();
    (document, journal)
}

#[bind_core::test]
fn the_last_edit_of_a_child_or_a_row_comes_before_close_request() {
    for id in ["plain", "paused", "awaited"] {
        for (in_row, text) in [(false, ""), (false, "new"), (true, ""), (true, "new")] {
            let (document, journal) = opened();
            let place = [
                document.form.root().upcast_ref::<gtk::Widget>(),
                document.rows.upcast_ref(),
            ];
            find::<gtk::Entry>(place[usize::from(in_row)], id).set_text(text);
            document.root().close();
            assert_eq!(
                journal.take(),
                [&format!("edited: {text}"), "saved"],
                "{id}"
            );
        }
    }
}

#[bind_core::test]
fn another_window_that_closes_leaves_a_pause_alone() {
    let (document, journal) = opened();
    document.form.paused.set_text("new");
    show(&gtk::Window::new()).close();
    journal.expect_nothing();
    document.form.clone().unbind();
}

#[bind_core::test]
fn cleared_text_is_reported_though_the_window_is_destroyed() {
    let (document, journal) = opened();
    document.form.plain.set_text("");
    document.root().destroy();
    drop(document);
    journal.expect(&["edited: "]);
}

#[bind_core::test]
fn a_call_keeps_the_views_around_its_own_until_it_ends() {
    let (document, journal) = opened();
    let (gate, leaks) = (document.form.gate.clone(), Leaks::of_tree(document.root()));
    document.form.slow.emit_clicked();
    document.root().close();
    drop(document);
    journal.expect(&["saved"]);
    gate.open();
    journal.expect(&["edited: late"]);
    leaks.assert_finalized();
}

/// Runs an application with one document until it ends by itself.
fn run_document(act: fn(&gtk::Application, View<Document>)) -> Vec<String> {
    let application = gtk::Application::new(None::<&str>, gio::ApplicationFlags::NON_UNIQUE);
    application.set_default();
    let journal = Journal::default();
    let ending = journal.clone();
    let document = std::rc::Rc::new(RefCell::new(Journal::default()));
    let of_document = document.clone();
    application.connect_shutdown(move |_| {
        of_document
            .borrow()
            .take()
            .iter()
            .for_each(|it| ending.add(it));
        ending.add("shut down");
    });
    application.connect_activate(move |application| {
        let (view, application) = (Document::inflate(), application.clone());
        document.replace(view.journal.clone());
        view.root().present();
        glib::idle_add_local_once(move || act(&application, view));
    });
    application.run_with_args(&["document"]);
    journal.take()
}

#[bind_core::test]
fn the_last_edit_comes_before_every_handler_of_shutdown() {
    let happened = run_document(|application, document| {
        document.form.paused.set_text("");
        application.quit();
    });
    assert_eq!(happened, ["edited: ", "shut down"]);
}

#[bind_core::test]
fn a_pause_does_not_keep_a_process_without_a_window() {
    let happened = run_document(|_, document| {
        document.form.paused.set_text("new");
        document.root().destroy();
    });
    assert_eq!(happened, ["edited: new", "shut down"]);
}

#[bind_core::test]
fn the_log_names_a_call_that_keeps_a_process_without_a_window() {
    let happened = run_document(|_, document| {
        document.form.slow.emit_clicked();
        document.root().destroy();
        let warning = expect_warning("the last window has closed");
        assert!(warning.to_string().contains("Form::slow"), "{warning}");
        document.form.gate.open();
    });
    assert_eq!(happened, ["edited: late", "shut down"]);
}
