//! A field for an object in a lazy part of a layout.

use std::cell::OnceCell;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use bind_table::ObjectId;
use gtk::{glib, prelude::*};

use super::parts::Parts;

/// An object inside a widget that `#[layout("…", lazy(…))]` names.
///
/// It is built, with the rest of that widget's children, when they are first shown or when this
/// handle is first dereferenced. [`if_built`](Self::if_built) looks without building.
pub struct Lazy<T> {
    object: Rc<OnceCell<T>>,
    origin: Option<(Rc<Parts>, ObjectId)>,
}

impl<T: IsA<glib::Object>> Lazy<T> {
    pub(super) fn built(object: T) -> Self {
        Self {
            object: Rc::new(object.into()),
            origin: None,
        }
    }

    pub(super) fn pending(parts: &Rc<Parts>, position: ObjectId) -> Self {
        let object = Rc::new(OnceCell::new());
        let cell = Rc::downgrade(&object);
        // From then on the handle holds its object, as a plain field does.
        let keep = move |built: &glib::Object| {
            if let (Some(cell), Some(built)) = (cell.upgrade(), built.dynamic_cast_ref::<T>()) {
                cell.get_or_init(|| built.clone());
            }
        };
        parts.when_made(position, Box::new(keep));
        Self {
            object,
            origin: Some((parts.clone(), position)),
        }
    }
}

impl<T: IsA<glib::Object>> Lazy<T> {
    /// Runs `then` with the object: now, or once it is built.
    pub(crate) fn when_built(&self, then: impl FnOnce(&glib::Object) + 'static) {
        match (self.if_built(), &self.origin) {
            (Some(object), _) => then(object.as_ref()),
            (None, Some((parts, slot))) => parts.when_finished(*slot, Box::new(then)),
            (None, None) => {}
        }
    }
}

impl<T> Lazy<T> {
    /// The object, if it has been built.
    #[must_use]
    pub fn if_built(&self) -> Option<&T> {
        self.object.get()
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    /// # Panics
    ///
    /// If the object's class is not registered, and in code that runs while the objects of its own
    /// part are being made, such as their constructors.
    #[track_caller]
    fn deref(&self) -> &T {
        if let (None, Some((parts, position))) = (self.if_built(), &self.origin) {
            parts.force(*position);
        }
        self.if_built()
            .expect("a lazy object is still being built, or is not of its field's class")
    }
}

impl<T> Clone for Lazy<T> {
    fn clone(&self) -> Self {
        Self {
            object: self.object.clone(),
            origin: self.origin.clone(),
        }
    }
}

impl<T: fmt::Debug> fmt::Debug for Lazy<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_tuple("Lazy")
            .field(&self.if_built())
            .finish()
    }
}
