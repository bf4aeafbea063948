//! Pictures of widgets.

use super::{wait, windows};
use gtk::graphene::Rect;
use gtk::prelude::*;
use std::path::Path;

/// Saves a PNG of `widget` as it looks in its window, with any popovers that it has open.
/// Missing folders are created.
///
/// # Panics
///
/// If the widget is not shown, or the file cannot be written.
#[track_caller]
pub fn screenshot(widget: &impl IsA<gtk::Widget>, path: impl AsRef<Path>) {
    let (widget, path) = (widget.as_ref(), path.as_ref());
    wait::settle();
    let Some(texture) = render(widget) else {
        let widget = windows::describe(widget);
        panic!("cannot take a screenshot of {widget}: it is not shown");
    };
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let saved = (folder.map_err(|cause| cause.to_string()))
        .and_then(|()| texture.save_to_png(path).map_err(|cause| cause.to_string()));
    if let Err(cause) = saved {
        panic!("cannot save {}: {cause}", path.display());
    }
}

fn render(widget: &gtk::Widget) -> Option<gtk::gdk::Texture> {
    let native = widget.native().filter(|_| widget.is_mapped())?;
    let mut area = bounds_on_screen(widget).filter(|area| area.area() > 0.0)?;
    let snapshot = gtk::Snapshot::new();
    // The whole window is drawn, because most widgets have no background of their own.
    draw(native.upcast_ref(), &snapshot)?;
    for popover in windows::open_popovers(widget) {
        area = area.union(&draw(popover.upcast_ref(), &snapshot)?);
    }
    let node = snapshot.to_node()?;
    Some(native.renderer()?.render_texture(node, Some(&area)))
}

fn draw(widget: &gtk::Widget, snapshot: &gtk::Snapshot) -> Option<Rect> {
    let bounds = bounds_on_screen(widget)?;
    snapshot.save();
    snapshot.translate(&bounds.top_left());
    let paintable = gtk::WidgetPaintable::new(Some(widget));
    paintable.snapshot(snapshot, bounds.width().into(), bounds.height().into());
    snapshot.restore();
    Some(bounds)
}

fn bounds_on_screen(widget: &gtk::Widget) -> Option<Rect> {
    let bounds = widget.compute_bounds(widget)?;
    let corner = windows::on_screen(widget, bounds.top_left())?;
    let (width, height) = (bounds.width(), bounds.height());
    Some(Rect::new(corner.x(), corner.y(), width, height))
}
