//! The objects of one inflation, or of a builder, by id.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::lazy::Lazy;
use super::parts::Parts;
use super::program::{Program, Slot};

/// Holds every object, the root included, so it must not outlive the binding of a view.
pub(crate) struct Objects {
    origin: Origin,
    /// The callbacks that a drop-in's layout names for its own `destroy`.
    pub on_destroy: Vec<glib::Closure>,
}

enum Origin {
    Layout(Inflated),
    Builder(gtk::Builder),
}

struct Inflated {
    program: &'static Program,
    slots: Vec<Option<glib::Object>>,
    parts: Option<Rc<Parts>>,
}

/// A property that the layout may have set to its root.
pub(crate) struct Referrer<'a> {
    pub owner: &'a glib::Object,
    pub property: &'static str,
    /// The owner, or the outermost object around it.
    pub top_level: &'a glib::Object,
}

impl Objects {
    fn new(origin: Origin) -> Self {
        let on_destroy = Vec::new();
        Self { origin, on_destroy }
    }

    pub(crate) fn from_builder(builder: &gtk::Builder) -> Self {
        Self::new(Origin::Builder(builder.clone()))
    }

    pub(super) fn inflated(
        program: &'static Program,
        slots: Vec<Option<glib::Object>>,
        parts: Option<Rc<Parts>>,
    ) -> Self {
        Self::new(Origin::Layout(Inflated {
            program,
            slots,
            parts,
        }))
    }

    pub(super) fn into_slots(self) -> Vec<Option<glib::Object>> {
        match self.origin {
            Origin::Layout(inflated) => inflated.slots,
            Origin::Builder(_) => Vec::new(),
        }
    }

    /// The object with this id, if it has been built.
    pub(crate) fn get(&self, id: &str) -> Option<glib::Object> {
        match &self.origin {
            Origin::Layout(inflated) => inflated.get(inflated.slot(id)?),
            Origin::Builder(builder) => in_builder(builder, id),
        }
    }

    /// The root that was chosen at build time.
    pub(crate) fn root(&self) -> Option<gtk::Widget> {
        let inflated = self.of_layout()?;
        inflated.get(inflated.program.root?)?.downcast().ok()
    }

    /// False for an object that is known not to be the root.
    pub(crate) fn may_be_root(&self, object: &glib::Object) -> bool {
        let root = self
            .of_layout()
            .and_then(|it| it.slots[it.program.root?].as_ref());
        root.is_none_or(|root| root == object)
    }

    /// Whether there is a top-level object beside the root.
    pub(crate) fn has_siblings(&self) -> bool {
        self.of_layout()
            .is_some_and(|it| !it.program.top_level.is_empty())
    }

    /// All top-level objects but the root.
    pub(crate) fn top_level(&self) -> Vec<glib::Object> {
        let Some(inflated) = self.of_layout() else {
            return Vec::new();
        };
        let slots = inflated.program.top_level.iter();
        slots.filter_map(|&slot| inflated.get(slot)).collect()
    }

    /// Those among the objects that are built at once.
    pub(crate) fn referrers_of_root(&self) -> Vec<Referrer<'_>> {
        let Some(Inflated { program, slots, .. }) = self.of_layout() else {
            return Vec::new();
        };
        let referrers = program.referrers_of_root.iter().filter_map(|it| {
            Some(Referrer {
                owner: slots[it.owner].as_ref()?,
                property: it.property.as_str(),
                top_level: slots[it.top_level].as_ref()?,
            })
        });
        referrers.collect()
    }

    /// A handle to any object but the root, which a handle would keep alive for ever.
    pub(crate) fn lazy<T: IsA<glib::Object>>(&self, id: &str) -> Option<Lazy<T>> {
        if let Some((parts, slot)) = self.pending(id) {
            return Some(Lazy::pending(parts, slot));
        }
        let object = self.get(id)?;
        if self.root().is_some_and(|root| root == object) {
            return None;
        }
        object.dynamic_cast().ok().map(Lazy::built)
    }

    /// Runs `then` with the object: now, or once its lazy part is built. False if there is none.
    pub(crate) fn when_built(&self, id: &str, then: impl FnOnce(&glib::Object) + 'static) -> bool {
        match self.pending(id) {
            Some((parts, slot)) => parts.when_finished(slot, Box::new(then)),
            None => match self.get(id) {
                Some(object) => then(&object),
                None => return false,
            },
        }
        true
    }

    fn pending(&self, id: &str) -> Option<(&Rc<Parts>, Slot)> {
        let inflated = self.of_layout()?;
        let parts = inflated.parts.as_ref()?;
        let slot = inflated.slot(id)?;
        parts.is_pending(slot).then_some((parts, slot))
    }

    fn of_layout(&self) -> Option<&Inflated> {
        match &self.origin {
            Origin::Layout(inflated) => Some(inflated),
            Origin::Builder(_) => None,
        }
    }
}

/// A builder cannot list its ids, so each spelling of `name` is asked for.
fn in_builder(builder: &gtk::Builder, name: &str) -> Option<glib::Object> {
    /// Further underscores are spelt as the last of these, which bounds the search.
    const FREE: usize = 10;
    let free = name.matches('_').count().min(FREE);
    (0..1 << free).find_map(|dashes: usize| {
        let mut pieces = name.split('_');
        let mut id = pieces.next()?.to_owned();
        for (index, piece) in pieces.enumerate() {
            id.extend([["_", "-"][dashes >> index.min(FREE - 1) & 1], piece]);
        }
        builder.object(id)
    })
}

impl Inflated {
    fn slot(&self, id: &str) -> Option<Slot> {
        self.program.slot(id)
    }

    fn get(&self, slot: Slot) -> Option<glib::Object> {
        let built_at_once = self.slots[slot].clone();
        built_at_once.or_else(|| self.parts.as_ref()?.get(slot))
    }
}
