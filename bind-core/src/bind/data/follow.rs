//! Has a binding follow the objects in the fields that it names.

use std::{
    cell::OnceCell,
    rc::{Rc, Weak},
};

use gtk::{
    glib::{self, translate::FromGlibPtrNone},
    prelude::*,
};

use super::editor;
use crate::{
    base::{Connection, is_a},
    inflate::Lazy,
    state::{self, Effect, WeakEffect},
    view::Instance,
};

/// The signals that tell of changes which are no property, or not one in every version of GTK.
const OTHER_CHANGES: [(&str, &str); 6] = [
    ("GListModel", "items-changed"),
    ("GtkSelectionModel", "selection-changed"),
    ("GtkRange", "value-changed"),
    ("GtkListBox", "selected-rows-changed"),
    ("GtkFlowBox", "selected-children-changed"),
    ("GSettings", "changed"),
];

/// The classes that keep what the user has entered in another object.
const PARTS: [(&str, &str); 4] = [
    ("GtkTextView", "buffer"),
    ("GtkListView", "model"),
    ("GtkGridView", "model"),
    ("GtkColumnView", "model"),
];

#[derive(Clone)]
pub struct Follower {
    effect: WeakEffect,
    view: Weak<Instance>,
}

impl Follower {
    pub(crate) fn new(effect: &Effect, view: &Rc<Instance>) -> Self {
        let (effect, view) = (effect.downgrade(), Rc::downgrade(view));
        Self { effect, view }
    }

    /// Wakes the binding whenever `object` changes, until the view ends.
    pub fn follow(&self, object: &impl IsA<glib::Object>) {
        if let (Some(view), Some(effect)) = (self.view.upgrade(), self.effect.upgrade()) {
            effect.run_late();
            view.keep(watch(object.as_ref(), &self.effect));
        }
    }

    pub fn follow_root(&self) {
        self.view.upgrade().inspect(|view| self.follow(view.root()));
    }
}

fn watch(object: &glib::Object, effect: &WeakEffect) -> Vec<Connection> {
    let class = object.type_();
    let wake = |effect: &WeakEffect| state::outside_an_edit(|| effect.wake());
    let (is_editor, woken) = (editor::is_editor(object), effect.clone());
    let part_name = PARTS.iter().find(|it| is_a(class, it.0)).map(|it| it.1);
    let watch_part = move |object: &glib::Object, effect: &WeakEffect| {
        let part = part_name.and_then(|name| object.property::<Option<glib::Object>>(name));
        part.map(|part| watch(&part, effect))
    };
    let (part, weak) = (
        std::cell::Cell::new(watch_part(object, effect)),
        object.downgrade(),
    );
    let id = object.connect_notify_local(None, move |object, property| {
        // A text view that is being disposed would make a new buffer if it were asked for one.
        if Some(property.name()) == part_name {
            part.set(weak.upgrade().and_then(|it| watch_part(&it, &woken)));
        }
        if !is_editor {
            wake(&woken);
        } else if property.name() != "text" {
            // An edit also changes the length and the caret, perhaps before it announces the text.
            state::outside_an_edit(|| {
                state::typed_in(object);
                woken.wake();
            });
        }
    });
    let mut connections = vec![Connection::new(object, id)];
    for (_, signal) in OTHER_CHANGES.iter().filter(|it| is_a(class, it.0)) {
        let effect = effect.clone();
        connections.push(Connection::to(object, signal, move |_| wake(&effect)));
    }
    if is_editor {
        let (effect, text) = (effect.clone(), object.downgrade());
        let changed = move |is_settled| {
            editor::report(text.upgrade().as_ref(), is_settled, || effect.wake());
        };
        connections.extend(editor::watch(object, Rc::new(changed)));
    }
    connections
}

/// Finds out what a field is, for `(&FieldProbe(&field)).follow(…)`. rustc tries the inherent
/// method first, then that of [`HoldsObjects`], and then that of [`HoldsNoObject`].
pub struct FieldProbe<'a, T>(pub &'a T);

impl<T: IsA<glib::Object>> FieldProbe<'_, T> {
    pub fn follow(&self, follower: &Follower) {
        follower.follow(self.0);
    }
}

pub trait HoldsObjects {
    fn follow(&self, follower: &Follower);
}

macro_rules! holds_objects {
    ($([$($generics:tt)*] $holder:ty => |$it:ident| $objects:expr;)*) => {$(
        impl<T: IsA<glib::Object> $($generics)*> HoldsObjects for FieldProbe<'_, $holder> {
            fn follow(&self, follower: &Follower) {
                let $it = self.0;
                $objects.into_iter().for_each(|object| follower.follow(object));
            }
        }
    )*};
}

holds_objects! {
    [] Option<T> => |it| it;
    [] Vec<T> => |it| it;
    [, const N: usize] [T; N] => |it| it;
    [] OnceCell<T> => |it| it.get();
    [+ FromGlibPtrNone<*mut T::GlibType>] gtk::TemplateChild<T> => |it| it.try_get().as_ref();
}

impl<T: IsA<glib::Object>> HoldsObjects for FieldProbe<'_, Lazy<T>> {
    fn follow(&self, follower: &Follower) {
        let (follower, is_later) = (follower.clone(), self.0.if_built().is_none());
        self.0.when_built(move |object| {
            follower.follow(object);
            if is_later {
                follower.effect.wake();
            }
        });
    }
}

pub trait HoldsNoObject {
    fn follow(&self, _: &Follower) {}
}

impl<T> HoldsNoObject for &FieldProbe<'_, T> {}
