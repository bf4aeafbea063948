//! The facts of all files, by name.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use super::{
    File,
    facts::{Definition, Holder, Owner, Receiver, Reference},
};

type ByName<T> = BTreeMap<String, Vec<T>>;

#[derive(Default)]
pub struct Index {
    pub files: BTreeMap<Arc<Path>, Arc<File>>,
    /// Each string that may declare a name, with a file that has it.
    pub mentions: BTreeMap<String, Arc<Path>>,
    /// By their names without the group.
    pub actions: ByName<Definition>,
    /// Whether an action gets a name that the source does not show.
    pub has_unseen_action: bool,
    /// The prefixes given to `insert_action_group`, and whether all their actions are known to be theirs.
    pub groups: BTreeMap<String, bool>,
    pub has_unseen_group: bool,
    /// The name of each struct with an `#[on_action]`, and the group of that.
    pub handled_groups: BTreeSet<(String, String)>,
    passes_actions_on: bool,
    pub holders: BTreeMap<Owner, Holder>,
    references: BTreeMap<Owner, Vec<Reference>>,
    /// The file of each struct whose name no other has.
    structs: BTreeMap<String, Option<Arc<Path>>>,
    /// The names of the types that can be subclassed.
    pub bases: BTreeSet<String>,
    pub exposed: Vec<String>,
    /// The files that give each `NAME`.
    pub classes: ByName<Arc<File>>,
    pub has_unseen_class: bool,
    /// The `NAME`s of the classes whose Rust type has each name.
    wrappers: ByName<String>,
    /// The names of the types that are no such class.
    pub other_types: BTreeSet<String>,
    modules: BTreeSet<String>,
    /// Whether code is brought in from a place that the search may have missed.
    pub has_unseen_code: bool,
}

impl Index {
    /// An editor asks at each use of a macro, and mostly no file has changed.
    pub fn of(files: &[Arc<File>]) -> Arc<Self> {
        static LAST: Mutex<Option<Arc<Index>>> = Mutex::new(None);
        let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let is_current = |index: &Arc<Self>| {
            let has = |file: &Arc<File>| {
                index
                    .files
                    .get(&file.path)
                    .is_some_and(|it| Arc::ptr_eq(it, file))
            };
            index.files.len() == files.len() && files.iter().all(has)
        };
        let known = last().clone().filter(is_current);
        let index = known.unwrap_or_else(|| Arc::new(Self::merged(files)));
        last().insert(index).clone()
    }

    fn merged(files: &[Arc<File>]) -> Self {
        let mut index = Self::default();
        files.iter().for_each(|file| index.add(file));
        let imports = files.iter().flat_map(|it| &it.facts().types.imports);
        let foreign = imports.filter(|(root, _)| root != "bind_core" && !index.is_own_module(root));
        let foreign = Vec::from_iter(foreign.map(|(_, name)| name.clone()));
        index.other_types.extend(foreign);
        for file in files {
            for reference in &file.facts().references {
                if let Some(holder) = index.holder_of(reference, file) {
                    index
                        .references
                        .entry(holder)
                        .or_default()
                        .push(reference.clone());
                }
            }
        }
        index
    }

    fn add(&mut self, file: &Arc<File>) {
        fn push<T: Clone>(map: &mut ByName<T>, name: &str, item: &T) {
            map.entry(name.to_owned()).or_default().push(item.clone());
        }
        let facts = file.facts();
        self.files.insert(file.path.clone(), file.clone());
        let mentions = facts.strings.mentions.iter();
        self.mentions
            .extend(mentions.map(|it| (it.clone(), file.path.clone())));
        for action in &facts.actions.defined {
            push(&mut self.actions, &action.name, action);
            self.handled_groups.extend(action.view_and_group());
        }
        for (group, is_known) in &facts.actions.groups {
            *self.groups.entry(group.clone()).or_insert(true) &= is_known;
        }
        for holder in &facts.holders {
            self.holders.insert(holder.owner(), holder.clone());
        }
        for (name, count) in &facts.types.structs {
            let is_only = *count == 1 && !self.structs.contains_key(name);
            self.structs
                .insert(name.clone(), is_only.then(|| file.path.clone()));
        }
        self.bases.extend(facts.types.bases.iter().cloned());
        self.exposed.extend(facts.exposed.iter().cloned());
        self.passes_actions_on |= facts.actions.passes_actions_on;
        for (class, wrapper) in &facts.types.classes {
            push(&mut self.classes, class, file);
            push(&mut self.wrappers, wrapper, class);
        }
        self.other_types.extend(facts.types.others.iter().cloned());
        self.modules.extend(facts.types.modules.iter().cloned());
        self.has_unseen_action |= facts.actions.has_unseen;
        self.has_unseen_group |= facts.actions.has_unseen_group;
        self.has_unseen_class |= facts.types.has_unseen_class;
        self.has_unseen_code |= facts.has_unseen_code;
    }

    /// The struct that an `impl` is for, unless another has the same name.
    pub fn holder(&self, owner: &Owner) -> Option<&Holder> {
        let own = &self.files.get(&owner.file)?.facts().types.structs;
        match own.get(&owner.name) {
            Some(1) => self.holders.get(owner),
            Some(_) => None,
            None => {
                let file = self.structs.get(&owner.name)?.clone()?;
                self.holders.get(&Owner {
                    file,
                    ..owner.clone()
                })
            }
        }
    }

    pub fn is_only_struct(&self, name: &str) -> bool {
        self.structs.get(name).is_some_and(Option::is_some)
    }

    /// The names that the methods of a struct give to its objects.
    pub fn references(&self, holder: &Holder) -> &[Reference] {
        self.references
            .get(&holder.owner())
            .map_or(&[], Vec::as_slice)
    }

    fn holder_of(&self, reference: &Reference, file: &File) -> Option<Owner> {
        let facts = file.facts();
        match (
            &reference.receiver,
            &facts.holders[..],
            &facts.types.classes[..],
        ) {
            (Receiver::FieldOfImp(_), [imp], [(_, wrapper)]) if imp.is_subclass => {
                (*wrapper == reference.owner.name).then(|| imp.owner())
            }
            (Receiver::FieldOfImp(_), ..) => None,
            _ => Some(self.holder(&reference.owner)?.owner()),
        }
    }

    /// The group that an action is sure to be in.
    pub fn group_of<'a>(&self, action: &'a Definition) -> Option<&'a str> {
        let may_be_moved = action.is_inferred && self.passes_actions_on;
        action.group.as_deref().filter(|_| !may_be_moved)
    }

    /// The `NAME` of the class that a Rust path is sure to stand for.
    pub fn class_of_type(&self, path: &[String]) -> Option<&str> {
        let (name, modules) = path.split_last()?;
        let is_own = modules.first().is_none_or(|it| self.is_own_module(it));
        match &self.wrappers.get(name)?[..] {
            [only] if is_own && !self.other_types.contains(name) => Some(only),
            _ => None,
        }
    }

    fn is_own_module(&self, name: &str) -> bool {
        ["crate", "self", "super"].contains(&name) || self.modules.contains(name)
    }
}
