//! `#[init]`, `#[on_change]` and `busy`.

use std::cell::Cell;

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::{gate::Gate, journal::Journal, notifications};

struct Unique(u32);

#[bind_all("tests/state/data/form.ui")]
struct Firsts {
    #[init(start + unique.0)]
    count: State<u32>,
    #[init(format!("{start} of {}", count.get()))]
    text: State<String>,
    #[init(Computed::new(move || count.get() * 2))]
    double: Computed<u32>,
    #[init(count.clone())]
    same: State<u32>,
    #[init("abc".chars().collect())]
    letters: State<Vec<char>>,
    #[init(Cell::new(button.label().is_some()))]
    has_label: Cell<bool>,
    #[inject]
    start: u32,
    #[inject]
    unique: Unique,
    /// It takes the place of the entry's field.
    #[bind_state(entry.text)]
    entry: State<String>,
}

#[bind_core::test]
fn a_first_value_may_name_other_fields() {
    let view = Firsts::inflate(3, Unique(4));
    assert_eq!((view.text.get(), view.double.get()), ("3 of 7".into(), 14));
    view.same.set(1);
    assert_eq!((view.count.get(), view.double.get()), (1, 2));
    assert_eq!(view.letters.get(), ['a', 'b', 'c']);
    assert!(view.has_label.get() && view.entry.get().is_empty());
    assert_eq!(view.start + view.unique.0, 7);
}

#[bind_all("tests/state/data/form.ui")]
struct Watcher {
    #[bind_state(entry.text)]
    name: State<String>,
    nickname: State<Option<String>>,
    count: State<u32>,
    #[init(Computed::new(move || count.get() % 2 == 1))]
    is_odd: Computed<bool>,
    #[inject]
    journal: Journal,
}

#[handlers]
impl Watcher {
    #[on_change(self.name)]
    fn renamed(&self, name: &str) {
        self.journal
            .add(format!("{name}, shown as {}", self.entry.text()));
    }

    #[on_change(self.nickname)]
    fn nicknamed(&self, nickname: Option<&str>) {
        self.journal.add(nickname.unwrap_or("none"));
    }

    #[on_change(self.is_odd)]
    fn flipped(&self, is_odd: bool) {
        self.journal.add(is_odd);
    }

    #[on_change(self.nickname, self.count)]
    fn save(&self) {
        self.journal.add("saved");
    }

    #[on_click(button)]
    fn change_both(&self) {
        self.count.set(2);
        self.nickname.set(Some("Al".into()));
        self.name.set("there".into());
        self.name.set(String::new());
    }

    #[on_editor_action(other)]
    fn rename_and_close(view: &View<Self>) {
        view.name.set("last".into());
        view.root()
            .root()
            .and_downcast::<gtk::Window>()
            .unwrap()
            .destroy();
    }
}

#[bind_core::test]
fn a_change_reaches_its_handler_once_it_is_shown() {
    let view = Watcher::inflate(Journal::default());
    view.journal.expect_nothing();
    view.name.set("Ada".into());
    view.count.set(1);
    view.count.set(3);
    assert_eq!(
        view.journal.take(),
        ["Ada, shown as Ada", "true", "saved", "saved"]
    );
    view.quietly(|| view.count.set(4));
    view.journal.expect_nothing();
    view.count.set(3);
    assert_eq!(view.journal.take(), ["true", "saved"]);
}

#[bind_core::test]
fn changes_of_one_handler_count_once_and_not_if_they_cancel_out() {
    let view = Watcher::inflate(Journal::default());
    view.button.emit_clicked();
    assert_eq!(view.journal.take(), ["Al", "saved"]);
}

#[bind_core::test]
fn the_last_change_before_a_window_goes_is_heard() {
    let journal = Journal::default();
    let view = Watcher::inflate(journal.clone());
    let other = view.other.clone();
    drop((show(view.root()), view));
    other.emit_activate();
    assert_eq!(journal.take(), ["last, shown as last"]);
}

#[bind_all("tests/state/data/form.ui")]
struct Worker {
    working: State<bool>,
    #[bind_state(entry.text)]
    text: State<String>,
    ping: State<u32>,
    pong: State<u32>,
    gate: Gate,
    journal: Journal,
}

#[handlers]
impl Worker {
    #[bind_to(second.visible)]
    fn is_working(&self) -> bool {
        self.working.get()
    }

    #[on_click(button, overlap = queue, busy = working)]
    async fn work(&self) -> Result<(), &'static str> {
        self.gate.pass().await;
        match self.other.text().as_str() {
            "panic" => panic!("broken"),
            "fail" => Err("failed"),
            _ => Ok(()),
        }
    }

    #[on_checked_changed(check, overlap = restart, busy = self.working)]
    async fn wait(&self, for_ever: bool) {
        if for_ever {
            std::future::pending::<()>().await;
        }
    }

    #[on_change(self.text, debounce_ms = 60_000)]
    async fn remember(&self, text: &str) {
        self.journal.add(text);
    }

    #[on_change(self.ping)]
    async fn pinged(&self, count: u32) {
        self.gate.pass().await;
        self.journal.add(count);
        self.pong.set(count + 1);
    }

    #[on_change(self.pong)]
    async fn ponged(&self, count: u32) {
        self.ping.set(count + 1);
    }

    #[on_error]
    fn failed(&self, error: &str) {
        self.journal.add(error);
    }
}

#[bind_core::test]
fn busy_is_true_from_the_first_call_to_the_end_of_the_last() {
    let view = Worker::inflate();
    let changes = notifications(&view.second, "visible");
    view.button.emit_clicked();
    assert!(view.second.is_visible());
    view.button.emit_clicked();
    view.check.set_active(true);
    view.gate.open();
    settle();
    assert!(view.working.get());
    view.check.set_active(false);
    wait_until(|| !view.working.get());
    assert_eq!(changes.get(), 2);
}

#[bind_core::test]
fn busy_ends_after_an_error_a_panic_or_the_views_end() {
    let view = Worker::inflate();
    view.gate.open();
    for ending in ["fail", "panic"] {
        view.other.set_text(ending);
        view.button.emit_clicked();
        wait_until(|| !view.second.is_visible());
    }
    view.journal.expect(&["failed"]);
    expect_critical("broken");

    let working = view.working.clone();
    view.check.set_active(true);
    settle();
    assert!(working.get());
    drop(view);
    wait_until(|| !working.get());
}

#[bind_core::test]
fn a_debounced_change_is_delivered_when_the_window_closes() {
    let view = Worker::inflate();
    let window = show(view.root());
    type_text(&view.entry, "abc");
    view.journal.expect_nothing();
    window.close();
    view.journal.expect(&["abc"]);
}

#[bind_core::test]
fn queued_calls_get_the_value_of_their_own_change_and_do_not_feed_each_other() {
    let view = Worker::inflate();
    view.ping.set(10);
    view.ping.set(20);
    view.gate.open();
    view.journal.expect(&["10", "20"]);
    wait_until(|| view.ping.get() == 22);
    view.journal.expect_nothing();
}

#[deny(dead_code)]
#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct OnlyBound {
    #[inject]
    name: &'static str,
    #[bind_state(root.label)]
    #[init(format!("Hello {name}"))]
    greeting: State<String>,
}

#[bind_core::test]
fn a_field_that_is_only_bound_or_named_in_a_first_value_is_no_dead_code() {
    assert_eq!(OnlyBound::inflate("Ada").root().label(), "Hello Ada");
}
