//! Decides which objects of two tables are the same.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bind_table::{Action, ObjectId};

use super::refusal::{Obstacle, Refusal};
use super::script::Script;

pub(super) struct Pairs {
    /// For each object of the new table, its old self.
    old_of: Vec<Option<ObjectId>>,
    is_taken: Vec<bool>,
    /// The old objects that code reaches without an id.
    pinned: HashSet<ObjectId>,
}

/// Where the old self of an object without an id is looked for.
#[derive(Clone, Copy, PartialEq)]
enum Among {
    Siblings,
    All,
}

/// The surest comes first. Each has the share of their contents that two objects must have in common.
const SEARCHES: [(Among, f64); 5] = [
    (Among::Siblings, 1.0),
    (Among::All, 1.0),
    (Among::Siblings, 0.3),
    (Among::All, 0.3),
    (Among::Siblings, 0.0),
];

pub(super) fn pair(
    old: &Script,
    new: &Script,
    unnamed: &[(usize, usize)],
) -> Result<Pairs, Refusal> {
    let mut pairs = Pairs {
        old_of: vec![None; new.table.objects.len()],
        is_taken: vec![false; old.table.objects.len()],
        pinned: HashSet::new(),
    };
    let unnamed = unnamed
        .iter()
        .map(|&(old, new)| (Some(ObjectId(old)), Some(ObjectId(new))));
    let tops = [
        (old.table.root, new.table.root),
        (old.table.template, new.table.template),
    ];
    for (before, after) in tops
        .into_iter()
        .chain(unnamed)
        .filter(|it| *it != (None, None))
    {
        let origins = (before.and_then(|it| old.node(it))).zip(after.and_then(|it| new.node(it)));
        match (before.zip(after), origins) {
            (Some((before, after)), Some((a, b)))
                if a.origin == b.origin && pairs.may_join(before, after) =>
            {
                pairs.join(before, after);
                pairs.pinned.insert(before);
            }
            _ => {
                return Err(Refusal {
                    kind: "another root",
                    line: origins.map_or(0, |it| it.1.line),
                    message: "the root, or an object with a `<signal>`, has become another object"
                        .into(),
                });
            }
        }
    }
    let name =
        |script: &'_ Script, it| Some((script.id(it)?.to_owned(), script.node(it)?.origin.clone()));
    let named: HashMap<_, _> = old
        .objects()
        .filter_map(|it| Some((name(old, it)?, it)))
        .collect();
    for after in new.objects() {
        match name(new, after).and_then(|it| named.get(&it)) {
            Some(&before) if pairs.may_join(before, after) => pairs.join(before, after),
            // An id has moved to or from an object that is paired already.
            Some(_) => {
                return Err(
                    Obstacle::new(after, "another root", "has become another object")
                        .refusal(new, new),
                );
            }
            None => {}
        }
    }
    let contents = (contents(old), contents(new));
    while SEARCHES
        .iter()
        .any(|&search| pairs.search(search, old, new, &contents))
    {}
    for after in new.objects().filter(|&it| new.is_internal(it)) {
        if let Some(before) = pairs.old_of[after.0]
            && pairs.old_of[new.owner_of_internal(after).0] != Some(old.owner_of_internal(before))
        {
            if new.id(after).is_some() || pairs.pinned.contains(&before) {
                return Err(Obstacle::new(
                    after,
                    "internal child",
                    "belongs to another object now",
                )
                .refusal(new, new));
            }
            pairs.old_of[after.0] = None;
        }
    }
    Ok(pairs)
}

/// For each object, a sorted hash of each atom and id in it.
fn contents(script: &Script) -> Vec<Vec<u64>> {
    let hash = |text: &str| BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    let mut all = vec![Vec::new(); script.table.objects.len()];
    for object in script.objects() {
        let atoms = script.atoms_of(object).map(|it| it.1);
        let telling =
            atoms.filter(|it| !matches!(it.step.action, Action::End | Action::Add { .. }));
        let own = Vec::from_iter(
            telling
                .map(|it| &*it.shape)
                .chain(script.id(object))
                .map(hash),
        );
        script
            .outwards(object)
            .for_each(|it| all[it.0].extend(&own));
    }
    all.iter_mut().for_each(|it| it.sort_unstable());
    all
}

/// The share that two sorted lists have in common. One entry is the class, and does not count.
fn likeness(a: &[u64], b: &[u64]) -> f64 {
    if a == b {
        return 1.0;
    }
    let (mut i, mut j, mut shared) = (0, 0, 0);
    while i < a.len() && j < b.len() {
        shared += usize::from(a[i] == b[j]);
        (i, j) = (i + usize::from(a[i] <= b[j]), j + usize::from(a[i] >= b[j]));
    }
    shared.saturating_sub(1) as f64 / ((a.len() + b.len() - shared).max(2) - 1) as f64
}

impl Pairs {
    fn may_join(&self, before: ObjectId, after: ObjectId) -> bool {
        self.old_of[after.0].map_or(!self.is_taken[before.0], |it| it == before)
    }

    fn join(&mut self, before: ObjectId, after: ObjectId) {
        self.old_of[after.0] = Some(before);
        self.is_taken[before.0] = true;
    }

    /// Returns whether it has found a pair. Among all objects it takes only one, whose children are
    /// then better looked for as siblings.
    fn search(
        &mut self,
        (among, least): (Among, f64),
        old: &Script,
        new: &Script,
        contents: &(Vec<Vec<u64>>, Vec<Vec<u64>>),
    ) -> bool {
        let free = Vec::from_iter(old.objects().filter(|it| !self.is_taken[it.0]));
        let mut found = Vec::new();
        for after in new.objects().filter(|it| self.old_of[it.0].is_none()) {
            let parent = new.parent(after).map(|it| self.old_of[it.0]);
            for &before in &free {
                if (among == Among::All || old.parent(before).map(Some) == parent)
                    && old.node(before).map(|it| &it.origin) == new.node(after).map(|it| &it.origin)
                {
                    let likeness = likeness(&contents.0[before.0], &contents.1[after.0]);
                    let line = old.node(before).map(|it| it.line);
                    found.extend((likeness >= least).then_some((likeness, after, line, before)));
                }
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
        found.truncate(if among == Among::All { 1 } else { usize::MAX });
        for &(_, after, _, before) in &found {
            if self.may_join(before, after) {
                self.join(before, after);
            }
        }
        !found.is_empty()
    }

    /// The number of each object of the new table, and then the first number that is still unused.
    pub fn numbers(&self) -> Vec<ObjectId> {
        let mut unused = (self.is_taken.len()..).map(ObjectId);
        let all = self.old_of.iter().chain([&None]);
        all.filter_map(|it| it.or_else(|| unused.next())).collect()
    }

    /// Whether `object` is paired, and code cannot tell if it is made anew. `new` has the old numbers.
    pub fn may_part(&self, object: ObjectId, old: &Script, new: &Script) -> bool {
        let is_reached =
            |it| self.pinned.contains(&it) || old.id(it).is_some_and(|id| new.id(it) == Some(id));
        let mut made_with_it = old
            .objects()
            .filter(|&it| old.owner_of_internal(it) == object);
        old.has(object) && new.has(object) && !made_with_it.any(is_reached)
    }

    pub fn part(&mut self, object: ObjectId, old: &Script) {
        for paired in &mut self.old_of {
            paired.take_if(|it| old.owner_of_internal(*it) == object);
        }
    }
}
