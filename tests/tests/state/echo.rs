//! No feedback: writes call no handlers, typed text stays, and a cycle is named.

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::journal::Journal;

#[bind_all("tests/state/data/form.ui")]
struct Quiet {
    #[bind_state(entry.text)]
    text: State<String>,
    is_on: State<bool>,
    journal: Journal,
}

#[handlers]
impl Quiet {
    #[bind_to(check.active)]
    fn is_on(&self) -> bool {
        self.is_on.get()
    }

    #[on_text_changed(entry)]
    #[on_checked_changed(check)]
    #[on(check, toggled)]
    fn heard(&self) {
        self.journal.add(self.text.get());
    }
}

#[bind_core::test]
fn a_write_calls_no_handler_but_the_user_does() {
    let view = Quiet::inflate();
    show(view.root());
    view.text.set("Ad".into());
    view.is_on.set(true);
    view.journal.expect_nothing();
    type_text(&view.entry, "a");
    view.journal.expect(&["Ada"]);
}

#[bind_core::test]
fn the_caret_stays_when_the_state_changes_under_it() {
    let view = Quiet::inflate();
    show(view.root());
    type_text(&view.entry, "héllo");
    press_key(&view.entry, "Left");
    view.text.set("héllo world".into());
    assert_eq!(view.entry.position(), 4);
    view.text.set("Oh, héllo world".into());
    assert_eq!(view.entry.position(), 8);
}

#[bind_all("tests/state/data/form.ui")]
struct Shouting {
    #[bind_state(entry.text)]
    text: State<String>,
    journal: Journal,
}

#[handlers]
impl Shouting {
    #[on_change(self.text)]
    fn shout(&self, text: &str) {
        self.journal.add(text);
        self.text.set(text.to_uppercase());
    }
}

#[bind_core::test]
fn a_states_own_handler_may_correct_what_is_typed() {
    let view = Shouting::inflate();
    show(view.root());
    type_text(&view.entry, "ad");
    press_key(&view.entry, "Left");
    type_text(&view.entry, "bc");
    assert_eq!(
        (view.entry.text().as_str(), view.entry.position()),
        ("ABCD", 3)
    );

    view.journal.take();
    press_key(&view.entry, "<Control>a");
    type_text(&view.entry, "xy");
    assert_eq!(
        view.journal.take(),
        ["x", "Xy"],
        "half an edit was reported"
    );
    assert_eq!(view.entry.text(), "XY");
}

fn converted(text: &str, factor: f64) -> Option<String> {
    Some(format!("{:.1}", text.parse::<f64>().ok()? * factor))
}

/// Two texts that set each other.
#[bind_all("tests/state/data/form.ui")]
struct TwoStates {
    #[bind_state(entry.text)]
    single: State<String>,
    #[bind_state(other.text)]
    double: State<String>,
}

#[handlers]
impl TwoStates {
    #[on_change(self.single)]
    fn multiply(&self, text: &str) {
        self.double
            .set(converted(text, 2.0).unwrap_or(self.double.get()));
    }

    #[on_change(self.double)]
    fn divide(&self, text: &str) {
        self.single
            .set(converted(text, 0.5).unwrap_or(self.single.get()));
    }
}

/// One number that two texts show.
#[bind_all("tests/state/data/form.ui")]
struct OneState {
    number: State<f64>,
}

#[handlers]
impl OneState {
    #[on_text_changed(entry)]
    fn typed(&self, text: &str) {
        self.number.set(text.parse().unwrap_or(self.number.get()));
    }

    #[bind_to(entry.text)]
    fn single(&self) -> String {
        format!("{:.1}", self.number.get())
    }

    #[bind_to(other.text)]
    fn double(&self) -> String {
        format!("{:.1}", self.number.get() * 2.0)
    }

    #[on_editor_action(entry)]
    fn reset(&self) {
        self.number.set(0.0);
    }
}

/// Two texts that read each other.
#[bind_all("tests/state/data/form.ui")]
struct NoState;

#[handlers]
impl NoState {
    #[bind_to(entry.text)]
    fn single(&self) -> Option<String> {
        converted(&self.other.text(), 0.5)
    }

    #[bind_to(other.text)]
    fn double(&self) -> Option<String> {
        converted(&self.entry.text(), 2.0)
    }
}

#[track_caller]
fn type_25(root: &gtk::Box, entry: &gtk::Entry, other: &gtk::Entry) {
    show(root);
    press_key(entry, "<Control>a");
    type_text(entry, "25");
    assert_eq!([entry.text(), other.text()], ["25", "50.0"]);
    click(other);
    assert_eq!([entry.text(), other.text()], ["25.0", "50.0"]);
}

#[bind_core::test]
fn an_echo_through_another_state_waits_until_the_user_leaves() {
    let view = TwoStates::inflate();
    type_25(view.root(), &view.entry, &view.other);
}

#[bind_core::test]
fn so_does_one_through_a_handler_and_a_binding() {
    let view = OneState::inflate();
    type_25(view.root(), &view.entry, &view.other);
}

#[bind_core::test]
fn and_one_through_two_bindings() {
    let view = NoState::inflate();
    type_25(view.root(), &view.entry, &view.other);
}

/// The same, with a pause on each way.
#[bind_all("tests/state/data/form.ui")]
struct Debounced {
    #[bind_state(entry.text)]
    single: State<String>,
    #[bind_state(other.text)]
    double: State<String>,
}

#[handlers]
impl Debounced {
    #[on_change(self.single, debounce_ms = 10)]
    fn multiply(&self, text: &str) {
        self.single.set(text.replace(',', "."));
        self.double
            .set(converted(text, 2.0).unwrap_or(self.double.get()));
    }

    #[on_change(self.double, debounce_ms = 10)]
    async fn divide(&self, text: &str) {
        self.single
            .set(converted(text, 0.5).unwrap_or(self.single.get()));
    }
}

#[bind_core::test]
fn and_one_through_calls_that_come_later() {
    let view = Debounced::inflate();
    show(view.root());
    type_text(&view.entry, "25");
    wait_until(|| view.single.get() == "25.0");
    assert_eq!([view.entry.text(), view.other.text()], ["25", "50.0"]);
    type_text(&view.entry, ",");
    wait_until(|| view.entry.text() == "25.");
}

/// Texts that are written through their buffers.
#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkTextView" id="view">
    <property name="hexpand">true</property>
    <property name="buffer"><object class="GtkTextBuffer" id="long"/></property>
  </object></child>
  <child><object class="GtkEntry" id="entry">
    <property name="buffer"><object class="GtkEntryBuffer" id="short"/></property>
  </object></child>
</object></interface>"#)]
struct Buffers {
    number: State<Option<f64>>,
}

#[handlers]
impl Buffers {
    #[on_text_changed(view, entry)]
    fn typed(&self, text: &str) {
        self.number.set(text.parse().ok());
    }

    #[bind_to(long.text, short.text)]
    fn shown(&self) -> String {
        (self.number.get()).map_or(String::new(), |it| format!("{it:.1}"))
    }
}

#[bind_core::test]
fn and_one_that_is_written_to_a_buffer() {
    let view = Buffers::inflate();
    let texts = || {
        [
            view.long.property::<String>("text"),
            view.short.text().into(),
        ]
    };
    show(view.root());
    type_text(&view.view, "25");
    assert_eq!(texts(), ["25", "25.0"]);
    click(&view.entry);
    assert_eq!(texts(), ["25.0", "25.0"]);
    press_key(&view.entry, "<Control>a");
    type_text(&view.entry, "31");
    assert_eq!(texts(), ["31.0", "31"]);
    click(&view.view);
    assert_eq!(texts(), ["31.0", "31.0"]);
}

#[bind_core::test]
fn what_is_no_echo_is_written_while_the_user_is_in_the_text() {
    let view = OneState::inflate();
    show(view.root());
    press_key(&view.entry, "<Control>a");
    type_text(&view.entry, "25");
    view.number.set(3.0);
    assert_eq!(view.entry.text(), "3.0");
    type_text(&view.entry, "5\n");
    assert_eq!(view.entry.text(), "0.0");
}

#[bind_all("tests/state/data/form.ui")]
struct Endless {
    ping: State<u32>,
    pong: State<u32>,
    is_growing: State<bool>,
}

#[handlers]
impl Endless {
    #[on_change(self.ping)]
    fn pinged(&self, count: u32) {
        self.pong.set(count + 1);
    }

    #[on_change(self.pong)]
    fn ponged(&self, count: u32) {
        self.ping.set(count + 1);
    }

    #[bind_to(first.label)]
    fn grow(&self) -> String {
        let tail = if self.is_growing.get() { "!" } else { "" };
        format!("{}{tail}", self.first.label())
    }
}

#[bind_core::test]
fn a_cycle_is_a_critical_that_names_it() {
    let view = Endless::inflate();
    for start in [1, 1000] {
        view.ping.set(start);
        expect_critical("Endless::pinged -> Endless::ponged -> Endless::pinged");
    }
    view.is_growing.set(true);
    expect_critical("Endless::grow -> Endless::grow");
    view.is_growing.set(false);
}

#[bind_all("tests/state/data/choices.ui")]
struct Pickers {
    #[bind_state(listed.selected)]
    #[bind_state(small, medium, extra_large)]
    position: State<u32>,
    journal: Journal,
}

#[handlers]
impl Pickers {
    #[bind_to(stack.visible_child_name, views.visible_child_name)]
    fn page(&self) -> &str {
        ["small", "medium", "extra-large"][self.position.get() as usize]
    }

    #[on_item_selected(listed)]
    #[on_page_change(stack, views)]
    #[on_checked_changed(small, medium, extra_large)]
    fn heard(&self) {
        self.journal.add("heard");
    }
}

#[bind_core::test]
fn nor_does_a_write_to_a_selection_a_page_or_a_group() {
    let view = Pickers::inflate();
    show(view.root());
    view.position.set(2);
    view.position.set(0);
    view.journal.expect_nothing();
    view.listed.set_selected(1);
    view.journal.expect(&["heard"]);
    assert!(view.medium.is_active());
}
