//! Drag and drop, with the real pointer.

use super::{pointer::press, wait, windows};
use gtk::prelude::*;
use gtk::{gdk, gio, glib};
use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;

/// Drags `from` onto `to`, and drops it there. To stop on the way, use [`press`].
#[track_caller]
pub fn drag(from: &impl IsA<gtk::Widget>, to: &impl IsA<gtk::Widget>) {
    press(from).move_to(to).release();
}

/// Drops files on `widget`, as a file manager would.
#[track_caller]
pub fn drop_files(widget: &impl IsA<gtk::Widget>, paths: &[impl AsRef<Path>]) {
    let line = |path| format!("{}\r\n", gio::File::for_path(path).uri());
    let uris = String::from_iter(paths.iter().map(line));
    drop_from_outside(widget.as_ref(), &[URI_LIST, PLAIN_TEXT], uris);
}

/// Drops text on `widget`, as another program would.
#[track_caller]
pub fn drop_text(widget: &impl IsA<gtk::Widget>, text: &str) {
    drop_from_outside(widget.as_ref(), &[PLAIN_TEXT], text.to_owned());
}

const URI_LIST: &str = "text/uri-list";
const PLAIN_TEXT: &str = "text/plain;charset=utf-8";

/// Drags from a window of the harness, which offers only bytes.
#[track_caller]
fn drop_from_outside(widget: &gtk::Widget, mime_types: &[&str], text: String) {
    let bytes = glib::Bytes::from_owned(text);
    let offer = |mime_type: &&str| gdk::ContentProvider::for_bytes(mime_type, &bytes);
    let offers = Vec::from_iter(mime_types.iter().map(offer));
    let source = gtk::DragSource::new();
    source.set_content(Some(&gdk::ContentProvider::new_union(&offers)));
    let has_ended = Rc::new(Cell::new(false));
    let ended = has_ended.clone();
    source.connect_drag_end(move |_, _, _| ended.set(true));
    let origin = gtk::Label::new(None);
    origin.add_controller(source);
    // In a group of its own, no modal window blocks it.
    let (window, group) = (windows::show(&origin), gtk::WindowGroup::new());
    group.add_window(&window);
    press(&origin).move_by(40.0, 40.0).move_to(widget).release();
    wait::wait_until(|| has_ended.get());
    window.destroy();
    wait::settle();
}
