//! `View::spawn`.

use std::num::ParseIntError;

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::{
    gate::Gate,
    journal::{Journal, Witness},
};

#[bind_all(inline = r#"<interface><object class="GtkButton" id="load"/></interface>"#)]
struct Loader {
    #[inject]
    journal: Witness,
    gate: Gate,
}

struct Problem(String);

impl From<ParseIntError> for Problem {
    fn from(error: ParseIntError) -> Self {
        Self(error.to_string())
    }
}

#[handlers]
impl Loader {
    #[on_click(load)]
    fn start(view: &View<Self>) {
        view.spawn(async |view| view.parse("x").await);
        view.journal.add("started");
    }

    #[on_error]
    fn failed(&self, problem: Problem) {
        self.journal.add(problem.0);
    }
}

impl Loader {
    async fn parse(&self, text: &str) -> Result<(), ParseIntError> {
        self.gate.pass().await;
        text.parse::<u8>().map(drop)
    }
}

#[bind_core::test]
fn a_spawned_call_keeps_its_view_and_fails_to_on_error() {
    let journal = Journal::default();
    let loader = Loader::inflate(journal.witness());
    let gate = loader.gate.clone();
    loader.load.emit_clicked();
    drop(loader);
    journal.expect(&["started"]);
    journal.expect_nothing();
    gate.open();
    journal.expect(&["invalid digit found in string", "dropped"]);
}

#[bind_all(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
struct Silent;

#[handlers]
impl Silent {}

#[bind_core::test]
fn without_on_error_an_error_is_logged_and_a_panic_is_contained() {
    let view = Silent::inflate();
    view.quietly(|| view.spawn(async |_| Err("no disk")));
    expect_warning("Silent failed: no disk");
    view.spawn(async |_| -> () { panic!("on purpose") });
    expect_critical("Silent panicked: on purpose");
}
