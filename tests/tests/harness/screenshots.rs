use crate::column;
use bind_core::testing::*;
use gtk::gdk;
use gtk::prelude::*;

fn swatch(red: f64, blue: f64) -> gtk::DrawingArea {
    let area = gtk::DrawingArea::new();
    area.set_size_request(40, 20);
    area.set_halign(gtk::Align::Center);
    area.set_draw_func(move |_, cairo, _, _| {
        cairo.set_source_rgb(red, 0.0, blue);
        cairo.paint().unwrap();
    });
    area
}

/// How many pixels of a screenshot are red, how many blue, and how many there are.
fn census(widget: &impl IsA<gtk::Widget>) -> [usize; 3] {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new folder/shot.png");
    screenshot(widget, &path);
    let texture = gdk::Texture::from_filename(path).unwrap();
    let stride = texture.width() as usize * 4;
    let mut bytes = vec![0; stride * texture.height() as usize];
    texture.download(&mut bytes, stride);
    let count = |argb: u32| bytes.chunks(4).filter(|p| *p == argb.to_ne_bytes()).count();
    [count(0xffff_0000), count(0xff00_00ff), bytes.len() / 4]
}

#[bind_core::test]
fn a_screenshot_holds_the_widget_and_its_popovers() {
    let red = swatch(1.0, 0.0);
    let popover = gtk::Popover::builder().child(&swatch(0.0, 1.0)).build();
    let menu = gtk::MenuButton::builder().popover(&popover).build();
    let window = show(&column(&[red.upcast_ref(), menu.upcast_ref()]));
    assert_eq!(census(&red), [800, 0, 800]);
    assert_eq!(census(&window), [800, 0, 400 * 300]);
    click(&menu);
    assert_eq!(census(&window)[..2], [800, 800]);
}

#[bind_core::test]
#[should_panic(expected = "cannot take a screenshot of GtkDrawingArea: it is not shown")]
fn a_widget_that_is_not_shown_has_no_screenshot() {
    census(&swatch(1.0, 0.0));
}
