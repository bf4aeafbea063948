//! A table, read once per layout.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;

use bind_table::names;
use gtk::glib;

use super::{
    reader::{Word, record},
    step::Step,
};
use crate::base::LOG_DOMAIN;

/// The position of an object among those of its layout.
pub(super) type Slot = usize;

/// Why a step failed. The build rules these out, except for classes that it cannot see. An
/// empty one is not worth a message.
pub(super) type Mistake = String;

record! {
    struct Program {
        path: Word,
        pub domain: Option<Word>,
        /// The folder of the layout's resource, against which images are found.
        pub resource_prefix: Option<Word>,
        pub has_callbacks: bool,
        pub root: Option<Slot>,
        pub template: Option<Slot>,
        pub top_level: Vec<Slot>,
        pub referrers_of_root: Vec<Reference>,
        pub objects: Vec<Declaration>,
        /// The objects that steps make, in the order of their closing tags.
        pub closed: Vec<Slot>,
        /// The first part is built at once, and the others are lazy. Outer ones come first.
        pub parts: Vec<Part>,
    }
    cache {
        /// Sorted. The length comes first because it tells most ids apart at less cost.
ids: OnceCell<Vec<(usize, &'static str, Slot)>>,
        reported: RefCell<BTreeSet<(usize, Mistake)>>,
    }
}

record! {
    struct Declaration {
        pub id: Option<Word>,
        /// The part that builds the object.
        pub part: usize,
        /// Whether its class is one of GTK's own, or libadwaita's.
        pub is_catalogued: bool,
    }
}

record! {
    /// A property whose text is the id of an object.
    struct Reference {
        pub owner: Slot,
        pub property: Word,
        /// The owner, or the outermost object around it.
        pub top_level: Slot,
    }
}

record! {
    struct Part {
        /// The widget that a lazy part fills.
        pub container: Option<Slot>,
        /// Makes the objects. Runs no callback.
        pub build: Vec<Step>,
        /// Relates them: bindings, signals and custom tags.
        pub finish: Vec<Step>,
    }
}

impl Program {
    /// A NUL and a slot, which no id can be, stands for that slot.
    pub fn slot(&self, id: &str) -> Option<Slot> {
        if let Some(slot) = id.strip_prefix(names::UNNAMED) {
            return slot.parse().ok().filter(|&slot| slot < self.objects.len());
        }
        let ids = self.ids.get_or_init(|| self.sorted_ids());
        let found = ids.binary_search_by(|it| (it.0, it.1).cmp(&(id.len(), id)));
        let declared = || {
            self.objects
                .iter()
                .filter_map(|it| Some((it.id?.as_str(), it.id?)))
        };
        match found {
            Ok(index) => Some(ids[index].2),
            Err(_) => self.slot(names::find(id, declared)?),
        }
    }

    /// Of two objects with one id, the later has it.
    fn sorted_ids(&self) -> Vec<(usize, &'static str, Slot)> {
        let objects = self.objects.iter().enumerate().rev();
        let ids = objects.filter_map(|(slot, it)| Some((it.id?.len(), it.id?.as_str(), slot)));
        let mut ids: Vec<_> = ids.collect();
        ids.sort_by_key(|it| (it.0, it.1));
        ids.dedup_by_key(|it| it.1);
        ids
    }

    /// Logs a mistake, once: a row's layout may be inflated thousands of times.
    pub fn report(&self, line: usize, mistake: Mistake) {
        if mistake.is_empty() {
            return;
        }
        let message = format!("{}:{line}: {mistake}", self.path);
        let is_new = self.reported.borrow_mut().insert((line, mistake));
        if is_new {
            glib::g_critical!(LOG_DOMAIN, "{message}");
        }
    }
}
