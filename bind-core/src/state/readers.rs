//! The nodes that have read one node.

use std::{
    collections::BTreeMap,
    rc::{Rc, Weak},
};

use super::node::Node;

/// Most nodes have one reader, which needs no map. Some have one in each of thousands of views,
/// which must each be able to leave quickly.
#[derive(Default)]
pub(super) struct Readers {
    first: Option<(u64, Weak<Node>)>,
    others: BTreeMap<u64, Weak<Node>>,
}

impl Readers {
    pub fn contains(&self, id: u64) -> bool {
        self.first.as_ref().is_some_and(|it| it.0 == id) || self.others.contains_key(&id)
    }

    /// Returns false if `reader` is among them already.
    pub fn insert(&mut self, reader: &Rc<Node>) -> bool {
        if self.contains(reader.id) {
            return false;
        }
        let displaced = self.first.replace((reader.id, Rc::downgrade(reader)));
        self.others.extend(displaced);
        true
    }

    pub fn remove(&mut self, id: u64) {
        if self.first.take_if(|it| it.0 == id).is_none() {
            self.others.remove(&id);
        }
    }

    #[inline]
    pub fn for_each(&self, visit: impl Fn(&Rc<Node>)) {
        let visit = |reader: &Weak<Node>| _ = reader.upgrade().inspect(&visit);
        self.first.iter().for_each(|it| visit(&it.1));
        if !self.others.is_empty() {
            self.for_others(&visit);
        }
    }

    #[inline(never)]
    fn for_others(&self, visit: &dyn Fn(&Weak<Node>)) {
        self.others.values().for_each(visit);
    }
}
