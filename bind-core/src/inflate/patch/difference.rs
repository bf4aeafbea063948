//! Which atoms an edit undoes and takes.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use bind_layout::buildable::Release;
use bind_table::{Action, ObjectId, Tag};
use gtk::prelude::*;

use super::atoms::Atom;
use super::compare::Seen;
use super::containers::{Place, arranger, carrier, children_of};
use super::correction::Correction;
use super::model::Model;
use super::script::Script;

/// A button has to leave its group before it joins one, and cannot be asked which it is in.
pub(super) const GROUP: &str = "group";

/// A property or `.class` of an object.
pub(super) type Target = (ObjectId, String);

pub(super) struct Edit<'a> {
    pub old: &'a Script,
    pub new: &'a Script,
    /// Positions among the old atoms.
    pub undone: BTreeSet<usize>,
    /// Positions among the new atoms.
    pub taken: BTreeSet<usize>,
    /// For each old atom that adds a child.
    pub places: HashMap<usize, Place>,
    /// Parents, each with children that have to be put in this order.
    pub orders: Vec<(ObjectId, Vec<ObjectId>)>,
    /// The objects whose own atoms differ, if only in their order.
    pub touched: BTreeSet<ObjectId>,
    /// The children that the old layout itself has put out of their places, by filling those again.
    pub displaced: BTreeSet<ObjectId>,
    pub corrections: Vec<(ObjectId, Correction)>,
    /// What the old layout leaves in the properties that the edit sets. Any other value is the code's.
    pub untouched_values: BTreeMap<Target, Seen>,
}

impl<'a> Edit<'a> {
    /// `before` and `after` are fresh models of the two scripts.
    pub fn between(
        (old, before): (&'a Script, &Model),
        (new, after): (&'a Script, &Model),
    ) -> Self {
        let mut edit = Self {
            old,
            new,
            undone: lacking(old, new),
            taken: lacking(new, old),
            places: places(old, before),
            orders: Vec::new(),
            touched: BTreeSet::new(),
            displaced: BTreeSet::new(),
            corrections: Vec::new(),
            untouched_values: BTreeMap::new(),
        };
        let new_places = places(new, after);
        for object in new.objects() {
            let own = |script: &'a Script| {
                script
                    .atoms_of(object)
                    .map(|(_, it)| (it.key(), it.is_repeat))
            };
            if old.id(object) != new.id(object) || !own(old).eq(own(new)) {
                edit.touched.insert(object);
            }
            if old.has(object) && edit.touched.contains(&object) {
                edit.order_children(object, after, &new_places);
                edit.redo_together(object, |it| matches!(it, Action::Tag(Tag::Mark { .. })));
                edit.redo_together(object, |it| matches!(it, Action::Tag(Tag::Response { .. })));
                edit.redo_together(object, |it| matches!(it, Action::Tag(Tag::Items(_))));
                edit.redo_together(object, |it| {
                    matches!(
                        it,
                        Action::Tag(Tag::Accessible { .. } | Tag::Relation { .. })
                    )
                });
                edit.redo_together(object, |it| matches!(it, Action::Tag(Tag::Member(_))));
            }
        }
        edit.redo_what_depends();
        edit
    }

    pub fn keeps(&self, object: ObjectId) -> bool {
        self.old.has(object) && self.new.has(object)
    }

    pub fn undone(&self) -> impl DoubleEndedIterator<Item = (usize, &'a Atom)> {
        self.undone.iter().map(|&it| (it, &self.old.atoms[it]))
    }

    pub fn taken(&self) -> impl Iterator<Item = &'a Atom> {
        self.taken.iter().map(|&it| &self.new.atoms[it])
    }

    pub fn changed(&self) -> impl Iterator<Item = &'a Atom> {
        self.undone().map(|it| it.1).chain(self.taken())
    }

    /// Undoes and takes all the atoms that `is_one` picks.
    fn redo(&mut self, is_one: impl Fn(&Atom) -> bool) {
        for (script, set) in [(self.old, &mut self.undone), (self.new, &mut self.taken)] {
            set.extend((0..script.atoms.len()).filter(|&it| is_one(&script.atoms[it])));
        }
    }

    /// For tags whose order counts.
    fn redo_together(&mut self, object: ObjectId, is_one: fn(&Action) -> bool) {
        if !keys(self.old, object, is_one).eq(keys(self.new, object, is_one)) {
            self.redo(|it| it.step.object == object && is_one(&it.step.action));
        }
    }

    /// A binding overrides a property's value, a setter remembers it, and a child that is added
    /// again has lost its cell.
    fn redo_what_depends(&mut self) {
        let targets: BTreeSet<_> = self.changed().filter_map(Atom::target).collect();
        let added = self
            .taken()
            .filter(|it| matches!(it.step.action, Action::Add { .. }));
        let added: BTreeSet<_> = added.map(|it| it.mentions[1]).collect();
        let (old, new) = (self.old, self.new);
        let has_moved = |it| {
            !old.outwards(it).eq(new.outwards(it)) || new.outwards(it).any(|it| added.contains(&it))
        };
        let regroups = targets.iter().any(|it| it.1 == GROUP);
        self.redo(|atom| match &atom.step.action {
            Action::Set(_) if regroups && atom.target().is_some_and(|it| it.1 == GROUP) => true,
            Action::Tag(Tag::Setter { target, property }) => {
                targets.contains(&(*target, property.name.replace('_', "-")))
            }
            Action::Set(_) if points_at_widget(atom) => {
                atom.mentions[1..].iter().any(|&it| has_moved(it))
            }
            Action::Tag(Tag::Layout(_)) => added.contains(&atom.step.object),
            _ => atom.is_binding() && atom.target().is_some_and(|it| targets.contains(&it)),
        });
    }

    /// Where GTK cannot move a child, all from the first one that is out of place are added again.
    fn order_children(
        &mut self,
        parent: ObjectId,
        after: &Model,
        new_places: &HashMap<usize, Place>,
    ) {
        let is_add = |it: &Action| matches!(it, Action::Add { .. });
        if keys(self.old, parent, is_add).eq(keys(self.new, parent, is_add)) {
            return;
        }
        let (old, new) = (self.old, self.new);
        let in_row = |script: &'a Script, places: &HashMap<usize, Place>| {
            let all = script
                .atoms_of(parent)
                .filter_map(|(index, it)| Some((index, it, *places.get(&index)?)));
            Vec::from_iter(all.filter(|it| it.2.fills.len() != 1))
        };
        let (mut before, mut wanted) = (in_row(old, &self.places), in_row(new, new_places));

        let mut holders: Vec<(gtk::Widget, Vec<(usize, ObjectId)>)> = Vec::new();
        for child in wanted
            .iter()
            .filter(|it| it.2.fills.is_empty())
            .map(|it| it.1.mentions[1])
        {
            if let (Some(widget), Some(parent)) = (
                after.get(child).and_then(Cast::downcast_ref),
                after.get(parent),
            ) && let carrier = carrier(widget, parent)
                && let Some(holder) = arranger(&carrier)
            {
                let entry = (
                    children_of(&holder).take_while(|it| *it != carrier).count(),
                    child,
                );
                match holders.iter_mut().find(|it| it.0 == holder) {
                    Some(found) => found.1.push(entry),
                    None => holders.push((holder, vec![entry])),
                }
            }
        }
        for (_, mut children) in holders {
            children.sort();
            let children = Vec::from_iter(children.into_iter().map(|it| it.1));
            before.retain(|it| !children.contains(&it.1.mentions[1]));
            wanted.retain(|it| !children.contains(&it.1.mentions[1]));
            self.orders.push((parent, children));
        }

        let is_tab = |it: &(usize, &Atom, Place)| it.2.release == Release::WithPrevious;
        if !before.iter().chain(&wanted).any(is_tab) {
            // Those that share a few places move up.
            before.retain(|it| !self.undone.contains(&it.0) || !it.2.fills.is_empty());
        }
        for are_controllers in [false, true] {
            let pick = |all: &[(usize, &'a Atom, Place)], script: &Script| {
                let is_controller = |it| {
                    script
                        .class(it)
                        .is_some_and(|it| it.is_a(gtk::EventController::static_type()))
                };
                Vec::from_iter(
                    all.iter()
                        .copied()
                        .filter(|it| is_controller(it.1.mentions[1]) == are_controllers),
                )
            };
            let (before, wanted) = (pick(&before, old), pick(&wanted, new));
            let mut kept = before
                .iter()
                .zip(&wanted)
                .take_while(|(a, b)| a.1.key() == b.1.key())
                .count();
            while kept > 0
                && [&before, &wanted]
                    .iter()
                    .any(|it| it.get(kept).is_some_and(is_tab))
            {
                kept -= 1;
            }
            self.undone.extend(before[kept..].iter().map(|it| it.0));
            self.taken.extend(wanted[kept..].iter().map(|it| it.0));
        }
    }
}

/// Whether `atom` sets a property that does not outlast a move of its widget.
pub(super) fn points_at_widget(atom: &Atom) -> bool {
    let names = ["activatable-widget", "default-widget", "mnemonic-widget"];
    !atom.is_binding() && atom.target().is_some_and(|it| names.contains(&&*it.1))
}

fn keys(
    script: &Script,
    object: ObjectId,
    is_one: fn(&Action) -> bool,
) -> impl Iterator<Item = (&str, &[ObjectId])> {
    let atoms = script.atoms_of(object).map(|it| it.1);
    atoms
        .filter(move |it| is_one(&it.step.action))
        .map(Atom::key)
}

/// The atoms of `script` that `other` lacks.
fn lacking(script: &Script, other: &Script) -> BTreeSet<usize> {
    let mut counts = HashMap::<_, isize>::new();
    other
        .atoms
        .iter()
        .for_each(|it| *counts.entry(it.key()).or_default() += 1);
    let is_lacking = |&index: &usize| {
        let count = counts.entry(script.atoms[index].key()).or_default();
        *count -= 1;
        *count < 0
    };
    (0..script.atoms.len()).filter(is_lacking).collect()
}

fn places(script: &Script, model: &Model) -> HashMap<usize, Place> {
    let class = |it| script.class(it).or_else(|| Some(model.get(it)?.type_()));
    let place = |(index, atom): (usize, &Atom)| match &atom.step.action {
        Action::Add { child, child_type } => Some((
            index,
            Place::of(
                class(atom.step.object)?,
                class(*child)?,
                child_type.as_deref(),
            ),
        )),
        _ => None,
    };
    script.atoms.iter().enumerate().filter_map(place).collect()
}
