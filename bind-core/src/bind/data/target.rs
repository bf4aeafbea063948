//! What the generated table says of a binding's other end, and how that is found.

use std::{cell::RefCell, rc::Rc};

use gtk::{glib, prelude::*};

use super::Kind;
use crate::{base::LOG_DOMAIN, inflate::Objects};

/// Each begins with an id, which is empty for the root, or with the name of an action.
#[derive(Clone, Copy)]
pub enum Target {
    Property(&'static str, &'static str),
    Class(&'static str, &'static str),
    Accessible(&'static str, &'static str),
    /// `enabled` or `state`.
    Action(&'static str, &'static str),
    /// Buttons of which one is active.
    Group(&'static [&'static str]),
    Key(&'static str),
}

/// One target of one method or state.
pub struct Bound {
    /// `Type::member`.
    pub by: &'static str,
    /// As the user spelt it.
    pub rust_type: &'static str,
    pub kind: Kind,
    pub target: Target,
}

impl Bound {
    /// The objects of the layout that it needs.
    pub(crate) const fn ids(&self) -> &[&'static str] {
        match &self.target {
            Target::Property(id, _) | Target::Class(id, _) | Target::Accessible(id, _) => {
                std::slice::from_ref(id)
            }
            Target::Group(ids) => ids,
            Target::Action(..) | Target::Key(_) => &[],
        }
    }

    /// Reports what the build could not see.
    pub(super) fn report(&self, problem: &str) {
        glib::g_critical!(LOG_DOMAIN, "{} is not bound: {problem}", self.by);
    }

    /// What is wrong with the objects of a builder, which the build has not seen.
    pub(crate) fn problem(&self, objects: &Objects) -> Option<String> {
        let mut ids = self.ids().iter().filter(|id| !id.is_empty());
        ids.find_map(|id| match (objects.get(id), self.target) {
            (None, _) => Some(format!("no object `{id}`")),
            (Some(object), Target::Property(_, name)) => super::property::find(&object, name)
                .err()
                .map(|why| format!("`{id}` does not fit {}: {why}", self.by)),
            _ => None,
        })
    }

    /// Calls `then` with the objects once they are all built. It builds none.
    pub(super) fn when_built(
        &'static self,
        root: &gtk::Widget,
        objects: &Objects,
        then: impl FnOnce(&[glib::Object]) + 'static,
    ) {
        let ids = self.ids();
        let at_hand = |id: &&str| match *id {
            "" => Some(root.clone().upcast()),
            id => objects.get(id),
        };
        if let Some(all) = ids.iter().map(at_hand).collect::<Option<Vec<_>>>() {
            return then(&all);
        }
        let found = Vec::from_iter(ids.iter().map(|_| glib::WeakRef::<glib::Object>::new()));
        let waiting = Rc::new((found, RefCell::new(Some(then))));
        for (index, id) in ids.iter().enumerate() {
            let waiting = waiting.clone();
            let exists = objects.when_built(id, move |object| {
                let (found, then) = &*waiting;
                found[index].set(Some(object));
                let all: Option<Vec<_>> = found.iter().map(glib::WeakRef::upgrade).collect();
                if let Some(all) = all
                    && let Some(then) = then.take()
                {
                    then(&all);
                }
            });
            if !exists {
                self.report(&format!("no object `{id}`"));
            }
        }
    }
}
