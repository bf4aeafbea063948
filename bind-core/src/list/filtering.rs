//! Filters with typed closures.

use super::callback::Callback;
use super::stacked::value_in;
use gtk::glib;
use gtk::prelude::*;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// A filter for the items of a [`List<T>`](super::List). For one that changes, see [`Query`].
///
/// If `matches` panics or meets another type, a critical is logged and the filter hides no more.
#[track_caller]
pub fn filter<T: 'static>(matches: impl Fn(&T) -> bool + 'static) -> gtk::CustomFilter {
    Query::new((), move |item, ()| matches(item)).filter
}

/// Like [`filter`], for a model of `GObject`s, such as a `gio::ListStore`.
#[track_caller]
pub fn object_filter<T: IsA<glib::Object>>(
    matches: impl Fn(&T) -> bool + 'static,
) -> gtk::CustomFilter {
    Query::for_objects((), move |item, ()| matches(item)).filter
}

/// A filter that depends on a value, such as the text of a search entry. A clone is another handle
/// to it. The [module's example](super) shows one in use.
pub struct Query<Q> {
    filter: gtk::CustomFilter,
    shared: Rc<Shared<Q>>,
}

struct Shared<Q> {
    value: RefCell<Rc<Q>>,
    callback: Callback,
}

impl<Q: 'static> Query<Q> {
    /// A query over the items of a [`List<T>`](super::List), which starts as `value`.
    #[track_caller]
    pub fn new<T: 'static>(value: Q, matches: impl Fn(&T, &Q) -> bool + 'static) -> Self {
        Self::guarded::<T>(value, move |object, value| {
            Some(matches(&*value_in(object)?, value))
        })
    }

    /// Like [`new`](Self::new), for a model of `GObject`s.
    #[track_caller]
    pub fn for_objects<T: IsA<glib::Object>>(
        value: Q,
        matches: impl Fn(&T, &Q) -> bool + 'static,
    ) -> Self {
        Self::guarded::<T>(value, move |object, value| {
            Some(matches(object.downcast_ref()?, value))
        })
    }

    /// The filter to give to a `FilterListModel`.
    #[must_use]
    pub fn filter(&self) -> gtk::CustomFilter {
        self.filter.clone()
    }

    /// The current value.
    #[must_use]
    pub fn get(&self) -> Rc<Q> {
        self.shared.value.borrow().clone()
    }

    /// Changes the value, and filters every item again.
    pub fn set(&self, value: Q) {
        self.set_with(value, gtk::FilterChange::Different);
    }

    /// Changes the value with a promise that saves work: after `MoreStrict` only the items that
    /// matched are tried again, and after `LessStrict` only the others.
    pub fn set_with(&self, value: Q, change: gtk::FilterChange) {
        self.shared.value.replace(Rc::new(value));
        self.shared.callback.try_again();
        self.filter.changed(change);
    }

    #[track_caller]
    fn guarded<T>(value: Q, matches: impl Fn(&glib::Object, &Q) -> Option<bool> + 'static) -> Self {
        let shared = Rc::new(Shared {
            value: RefCell::new(Rc::new(value)),
            callback: Callback::new::<T>("filter"),
        });
        let filter = gtk::CustomFilter::new({
            let shared = shared.clone();
            move |object| {
                let value = shared.value.borrow().clone();
                let matched = shared.callback.run(|| matches(object, &value));
                matched.unwrap_or(true)
            }
        });
        Self { filter, shared }
    }
}

impl<Q> Clone for Query<Q> {
    fn clone(&self) -> Self {
        Self {
            filter: self.filter.clone(),
            shared: self.shared.clone(),
        }
    }
}

impl<Q: fmt::Debug> fmt::Debug for Query<Q> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = self.shared.value.borrow();
        f.debug_tuple("Query").field(&value).finish()
    }
}
