//! What the task's description demands, judged by the pixels of the canvas.

use super::Drawer;
use bind_core::prelude::*;
use bind_core::testing::{
    choose_from_context_menu, click, click_at, find_label, hover_at, press_key, secondary_click,
    settle, show,
};
use gtk::{cairo, prelude::*};

/// Those of the points that have ink, as their distances to the right of the canvas's middle.
fn inked(drawer: &Drawer, offsets: &[i32]) -> Vec<i32> {
    settle();
    let (canvas, snapshot) = (&drawer.canvas, gtk::Snapshot::new());
    let (width, height) = (canvas.width(), canvas.height());
    gtk::WidgetPaintable::new(Some(canvas)).snapshot(&snapshot, width.into(), height.into());
    let node = snapshot.to_node();
    let has_ink = |offset: &i32| {
        let mut pixel = cairo::ImageSurface::create(cairo::Format::A8, 1, 1).unwrap();
        let cr = cairo::Context::new(&pixel).unwrap();
        cr.translate(f64::from(-width / 2 - offset), f64::from(-height / 2));
        node.as_ref().inspect(|node| node.draw(&cr));
        drop(cr);
        pixel.data().unwrap()[0] > 0
    };
    offsets.iter().copied().filter(has_ink).collect()
}

fn at(drawer: &Drawer, offset: i32, input: fn(&gtk::DrawingArea, f64, f64)) {
    let canvas = &drawer.canvas;
    input(
        canvas,
        (canvas.width() / 2 + offset).into(),
        (canvas.height() / 2).into(),
    );
}

fn open() -> View<Drawer> {
    let drawer = Drawer::inflate();
    show(drawer.root());
    drawer
}

fn history(drawer: &Drawer) -> [bool; 2] {
    [drawer.undo.is_sensitive(), drawer.redo.is_sensitive()]
}

#[bind_core::test]
fn a_click_on_an_empty_place_adds_a_circle_and_the_nearest_one_is_filled() {
    let drawer = open();
    for offset in [0, 5, 30] {
        at(&drawer, offset, click_at);
    }
    at(&drawer, 100, hover_at);
    assert_eq!(inked(&drawer, &[-20, -15, 0, 25, 30, 49]), [-20, 49]);
    at(&drawer, 13, hover_at);
    assert_eq!(inked(&drawer, &[0, 30]), [0]);
    at(&drawer, 17, hover_at);
    assert_eq!(inked(&drawer, &[0, 30]), [30]);
}

#[bind_core::test]
fn a_diameter_changes_at_once_and_is_one_step_of_the_history() {
    let drawer = open();
    assert_eq!(history(&drawer), [false, false]);
    at(&drawer, 0, click_at);
    choose_from_context_menu(&drawer.canvas, "Adjust Diameter…");
    let reach = || inked(&drawer, &[19, 24, 29]).last().copied();
    for expected in [24, 29] {
        press_key(&drawer.slider, "Right");
        assert_eq!(reach(), Some(expected));
    }
    drawer.dialog.close();

    for (button, expected, can) in [
        (&drawer.undo, Some(19), [true, true]),
        (&drawer.undo, None, [false, true]),
        (&drawer.redo, Some(19), [true, true]),
        (&drawer.redo, Some(29), [true, false]),
        (&drawer.undo, Some(19), [true, true]),
    ] {
        click(button);
        assert_eq!((reach(), history(&drawer)), (expected, can));
    }
    at(&drawer, 100, click_at);
    assert_eq!(history(&drawer), [true, false]);
}

#[bind_core::test]
fn a_dialog_that_changes_nothing_is_no_step_and_an_empty_place_has_none() {
    let drawer = open();
    at(&drawer, 0, click_at);
    choose_from_context_menu(&drawer.canvas, "Adjust Diameter…");
    drawer.dialog.close();
    click(&drawer.undo);
    assert_eq!(history(&drawer), [false, true]);
    secondary_click(&drawer.canvas);
    assert!(!find_label(&drawer.canvas, "Adjust Diameter…").is_sensitive());
}
