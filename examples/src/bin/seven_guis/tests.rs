//! What each task's description demands. The comparison runs these tests on Relm4 too, so they find
//! widgets by class and text, not by id.

use bind_core::testing::{
    click, find_label, labels, press, press_key, run_for, show, type_text, wait_until,
};
use gtk::prelude::*;
use std::iter::successors;
use std::time::Duration;

fn open(title: &str) -> gtk::Window {
    let mut windows = super::windows().into_iter();
    show(&windows.find(|it| it.title().unwrap() == title).unwrap())
}

/// The window's controls of one class, which are all in one box.
fn controls<W: IsA<gtk::Widget>, const N: usize>(window: &gtk::Window) -> [W; N] {
    let first = window.child().unwrap().first_child();
    let found = successors(first, WidgetExt::next_sibling).filter_map(|it| it.downcast().ok());
    found.collect::<Vec<W>>().try_into().unwrap()
}

fn retype(entry: &gtk::Entry, text: &str) {
    press_key(entry, "<Control>a");
    type_text(entry, text);
}

#[bind_core::test]
fn the_counter_starts_at_zero_and_each_click_adds_one() {
    let window = open("Counter");
    for count in ["0", "1", "2"] {
        assert_eq!(labels(&window), [count, "Count"]);
        click(&find_label(&window, "Count"));
    }
}

#[bind_core::test]
fn a_temperature_is_converted_both_ways_and_what_was_typed_stays() {
    let [celsius, fahrenheit] = controls::<gtk::Entry, 2>(&open("Temperature Converter"));
    let both = || [celsius.text(), fahrenheit.text()];
    assert_eq!(both(), ["", ""]);

    for (entry, typed, expected) in [
        (&celsius, "25", ["25", "77"]),
        (&celsius, "-0.50", ["-0.50", "31.1"]),
        (&fahrenheit, "100", ["37.78", "100"]),
        (&celsius, "nan", ["nan", "100"]),
        (&fahrenheit, "hot", ["nan", "hot"]),
        (&fahrenheit, "32", ["0", "32"]),
    ] {
        retype(entry, typed);
        assert_eq!(both(), expected);
    }
}

#[bind_core::test]
fn a_flight_can_be_booked_only_with_dates_that_make_sense() {
    let window = open("Book Flight");
    let [start, back] = controls::<gtk::Entry, 2>(&window);
    let ([kind], [book]) = (
        controls::<gtk::DropDown, 1>(&window),
        controls::<gtk::Button, 1>(&window),
    );
    let choose = |item| {
        click(&kind);
        click(&find_label(&kind, item));
    };
    let red = || [&start, &back].map(|entry| entry.has_css_class("error"));
    assert_eq!(labels(&kind), ["one-way flight"]);
    assert_eq!(start.text(), back.text());
    assert!(book.is_sensitive() && !back.is_sensitive());

    retype(&start, "31.02.2031");
    assert_eq!((red(), book.is_sensitive()), ([true, false], false));
    retype(&start, "02.03.2031");
    click(&book);
    find_label(&window, "You have booked a one-way flight on 02.03.2031.");

    choose("return flight");
    for (date, can_book) in [
        ("01.03.2031", false),
        ("02.03.2031", true),
        ("01.04.2031", true),
    ] {
        retype(&back, date);
        assert_eq!(
            (red(), book.is_sensitive()),
            ([false, false], can_book),
            "{date}"
        );
    }
    click(&book);
    find_label(
        &window,
        "You have booked a return flight on 02.03.2031, back on 01.04.2031.",
    );

    retype(&back, "soon");
    assert_eq!((red(), book.is_sensitive()), ([false, true], false));
    // A date that is disabled does not count.
    choose("one-way flight");
    assert_eq!((red(), book.is_sensitive()), ([false, false], true));
}

#[bind_core::test]
fn the_timer_stops_at_its_duration_and_goes_on_when_that_grows() {
    let window = open("Timer");
    let ([gauge], [slider]) = (
        controls::<gtk::ProgressBar, 1>(&window),
        controls::<gtk::Scale, 1>(&window),
    );
    let shows = |text| labels(&window) == [text, "Reset"];
    wait_until(|| !shows("0.0 s"));

    press_key(&slider, "Home");
    assert!(gauge.fraction() >= 1.0 && !shows("0.0 s"));
    click(&find_label(&window, "Reset"));
    assert!(shows("0.0 s"));

    press_key(&slider, "Right");
    wait_until(|| shows("0.5 s"));
    run_for(Duration::from_millis(300));
    assert!(shows("0.5 s") && gauge.fraction() >= 1.0);

    // The slider counts while it is still held.
    let held = press(&slider).move_by(100.0, 0.0);
    assert!(gauge.fraction() < 1.0);
    wait_until(|| !shows("0.5 s"));
    held.release();
}
