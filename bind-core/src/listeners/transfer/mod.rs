//! `on_drag` and `on_drop`.

mod file_list;
mod formats;

use std::{
    any::{Any, TypeId},
    rc::Rc,
};

use gtk::{
    gdk,
    glib::{self, BoxedAnyObject},
    prelude::*,
};

use self::formats::Format;
use crate::{
    base::Reply,
    handler::{Call, Link},
};

const FILE_TARGET: &str = "bind-file-target";

/// A Rust value on its way to the one handler that takes it out.
type Parcel = Option<Box<dyn Any>>;

fn wrap(value: Box<dyn Any>) -> glib::Value {
    BoxedAnyObject::new::<Parcel>(Some(value)).to_value()
}

pub fn on_drag(link: &Rc<Link>, widget: &glib::Object) {
    let Some(widget) = widget.downcast_ref::<gtk::Widget>() else {
        return;
    };
    let (source, sender) = (gtk::DragSource::new(), link.clone());
    source.connect_prepare(move |source, x, y| {
        let content = sender.send(&[x.to_value(), y.to_value()])?;
        let content: gdk::ContentProvider = content.get().ok()?;
        // GTK has icons for the other formats.
        let is_own = content
            .formats()
            .contains_type(BoxedAnyObject::static_type());
        let widget = source.widget().filter(|it| is_own && it.is_mapped());
        let icon = widget.map(|it| gtk::WidgetPaintable::new(Some(&it)).current_image());
        source.set_icon(icon.as_ref(), x as i32, y as i32);
        Some(content)
    });
    link.attach(widget, source);
}

/// The answer of an `on_drag` method that has returned `value`.
pub fn dragged<T: 'static>(value: T) -> Reply {
    let content = match (Box::new(value) as Box<dyn Any>).downcast::<gdk::ContentProvider>() {
        Ok(content) => *content,
        Err(value) => gdk::ContentProvider::for_value(&match Format::of(TypeId::of::<T>()) {
            Some(format) => (format.write)(&*value)?,
            None => wrap(value),
        }),
    };
    Some(content.to_value())
}

pub fn on_drop<T: 'static>(link: &Rc<Link>, widget: &glib::Object) {
    if let Some(widget) = widget.downcast_ref() {
        link.attach(widget, drop_target(link, TypeId::of::<T>()));
    }
}

/// The value for an `on_drop` method.
pub fn dropped<T: 'static>(call: &Call<'_>) -> Option<T> {
    let parcel: BoxedAnyObject = call.value(0);
    let value = parcel.borrow_mut::<Parcel>().take()?;
    value.downcast().ok().map(|it| *it)
}

fn drop_target(link: &Rc<Link>, wanted: TypeId) -> gtk::DropTarget {
    let format = Format::of(wanted);
    let gtype = format.map_or_else(BoxedAnyObject::static_type, |it| (it.gtype)());
    // To accept a move would tell a file manager to delete its files.
    let target = gtk::DropTarget::new(gtype, gdk::DragAction::COPY);
    target.set_name((gtype == file_list::gtype()).then_some(FILE_TARGET));
    target.connect_accept(move |target, drop| {
        let is_offered = match format {
            Some(_) => drop.formats().contains_type(gtype),
            None => carries(drop, wanted) == Some(true),
        };
        is_offered
            && drop.actions().contains(gdk::DragAction::COPY)
            && !is_left_to_file_target(target, drop)
    });
    let link = link.clone();
    target.connect_drop(move |_, value, x, y| {
        let parcels = match format {
            Some(format) => (format.read)(value).into_iter().map(wrap).collect(),
            None => vec![value.clone()],
        };
        let accepts = |parcel| {
            let is_put_off = link.is_open() && !link.handler.runs_at_once();
            let answer = link.send(&[parcel, x.to_value(), y.to_value()]);
            is_put_off || answer.is_some_and(|it| it.get() == Ok(true))
        };
        parcels.into_iter().map(accepts).filter(|&it| it).count() > 0
    });
    target
}

/// Whether the drag comes from this program, with a Rust value of the `wanted` type.
fn carries(drop: &gdk::Drop, wanted: TypeId) -> Option<bool> {
    let value = drop.drag()?.content().value(BoxedAnyObject::static_type());
    let object: BoxedAnyObject = value.ok()?.get().ok()?;
    let parcel = object.try_borrow::<Parcel>().ok()?;
    Some(parcel.as_deref()?.type_id() == wanted)
}

/// Files are also offered as the text of their paths. A widget that takes both gets the files.
fn is_left_to_file_target(target: &gtk::DropTarget, drop: &gdk::Drop) -> bool {
    let takes_files =
        |it: &glib::Object| it.property::<Option<String>>("name").as_deref() == Some(FILE_TARGET);
    let has_file_target = |widget: gtk::Widget| {
        let controllers = widget.observe_controllers();
        controllers.iter().flatten().any(|it| takes_files(&it))
    };
    !takes_files(target.upcast_ref())
        && drop.formats().contains_type(file_list::gtype())
        && target.widget().is_some_and(has_file_target)
}
