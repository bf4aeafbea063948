//! Does a rehearsed edit to a living instance.

use std::collections::BTreeSet;

use bind_table::ObjectId;
use gtk::{glib, prelude::*};

use super::apply::Applying;
use super::compare::{Numbers, Seen, read};
use super::continuity::{Continuity, suspend_breakpoints};
use super::correction::Correction;
use super::difference::{Edit, Target};
use super::living::{Living, Owned};
use super::redraw::redraw;
use crate::inflate::pass::Pass;

pub(super) fn patch(living: &Living, edit: &Edit, bound: &BTreeSet<Target>) {
    let (old, new) = (edit.old, edit.new);
    // The parts that the edit does not reach are the same in the old table, and go on waiting.
    let named = edit.changed().flat_map(|it| it.mentions.iter().copied());
    let named = named
        .chain(edit.corrections.iter().map(|it| it.0))
        .chain(given(edit).copied());

    let named: BTreeSet<_> = named.chain(edit.orders.iter().map(|it| it.0)).collect();
    named.iter().for_each(|&it| living.build_parts_at(it));

    let program = new.program();
    let mut objects = living.objects(program.table.objects.len());
    let gone = (0..objects.len()).filter(|&it| !old.has(ObjectId(it)));
    gone.for_each(|it| objects[it] = None);
    let mut continuity = Continuity::of(edit, &objects);
    suspend_breakpoints(edit, &objects, &named);
    let set_by_code = set_by_code(edit, &objects);
    let newly_bound = Vec::from_iter(
        edit.taken()
            .filter(|it| it.is_binding())
            .filter_map(|it| it.target()),
    );
    for target in set_by_code.iter().filter(|it| !newly_bound.contains(it)) {
        objects[target.0.0]
            .as_ref()
            .inspect(|it| continuity.keep_property(it, &target.1));
    }
    let revived = revived(edit, &objects);

    let mut pass = Pass::new(&program, 0, objects, living.scope.as_ref());
    pass.ties = living.ties.clone();
    let mut applying = Applying::new(edit, pass);
    applying.left_alone = &set_by_code | bound;
    applying.revived.clone_from(&revived);
    applying.run();
    continuity.restore();
    redraw(edit, &applying.pass);

    let mut objects = std::mem::take(&mut applying.pass.objects);
    let removed = old.objects().filter(|&it| !new.has(it));
    let removed = Vec::from_iter(removed.filter_map(|it| objects[it.0].take().map(Owned)));
    let mut added = living.added.take();
    added.retain(|it| !removed.iter().any(|gone| gone.0 == it.0));
    let is_added = |it: &&ObjectId| {
        (!old.table.top_level.contains(it) || revived.contains(it)) && Some(**it) != new.top()
    };
    let top_level = new.table.top_level.iter().filter(is_added);
    added.extend(top_level.filter_map(|it| objects[it.0].clone().map(Owned)));
    living.added.replace(added);
    living.remember(&objects);
}

/// The properties that do not have the value that the old layout gave them.
fn set_by_code(edit: &Edit, objects: &[Option<glib::Object>]) -> BTreeSet<Target> {
    let numbers = Numbers::of(objects);
    let differs = |(target, untouched): (&Target, _)| {
        let object = objects[target.0.0].as_ref()?;
        let property = object
            .find_property(&target.1)
            .filter(|it| it.flags().contains(glib::ParamFlags::READABLE))?;
        // GTK works out the `position` of a paned by itself, until `position-set` is true.
        let flag = object.find_property(&format!("{}-set", target.1));
        let is_gtks = flag.is_some_and(|it| read(object, &it).get() == Ok(false));
        (!is_gtks
            && !numbers
                .see(read(object, &property))
                .is(untouched, &property))
        .then(|| target.clone())
    };
    edit.untouched_values.iter().filter_map(differs).collect()
}

/// An object that nothing uses is freed, such as a template's spare menu. An edit may begin to use it.
fn revived(edit: &Edit, objects: &[Option<glib::Object>]) -> BTreeSet<ObjectId> {
    let new = edit.new;
    let mut needed = Vec::from_iter(
        edit.taken()
            .flat_map(|it| &it.mentions[1..])
            .chain(given(edit)),
    );
    let mut revived = BTreeSet::new();
    while let Some(&object) = needed.pop() {
        if edit.keeps(object) && objects[object.0].is_none() && revived.insert(object) {
            needed.extend(new.atoms_of(object).flat_map(|it| &it.1.mentions[1..]));
        }
    }
    revived
}

/// The objects that corrections give to properties.
fn given<'a>(edit: &'a Edit) -> impl Iterator<Item = &'a ObjectId> {
    edit.corrections.iter().filter_map(|it| match &it.1 {
        Correction::Property(_, Seen::Declared(object)) => Some(object),
        _ => None,
    })
}
