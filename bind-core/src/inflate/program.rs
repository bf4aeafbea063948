//! A layout's table, with what its inflations have learnt so far.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use bind_table::{ObjectId, Table, names};
use gtk::glib;

use super::mistake::Mistake;
use super::raw::Arguments;
use crate::base::LOG_DOMAIN;

pub(super) struct Program {
    pub table: Table,
    /// For each part, one for each step.
    pub caches: Vec<Vec<Cache>>,
    /// The objects that have an id, in the order of [`sort_key`].
    named: Vec<ObjectId>,
    reported: RefCell<HashSet<(usize, Mistake)>>,
}

/// What a step that sets properties has looked up.
#[derive(Clone, Default)]
pub(super) struct Cache {
    pub class: OnceCell<glib::Type>,
    /// Most layouts are inflated once, so values are kept only from the second time.
    pub has_run: Cell<bool>,
    /// Each property and its value, if every instance can have the same one.
    pub shared: OnceCell<Vec<OnceCell<(glib::ParamSpec, glib::Value)>>>,
    /// All of them, if that holds for each.
    pub constant: OnceCell<Rc<Gathered>>,
}

/// The properties of one step.
#[derive(Default)]
pub(super) struct Gathered {
    pub at_construction: Arguments,
    pub rest: Arguments,
    /// Those whose value is an object further down, each with its line.
    pub delayed: Vec<(usize, glib::ParamSpec, ObjectId)>,
}

impl Program {
    pub fn new(table: &'static str) -> Self {
        Self::of(Table::decode(table).expect("the macros and this crate are released together"))
    }

    pub fn of(table: Table) -> Self {
        // Of two objects with one id, the later has it.
        let key = |it: &ObjectId| table.objects[it.0].id.as_deref().map(sort_key);
        let objects = (0..table.objects.len()).map(ObjectId);
        let mut named = Vec::from_iter(objects.filter(|it| key(it).is_some()));
        named.sort_unstable_by_key(|it| (key(it), std::cmp::Reverse(*it)));
        named.dedup_by_key(|it| key(it));
        let caches = table
            .parts
            .iter()
            .map(|part| vec![Cache::default(); part.steps.len()]);
        Self {
            caches: caches.collect(),
            table,
            named,
            reported: RefCell::default(),
        }
    }

    /// The object that Rust code means by `name`.
    pub fn find(&self, name: &str) -> Option<ObjectId> {
        if let Some(index) = name.strip_prefix(names::UNNAMED) {
            let index = index.parse().ok();
            return index
                .filter(|&it| it < self.table.objects.len())
                .map(ObjectId);
        }
        let ids = || self.table.objects.iter().flat_map(|it| it.id.as_deref());
        let key = |&it: &ObjectId| self.id(it).map(sort_key);
        match self.named.binary_search_by_key(&Some(sort_key(name)), key) {
            Ok(index) => Some(self.named[index]),
            Err(_) => self.find(names::find(name, || ids().zip(ids()))?),
        }
    }

    pub fn id(&self, object: ObjectId) -> Option<&str> {
        self.table.objects[object.0].id.as_deref()
    }

    pub fn part_of(&self, object: ObjectId) -> usize {
        self.table.objects[object.0].part
    }

    /// Logs a mistake, once: a row's layout may be inflated thousands of times.
    pub fn report(&self, line: usize, mistake: Mistake) {
        let message = format!("{}:{line}: {mistake}", self.table.path);
        if !mistake.is_empty() && self.reported.borrow_mut().insert((line, mistake)) {
            glib::g_critical!(LOG_DOMAIN, "{message}");
        }
    }
}

/// The length comes first because it tells most ids apart at less cost.
fn sort_key(id: &str) -> (usize, &str) {
    (id.len(), id)
}
