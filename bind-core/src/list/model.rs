//! The list model of what a listing shows. One `GType` cannot be generic.

use super::sections;
use super::untyped::{Untyped, impl_list_model};
use gtk::gio::{self, subclass::prelude::*};
use gtk::glib::{self, subclass::InitializingType};
use gtk::prelude::*;
use std::cell::OnceCell;
use std::ops::Range;
use std::rc::Rc;

/// What a listing has beyond a store.
pub(super) trait Arranged: Untyped {
    fn section(&self, place: usize) -> Option<Range<usize>>;
    fn is_settled(&self) -> bool;
    fn once_settled(&self, job: Box<dyn FnOnce()>);
}

#[derive(Default)]
pub struct Inner(OnceCell<Rc<dyn Arranged>>);

glib::wrapper! {
    pub struct Model(ObjectSubclass<Inner>) @implements gio::ListModel;
}

#[glib::object_subclass]
impl ObjectSubclass for Inner {
    const NAME: &str = "BindListing";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Model;
    type Interfaces = (gio::ListModel,);

    fn type_init(class: &mut InitializingType<Self>) {
        sections::implement(class);
    }
}

impl_list_model!(Inner);

impl sections::Sectioned for Inner {
    fn section(&self, position: u32) -> Range<u32> {
        let found = self.0.get().and_then(|it| it.section(position as usize));
        found.map_or(self.n_items()..u32::MAX, |it| {
            it.start as u32..it.end as u32
        })
    }
}

impl Model {
    pub(super) fn new(listing: Rc<dyn Arranged>) -> Self {
        let model: Self = glib::Object::new();
        model.imp().0.get_or_init(|| listing);
        model
    }

    pub(super) fn sections_changed(&self, places: Range<usize>) {
        if sections::interface().is_some() && !places.is_empty() {
            let (position, count) = (places.start as u32, places.len() as u32);
            self.emit_by_name::<()>("sections-changed", &[&position, &count]);
        }
    }
}

/// The listing under a widget or a selection model, if there is one.
fn listing_under(object: &glib::Object) -> Option<Rc<dyn Arranged>> {
    if let Some(model) = object.downcast_ref::<Model>() {
        return model.imp().0.get().cloned();
    }
    object.find_property("model")?;
    listing_under(&object.property_value("model").get().ok()?)
}

/// Whether `object` shows no listing that is amid a change, which may take several signals.
pub(crate) fn is_settled(object: &glib::Object) -> bool {
    listing_under(object).is_none_or(|it| it.is_settled())
}

/// Runs `job` as soon as that is so.
pub(crate) fn once_settled(object: &glib::Object, job: impl FnOnce() + 'static) {
    match listing_under(object) {
        Some(listing) => listing.once_settled(Box::new(job)),
        None => job(),
    }
}
