//! When changes are shown, how often a binding runs, and what may happen meanwhile.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};

use crate::{gate::Gate, journal::Journal, notifications};

#[bind_all("tests/state/data/form.ui")]
struct Sums {
    left: State<u32>,
    right: State<u32>,
    unrelated: State<u32>,
    journal: Journal,
    gate: Gate,
    on_click: State<Option<fn(&Sums)>>,
}

#[handlers]
impl Sums {
    /// It comes before the binding whose result it reads.
    #[bind_to(button.tooltip_text)]
    fn tooltip(&self) -> String {
        let text = format!("{} of {}", self.left.get(), self.first.label());
        self.journal.add(&text);
        text
    }

    #[bind_to(first.label)]
    fn sum(&self) -> String {
        let (left, right) = (self.left.get(), self.right.get());
        self.journal.add(format!("{left}+{right}"));
        (left + right).to_string()
    }

    #[bind_to(second.label)]
    fn unrelated(&self) -> String {
        self.journal.add("unrelated");
        assert_ne!(self.unrelated.get(), 13, "unlucky");
        self.unrelated.get().to_string()
    }

    #[on_click(button)]
    fn click(&self) {
        self.on_click.get().unwrap()(self);
    }

    #[on_checked_changed(check)]
    async fn count_slowly(&self) {
        self.left.set(1);
        self.right.set(1);
        self.gate.pass().await;
        self.left.set(2);
    }
}

fn in_a_handler(handler: fn(&Sums)) -> View<Sums> {
    let sums = Sums::inflate();
    sums.on_click.update(|it| *it = Some(handler));
    sums.journal.take();
    sums
}

#[bind_core::test]
fn a_handlers_changes_are_shown_together_when_it_returns() {
    let sums = in_a_handler(|sums| {
        (1..=1000).for_each(|number| sums.left.set(number));
        sums.right.set(5);
        assert_eq!(sums.first.label(), "0");
    });
    let writes = notifications(&sums.first, "label");
    sums.button.emit_clicked();
    assert_eq!(sums.journal.take(), ["1000+5", "1000 of 1005"]);
    assert_eq!(writes.get(), 1);
}

#[bind_core::test]
fn they_are_shown_when_it_awaits() {
    let sums = in_a_handler(|_| {});
    sums.check.set_active(true);
    sums.journal.expect(&["1+1", "1 of 2"]);
    sums.gate.open();
    sums.journal.expect(&["2+1", "2 of 3"]);
}

#[bind_core::test]
fn or_at_a_flush_or_when_it_panics() {
    let sums = in_a_handler(|sums| {
        sums.left.set(1);
        bind_core::flush();
        assert_eq!(sums.first.label(), "1");
        sums.left.set(2);
        panic!("halfway");
    });
    sums.button.emit_clicked();
    expect_critical("halfway");
    assert_eq!(sums.first.label(), "2");
}

#[bind_core::test]
fn a_view_that_a_handler_inflates_is_filled_at_once() {
    let sums = in_a_handler(|sums| sums.journal.add(Sums::inflate().first.label()));
    sums.button.emit_clicked();
    assert_eq!(sums.journal.take(), ["0"]);
}

#[bind_core::test]
fn a_handler_that_runs_a_main_loop_does_not_hold_back_others() {
    let sums = in_a_handler(|sums| {
        sums.check.set_active(true);
        wait_until(|| sums.first.label() == "2");
        sums.gate.open();
    });
    sums.button.emit_clicked();
    wait_until(|| sums.first.label() == "3");
}

#[bind_core::test]
fn outside_a_handler_a_change_is_shown_at_once_and_an_equal_one_does_nothing() {
    let sums = in_a_handler(|_| {});
    sums.unrelated.set(4);
    assert_eq!(sums.second.label(), "4");
    sums.unrelated.set(4);
    assert_eq!(sums.journal.take(), ["unrelated"]);
}

#[bind_core::test]
fn a_binding_that_panics_stops_no_other_and_recovers() {
    let sums = in_a_handler(|sums| {
        sums.unrelated.set(13);
        sums.left.set(1);
    });
    sums.button.emit_clicked();
    expect_critical("Sums::unrelated panicked");
    assert_eq!(sums.first.label(), "1");
    sums.unrelated.set(14);
    assert_eq!(sums.second.label(), "14");
}

#[bind_all("tests/state/data/form.ui")]
struct Parity {
    number: State<u32>,
}

#[handlers]
impl Parity {
    /// An entry announces its text even if it is set to the same.
    #[bind_to(entry.text)]
    fn parity(&self) -> &'static str {
        ["even", "odd"][self.number.get() as usize % 2]
    }
}

#[bind_core::test]
fn an_equal_result_is_not_written_unless_the_widget_has_lost_it() {
    let view = Parity::inflate();
    let writes = notifications(&view.entry, "text");
    view.number.set(2);
    assert_eq!(writes.get(), 0);
    view.entry.set_text("neither");
    view.number.set(4);
    assert_eq!(view.entry.text(), "even");
}

#[bind_all("tests/state/data/form.ui")]
struct Reentrant {
    words: State<Vec<String>>,
    longest: State<usize>,
}

#[handlers]
impl Reentrant {
    #[bind_to(first.label)]
    fn joined(&self) -> String {
        self.words.with(|words| {
            self.longest.update(|it| *it = words.len().max(*it));
            words.join(" ")
        })
    }

    #[bind_to(second.label)]
    fn longest(&self) -> String {
        self.longest.get().to_string()
    }

    #[on_click(button)]
    fn add(&self) {
        let count = self.words.with(Vec::len);
        self.words.update(|words| words.push(count.to_string()));
    }
}

#[bind_core::test]
fn an_event_may_use_a_state_that_is_being_read_or_changed() {
    let view = Reentrant::inflate();
    view.words.with(|_| view.button.emit_clicked());
    assert_eq!(
        (view.first.label(), view.second.label()),
        ("0".into(), "1".into())
    );
    view.words.update(|words| {
        view.button.emit_clicked();
        words.push("last".into());
    });
    assert_eq!(view.first.label(), "0 last");
}

#[bind_core::test]
fn a_setter_reaches_the_screen() {
    let view = Parity::inflate();
    let setter = view.number.setter();
    glib::ThreadPool::shared(None)
        .unwrap()
        .push(move || setter.set(1))
        .unwrap();
    wait_until(|| view.entry.text() == "odd");
}
