//! What shows one item at a time, without its type: a row, or the label of a text column.

use std::{any::type_name, rc::Rc};

use gtk::glib;

use super::{Row, shown::give};
use crate::{
    base::guard_against_panic,
    view::{View, for_a_list},
};

pub(super) trait Content {
    fn root(&self) -> &gtk::Widget;
    /// Shows the item behind `object` until the next call. It does not unwind.
    fn give(&self, object: Option<glib::Object>);
}

impl<R: Row> Content for View<R> {
    fn root(&self) -> &gtk::Widget {
        self.instance().root()
    }

    fn give(&self, object: Option<glib::Object>) {
        guard_against_panic(type_name::<R>(), || give(self, object));
    }
}

/// Makes contents. It gives `None` after a panic.
#[derive(Clone)]
pub struct Maker(pub(super) Rc<dyn Fn() -> Option<Rc<dyn Content>>>);

impl Maker {
    pub(crate) fn of_rows<R: Row>(inflate: impl Fn() -> View<R> + 'static) -> Self {
        Self(Rc::new(move || {
            let row = guard_against_panic(type_name::<R>(), || for_a_list(&inflate))?;
            row.instance().is_stray.set(false);
            Some(Rc::new(row))
        }))
    }

    pub(super) fn make(&self) -> Option<Rc<dyn Content>> {
        self.0()
    }
}
