//! What the list models of a list and of a listing share. They are two classes, since only a
//! listing has sections.

use super::item::Item;
use std::any::Any;

/// A store or a listing, without its type: one `GType` cannot be generic.
pub(super) trait Untyped: Any {
    fn len(&self) -> usize;
    fn item(&self, position: usize) -> Option<Item>;
}

/// For a subclass whose one field is a `OnceCell` of something [`Untyped`].
macro_rules! impl_list_model {
    ($class:ty) => {
        impl ObjectImpl for $class {}

        impl ListModelImpl for $class {
            fn item_type(&self) -> glib::Type {
                super::item::Item::static_type()
            }

            fn n_items(&self) -> u32 {
                self.0.get().map_or(0, |it| it.len() as u32)
            }

            fn item(&self, position: u32) -> Option<glib::Object> {
                Some(self.0.get()?.item(position as usize)?.upcast())
            }
        }
    };
}
pub(super) use impl_list_model;
