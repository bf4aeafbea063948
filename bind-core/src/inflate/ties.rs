//! The bindings and signal connections of one inflation, which an edit may have to end.

use std::{cell::RefCell, rc::Rc};

use bind_table::Action;
use gtk::{glib, prelude::*};

use crate::base::disconnect;

#[derive(Clone, Default)]
pub(super) struct Ties(Rc<RefCell<Vec<Tie>>>);

struct Tie {
    object: glib::WeakRef<glib::Object>,
    action: Action,
    end: Box<dyn FnOnce(&glib::Object)>,
}

impl Ties {
    pub fn keep_binding(&self, object: &glib::Object, action: &Action, binding: &glib::Binding) {
        let binding = binding.downgrade();
        self.keep(object, action, move |_| {
            binding.upgrade().inspect(|it| it.unbind());
        });
    }

    pub fn keep_watch(&self, object: &glib::Object, action: &Action, watch: gtk::ExpressionWatch) {
        self.keep(object, action, move |_| watch.unwatch());
    }

    pub fn keep_handler(
        &self,
        object: &glib::Object,
        action: &Action,
        id: Option<glib::SignalHandlerId>,
    ) {
        self.keep(object, action, |it| disconnect(Some(it.clone()), id));
    }

    /// Ends what `action` has begun on `object`.
    pub fn end(&self, object: &glib::Object, action: &Action) {
        let is_it =
            |it: &mut Tie| it.action == *action && it.object.upgrade().as_ref() == Some(object);
        let tie = self.0.borrow_mut().extract_if(.., is_it).next();
        if let Some(tie) = tie {
            (tie.end)(object);
        }
    }

    fn keep(
        &self,
        object: &glib::Object,
        action: &Action,
        end: impl FnOnce(&glib::Object) + 'static,
    ) {
        self.0.borrow_mut().push(Tie {
            object: object.downgrade(),
            action: action.clone(),
            end: Box::new(end),
        });
    }
}
