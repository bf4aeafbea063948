use crate::{Seen, column};
use bind_core::testing::*;
use gtk::prelude::*;

/// A label that reports each press and long press.
fn pad(seen: &Seen) -> gtk::Label {
    let pad = gtk::Label::builder().height_request(80).build();
    let (clicks, log) = (gtk::GestureClick::builder().button(0).build(), seen.clone());
    clicks.connect_pressed(move |gesture, count, _, _| {
        log.add(format!("button {} x{count}", gesture.current_button()));
    });
    pad.add_controller(clicks);
    let (holds, log) = (gtk::GestureLongPress::new(), seen.clone());
    holds.connect_pressed(move |_, _, _| log.add("long"));
    pad.add_controller(holds);
    pad
}

#[bind_core::test]
fn a_click_has_arrived_when_the_call_returns() {
    let seen = Seen::default();
    let (one, two) = (seen.button("one"), seen.button("two"));
    show(&column(&[one.upcast_ref(), two.upcast_ref()]));
    for _ in 0..5 {
        click(&two);
        click(&one);
        click(&one);
        assert_eq!(seen.take(), ["two", "one", "one"]);
    }
}

#[bind_core::test]
fn each_kind_of_press_is_told_apart() {
    let seen = Seen::default();
    let pad = pad(&seen);
    show(&pad);
    click(&pad);
    click(&pad);
    assert_eq!(seen.take(), ["button 1 x1", "button 1 x1"]);
    double_click(&pad);
    click(&pad);
    assert_eq!(seen.take(), ["button 1 x1", "button 1 x2", "button 1 x1"]);
    secondary_click(&pad);
    assert_eq!(seen.take(), ["button 3 x1"]);
    long_press(&pad);
    assert_eq!(seen.take(), ["button 1 x1", "long"]);
}

#[bind_core::test]
fn a_point_is_in_the_coordinates_of_the_widget() {
    let seen = Seen::default();
    let pad = gtk::Label::builder()
        .margin_start(31)
        .margin_top(17)
        .build();
    let (clicks, log) = (gtk::GestureClick::new(), seen.clone());
    clicks.connect_released(move |_, _, x, y| log.add(format!("{x:.1} {y:.1}")));
    pad.add_controller(clicks);
    let titlebar = gtk::HeaderBar::new();
    let window = gtk::Window::builder().child(&pad).default_height(200);
    window.titlebar(&titlebar).build().present();
    click_at(&pad, 12.0, 34.0);
    assert_eq!(seen.take(), ["12.0 34.0"]);
}

#[bind_core::test]
fn a_press_that_is_dragged_off_is_no_click() {
    let seen = Seen::default();
    let (one, two) = (seen.button("one"), seen.button("two"));
    show(&column(&[one.upcast_ref(), two.upcast_ref()]));
    press(&one).move_to(&two).release();
    press(&one).move_by(0.0, 600.0).release();
    assert!(seen.take().is_empty());
    press(&one).move_by(2.0, 0.0).release();
    assert_eq!(seen.take(), ["one"]);
}

#[bind_core::test]
fn a_drag_has_been_dropped_when_the_call_returns() {
    let seen = Seen::default();
    let [from, past, to] = [(); 3].map(|()| gtk::Label::builder().height_request(30).build());
    let content = gtk::gdk::ContentProvider::for_value(&"cargo".to_value());
    from.add_controller(gtk::DragSource::builder().content(&content).build());
    for (label, name) in [(&past, "past"), (&to, "to")] {
        let target = gtk::DropTarget::new(String::static_type(), gtk::gdk::DragAction::COPY);
        let seen = seen.clone();
        target.connect_drop(move |_, value, _, _| {
            seen.add(format!("{} on {name}", value.get::<&str>().unwrap()));
            true
        });
        label.add_controller(target);
    }
    show(&column(&[&from, &past, &to].map(Cast::upcast_ref)));
    press(&from).move_to(&to).release();
    assert_eq!(seen.take(), ["cargo on to"]);
    press(&from).move_by(0.0, 36.0).release();
    assert_eq!(seen.take(), ["cargo on past"]);
}

#[bind_core::test]
fn hovering_enters_and_leaves() {
    let (pad, motion) = (gtk::Label::new(None), gtk::EventControllerMotion::new());
    pad.add_controller(motion.clone());
    show(&pad);
    assert!(!motion.contains_pointer());
    hover(&pad);
    assert!(motion.contains_pointer());
    move_pointer_away();
    assert!(!motion.contains_pointer());
}

#[bind_core::test]
fn the_wheel_scrolls_both_ways() {
    let large = gtk::Label::new(None);
    large.set_size_request(3000, 3000);
    let scrolled = gtk::ScrolledWindow::builder().child(&large).build();
    show(&scrolled);
    scroll(&scrolled, 1, 3);
    let down = scrolled.vadjustment().value();
    assert!(down > 0.0 && scrolled.hadjustment().value() > 0.0);
    scroll(&scrolled, 0, -1);
    assert!((1.0..down).contains(&scrolled.vadjustment().value()));
}

#[bind_core::test]
fn a_lower_window_is_raised() {
    let seen = Seen::default();
    let (lower, upper) = (seen.button("lower"), seen.button("upper"));
    show(&lower);
    show(&upper);
    click(&lower);
    click(&upper);
    assert_eq!(seen.take(), ["lower", "upper"]);
}

#[bind_core::test]
fn a_popover_can_be_opened_and_clicked() {
    let seen = Seen::default();
    let (one, two) = (seen.button("one"), seen.button("two"));
    let items = column(&[one.upcast_ref(), two.upcast_ref()]);
    let popover = gtk::Popover::builder().child(&items).build();
    let menu = gtk::MenuButton::builder().popover(&popover).build();
    show(&column(&[menu.upcast_ref()]));
    click(&menu);
    click(&two);
    click(&one);
    assert_eq!(seen.take(), ["two", "one"]);
    press_key(&popover, "Escape");
    assert!(!popover.is_visible());
}

#[bind_core::test]
fn a_click_may_close_its_window() {
    let button = gtk::Button::new();
    let window = show(&button);
    let weak = window.downgrade();
    button.connect_clicked(move |_| weak.upgrade().unwrap().close());
    click(&button);
    assert!(!window.is_visible());
}
