//! Where a binding's value goes.

use std::{cell::Cell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{
    Bound, Datum, Target, accessible::Attribute, editor::Editor, group::Group, property::Property,
    setters::with_setter,
};
use crate::{
    base::{Connection, Raised, Reach},
    state::WeakEffect,
    view::Instance,
};

pub(super) trait Outlet {
    /// Returns false for a value that does not fit, and so was not written.
    fn write(&self, datum: &Datum) -> bool;

    /// Whether writing `datum` would change nothing. `None` if it cannot be asked.
    fn shows(&self, _datum: &Datum) -> Option<bool> {
        None
    }

    /// For a text that the user can type in.
    fn editor(&self) -> Option<&Editor> {
        None
    }
}

/// An outlet that has values of its own to give.
pub(super) trait Input: Outlet {
    /// `None` once the object has gone.
    fn read(&self) -> Option<Datum>;

    /// False for a property that takes any value, but may give it back in another form.
    fn reads_back(&self) -> bool {
        true
    }

    /// Calls `changed` after each change, with false if more of the same edit may follow.
    fn watch(&self, changed: Rc<dyn Fn(bool)>) -> Vec<Connection>;
}

thread_local! {
    static IS_WRITING: Cell<bool> = const { Cell::new(false) };
}

/// Whether a binding's write is the cause of what is happening now.
pub(super) fn is_writing() -> bool {
    IS_WRITING.get()
}

/// Runs `write` without calling any handler of `view`.
#[inline]
pub(super) fn write_quietly<R>(view: &Instance, write: impl FnOnce() -> R) -> R {
    IS_WRITING.reach(|is_writing| {
        let _writing = Raised::new(is_writing);
        view.quietly(write)
    })
}

/// `rewrite` is woken when the same value has to be written again.
pub(super) fn outlet(
    bound: &'static Bound,
    objects: &[glib::Object],
    view: &Instance,
    rewrite: WeakEffect,
) -> Result<Box<dyn Outlet>, String> {
    let widget = || {
        let widget = objects[0].downcast_ref::<gtk::Widget>();
        widget.ok_or_else(|| format!("a {} is not a widget", objects[0].type_()))
    };
    Ok(match bound.target {
        Target::Class(_, name) => Box::new(StyleClass(widget()?.downgrade(), name)),
        Target::Accessible(_, name) => Box::new(Attribute::new(widget()?, name)?),
        Target::Action(name, _) if widget().is_ok() => {
            Box::new(ClassAction(widget()?.downgrade(), name))
        }
        Target::Property(_, name) | Target::Action(_, name) => {
            let property = Property::new(bound, &objects[0], name, rewrite)?.clamping();
            with_setter(property, &objects[0], view)
        }
        Target::Group(_) | Target::Key(_) => input(bound, objects, rewrite)?,
    })
}

pub(super) fn input(
    bound: &'static Bound,
    objects: &[glib::Object],
    rewrite: WeakEffect,
) -> Result<Box<dyn Input>, String> {
    match bound.target {
        Target::Property(_, name) | Target::Action(_, name) => {
            Ok(Box::new(Property::new(bound, &objects[0], name, rewrite)?))
        }
        Target::Group(ids) => Ok(Box::new(Group::new(ids, objects, bound.kind)?)),
        Target::Key(name) => Ok(Box::new(super::key::Key::new(bound, &objects[0], name)?)),
        Target::Class(..) | Target::Accessible(..) => Err("it cannot be read".into()),
    }
}

struct StyleClass(glib::WeakRef<gtk::Widget>, &'static str);

impl Outlet for StyleClass {
    fn write(&self, datum: &Datum) -> bool {
        match (self.0.upgrade(), datum) {
            (Some(widget), Datum::Bool(true)) => widget.add_css_class(self.1),
            (Some(widget), _) => widget.remove_css_class(self.1),
            (None, _) => {}
        }
        true
    }

    fn shows(&self, datum: &Datum) -> Option<bool> {
        Datum::Bool(self.0.upgrade()?.has_css_class(self.1)).equals(datum)
    }
}

/// An action that a subclass installs in its `class_init`.
struct ClassAction(glib::WeakRef<gtk::Widget>, &'static str);

impl Outlet for ClassAction {
    fn write(&self, datum: &Datum) -> bool {
        if let Some(widget) = self.0.upgrade() {
            widget.action_set_enabled(self.1, matches!(datum, Datum::Bool(true)));
        }
        true
    }
}
