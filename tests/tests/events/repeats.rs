//! An input that the user repeats while its async call is running.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};
use std::{cell::Cell, time::Duration};

use crate::heard::Heard;

#[bind_all(inline = r#"<interface><object class="GtkWindow">
  <property name="default-widget">pay</property>
  <child><object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkButton" id="pay"/></child>
    <child><object class="GtkButton" id="by_signal"/></child>
    <child><object class="GtkButton" id="by_name"><signal name="clicked" handler="named"/></object></child>
    <child><object class="GtkButton" id="by_action"><property name="action-name">win.pay</property></object></child>
    <child><object class="GtkLabel" id="label"><property name="label">Pay</property></object></child>
    <child><object class="GtkButton" id="each"/></child>
    <child><object class="GtkButton" id="relay"/></child>
    <child><object class="GtkButton" id="idle"/></child>
    <child><object class="GtkToggleButton" id="toggle"/></child>
    <child><object class="GtkEntry" id="amount"/></child>
    <child><object class="GtkEntry" id="memo"><property name="activates-default">true</property></object></child>
    <child><object class="GtkEntry" id="draft"/></child>
  </object></child>
</object></interface>"#)]
struct Till {
    heard: Heard,
    may_end: Cell<bool>,
}

#[handlers]
impl Till {
    #[on_click(pay, label, toggle)]
    #[on(by_signal, clicked)]
    #[on_editor_action(amount)]
    #[on(draft, changed)]
    #[on_action("win.pay", shortcut = "<Control>p")]
    #[handler("named")]
    async fn pay(&self) {
        self.work().await;
    }

    #[on_click(each, overlap = queue)]
    async fn each(&self) {
        self.work().await;
    }

    #[on_click(relay)]
    fn relay(&self) {
        self.pay.emit_clicked();
    }
}

impl Till {
    async fn work(&self) {
        while !self.may_end.get() {
            glib::timeout_future(Duration::from_millis(5)).await;
        }
        self.heard.note("paid");
    }
}

/// How many calls come of `input`, all of which is given while the first is running.
fn calls(input: impl FnOnce(&Till)) -> usize {
    let till = Till::inflate();
    show(till.root());
    input(&till);
    till.may_end.set(true);
    let (heard, weak) = (till.heard.clone(), till.downgrade());
    till.root().destroy();
    drop(till);
    wait_until(|| weak.upgrade().is_none());
    heard.take().len()
}

/// Presses a key, and waits for the click that the default button makes of it a moment later.
fn press_for_click(till: &Till, widget: &impl IsA<gtk::Widget>, key: &str) {
    let clicked = std::rc::Rc::new(Cell::new(false));
    let flag = clicked.clone();
    till.pay.connect_clicked(move |_| flag.set(true));
    press_key(widget, key);
    wait_until(|| clicked.get());
}

#[bind_core::test]
fn a_double_click_is_one_call_however_it_is_wired() {
    assert_eq!(calls(|it| double_click(&it.pay)), 1);
    assert_eq!(calls(|it| double_click(&it.by_signal)), 1);
    assert_eq!(calls(|it| double_click(&it.by_name)), 1);
    assert_eq!(calls(|it| double_click(&it.by_action)), 1);
    assert_eq!(calls(|it| double_click(&it.label)), 1);
    assert_eq!(calls(|it| (0..3).for_each(|_| click(&it.pay))), 1);
}

#[bind_core::test]
fn a_repeated_key_is_one_call() {
    assert_eq!(calls(|it| type_text(&it.amount, "1\n\n\n")), 1);
    assert_eq!(
        calls(|it| (0..3).for_each(|_| press_key(&it.idle, "<Control>p"))),
        1
    );
    assert_eq!(
        calls(|it| (0..2).for_each(|_| press_for_click(it, &it.pay, "space"))),
        1
    );
    assert_eq!(
        calls(|it| (0..2).for_each(|_| press_for_click(it, &it.memo, "Return"))),
        1
    );
}

#[bind_core::test]
fn other_input_between_makes_it_a_new_call() {
    let between: [fn(&Till); 3] = [
        |it| type_text(&it.memo, "x"),
        |it| click(&it.idle),
        |it| scroll(&it.idle, 0, 1),
    ];
    for other in between {
        let input = |it: &Till| {
            click(&it.pay);
            other(it);
            double_click(&it.pay);
        };
        assert_eq!(calls(input), 2);
    }
    assert_eq!(
        calls(|it| [&it.pay, &it.by_signal].into_iter().for_each(click)),
        2
    );
}

#[bind_core::test]
fn a_repeated_input_that_changes_something_is_kept() {
    assert_eq!(calls(|it| double_click(&it.toggle)), 2);
    assert_eq!(calls(|it| type_text(&it.draft, "aaa")), 3);
}

#[bind_core::test]
fn calls_from_code_are_kept() {
    assert_eq!(calls(|it| double_click(&it.relay)), 2);
    let mixed = |it: &Till| {
        click(&it.idle);
        it.pay.emit_clicked();
        click(&it.pay);
        it.pay.emit_clicked();
    };
    assert_eq!(calls(mixed), 3);
}

#[bind_core::test]
fn an_explicit_queue_keeps_them_all() {
    assert_eq!(calls(|it| double_click(&it.each)), 2);
}

#[bind_core::test]
fn a_click_after_the_call_has_ended_is_a_new_call() {
    let input = |it: &Till| {
        it.may_end.set(true);
        click(&it.pay);
        click(&it.pay);
    };
    assert_eq!(calls(input), 2);
}
