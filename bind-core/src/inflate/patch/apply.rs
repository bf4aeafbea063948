//! Does an edit to one set of objects, which is a model or a living instance.

use std::collections::BTreeSet;

use bind_layout::buildable::Release;
use bind_table::{AccessibleGroup, Action, Literal, ObjectId, Property, Tag, Value};
use gtk::{gio, glib, prelude::*};

use super::atoms::Atom;
use super::containers::{arrange, parent_of, unset};
use super::difference::{Edit, GROUP, Target, points_at_widget};
use super::numbers::in_step;
use super::raw::{self, Argument};
use super::{hush, lists, model, refusal::Obstacle};
use crate::inflate::{mistake::Mistake, pass::Pass, properties, raw::accessible, types::cast};

pub(super) struct Applying<'a, 'p> {
    edit: &'a Edit<'a>,
    pub pass: Pass<'p>,
    pub is_model: bool,
    /// What code has set, or keeps up to date.
    pub left_alone: BTreeSet<Target>,
    /// Objects that the edit keeps, but that have to be made again.
    pub revived: BTreeSet<ObjectId>,
    /// The children that had left their parents already.
    pub missing: BTreeSet<ObjectId>,
    pub obstacles: Vec<Obstacle>,
}

impl<'a, 'p> Applying<'a, 'p> {
    pub fn new(edit: &'a Edit<'a>, pass: Pass<'p>) -> Self {
        Self {
            edit,
            pass,
            is_model: false,
            left_alone: BTreeSet::new(),
            revived: BTreeSet::new(),
            missing: BTreeSet::new(),
            obstacles: Vec::new(),
        }
    }

    pub fn run(&mut self) {
        let edit = self.edit;
        // No binding or callback sees the objects while they are apart.
        let (ties, rest): (Vec<_>, Vec<_>) = (edit.undone().rev()).partition(|(_, it)| {
            it.is_binding() || matches!(it.step.action, Action::Signal { .. })
        });
        for (index, atom) in ties.into_iter().chain(rest) {
            let result = self.undo(index, atom);
            self.note(atom, result);
        }

        self.forget_old_parents();
        self.pause_markup();
        let is_taken = |(index, atom): &(usize, &Atom)| {
            let is_revived = |object| self.revived.contains(object);
            let has_lost_a_relation = !atom.is_building && atom.mentions.iter().any(is_revived);
            edit.taken.contains(index) || is_revived(&atom.step.object) || has_lost_a_relation
        };
        let taken = edit
            .new
            .atoms
            .iter()
            .enumerate()
            .filter(is_taken)
            .map(|it| it.1);
        // A setter remembers the value that it replaces, so that has to be right by then.
        let (setters, rest): (Vec<_>, Vec<_>) =
            taken.partition(|it| matches!(it.step.action, Action::Tag(Tag::Setter { .. })));
        let (building, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(|it| it.is_building);
        self.refill_lists();
        self.take_all(&building);
        self.arrange();
        self.take_all(&rest);
        for (object, correction) in &edit.corrections {
            if !self.left_alone.contains(&(*object, correction.name())) {
                self.pass
                    .get(*object)
                    .map(|it| correction.apply(it, &self.pass.objects));
            }
        }
        self.take_all(&setters);
    }

    fn is_new(&self, object: ObjectId) -> bool {
        !self.edit.old.has(object) || self.revived.contains(&object)
    }

    fn is_left_alone(&self, atom: &Atom) -> bool {
        let target = match &atom.step.action {
            Action::Tag(Tag::Style(classes)) => Some((
                atom.step.object,
                format!(".{}", classes[0].replace('_', "-")),
            )),
            _ => atom.target().filter(|_| !atom.is_binding()),
        };
        target.is_some_and(|it| self.left_alone.contains(&it))
    }

    /// A model cannot do all that the classes it stands in for can.
    fn note(&mut self, atom: &Atom, result: Result<(), Mistake>) {
        let (old, new) = (self.edit.old, self.edit.new);
        let has_stand_in =
            |&it: &ObjectId| model::has_stand_in(it, old) || model::has_stand_in(it, new);
        let may_differ = || {
            given_objects(atom).iter().any(has_stand_in)
                && !matches!(atom.step.action, Action::Add { .. } | Action::Parse(_))
                || matches!(atom.step.action, Action::Watch { .. })
                    && new.table.template.iter().any(has_stand_in)
        };
        if let Some(mistake) = hush::complaint()
            .or(result.err())
            .filter(|_| self.is_model && !may_differ())
        {
            let kept = atom
                .mentions
                .iter()
                .copied()
                .find(|&it| self.edit.keeps(it));
            let problem = format!("cannot follow this edit: {mistake}");
            self.obstacles.push(Obstacle::new(
                kept.unwrap_or(atom.step.object),
                "step fails",
                problem,
            ));
        }
    }

    /// Properties, classes and cells need no undoing: corrections see to them.
    fn undo(&mut self, index: usize, atom: &Atom) -> Result<(), Mistake> {
        let (edit, action) = (self.edit, &atom.step.action);
        let Some(object) = self
            .pass
            .get(atom.step.object)
            .filter(|_| !self.is_left_alone(atom))
        else {
            return Ok(());
        };
        let stays = edit.keeps(atom.step.object) || edit.old.is_internal(atom.step.object);
        match action {
            Action::Bind { .. } | Action::Watch { .. } | Action::Signal { .. } => {
                self.pass.ties.end(object, action)
            }
            &Action::Add { child, .. } => {
                if let (Some(place), Some(inner)) = (edit.places.get(&index), self.pass.get(child))
                    && (stays
                        || edit.keeps(child)
                        || matches!(place.release, Release::RemovePage(_)))
                    && !place.release(object, inner)?
                {
                    self.missing.insert(child);
                }
            }

            Action::Set(_) if atom.target().is_some_and(|it| it.1 == GROUP) => {
                if let Some(group) = object
                    .find_property(GROUP)
                    .filter(|it| it.value_type().is_a(gtk::Widget::static_type()))
                {
                    raw::set_property(object, &group, &glib::Value::from_type(group.value_type()));
                }
            }
            Action::Set(properties) if !atom.is_batch() => {
                let value = match properties[0].value {
                    Value::Object(value) => Some(value),
                    Value::Literal { named, .. } => named.filter(|it| {
                        points_at_widget(atom) || edit.old.table.top_level.contains(it)
                    }),
                    Value::Expression(_) => None,
                };
                let value = value
                    .filter(|&it| stays || edit.keeps(it))
                    .and_then(|it| self.pass.get(it));
                // A widget that gives up a menu must not follow the changes to it.
                value
                    .filter(|it| it.is::<gtk::Widget>() || it.is::<gio::MenuModel>())
                    .map(|it| unset(object, &properties[0].name, it));
            }
            Action::Tag(Tag::Member(widget)) => {
                let group: &gtk::SizeGroup = cast(object)?;
                let member = group
                    .widgets()
                    .into_iter()
                    .find(|it| Some(it.upcast_ref()) == self.pass.get(*widget));
                member.inspect(|it| group.remove_widget(it));
            }
            _ if !stays => {}
            Action::Tag(Tag::Accessible { group, number, .. }) => {
                accessible::update(cast(object)?, group, *number, None)
            }
            Action::Tag(Tag::Relation { number, .. }) => {
                accessible::update(cast(object)?, &AccessibleGroup::Relation, *number, None)
            }
            Action::Tag(Tag::Mark { .. }) => cast::<gtk::Scale>(object)?.clear_marks(),
            Action::Tag(Tag::Response { prefix, id, .. }) => raw::call(
                &format!("{prefix}_remove_response"),
                object,
                Argument::Text(id),
            )?,
            _ => {}
        }
        Ok(())
    }

    /// A widget that has left an insensitive parent would stay insensitive.
    fn forget_old_parents(&self) {
        let named = self.edit.undone().flat_map(|it| &it.1.mentions[1..]);
        let widgets = named.filter_map(|&it| self.pass.get(it)?.downcast_ref::<gtk::Widget>());
        for widget in
            widgets.filter(|it| parent_of(it).is_none() && it.get_sensitive() && !it.is_sensitive())
        {
            widget.set_sensitive(false);
            widget.set_sensitive(true);
        }
    }

    /// An old text must not be read as markup, nor a new one. A correction turns it on again.
    fn pause_markup(&self) {
        for atom in self
            .edit
            .changed()
            .filter(|it| switches_markup(it) && !self.is_left_alone(it))
        {
            if let (Some(object), Some(given)) = (self.pass.get(atom.step.object), atom.property())
                && let Some(switch) = object.find_property(&given.name)
            {
                raw::set_property(object, &switch, &false.to_value());
            }
        }
    }

    fn refill_lists(&mut self) {
        let edit = self.edit;
        let mut done = BTreeSet::new();
        for atom in edit.changed().filter(|it| is_list(it)) {
            let position = atom.step.object;
            if let Some(list) = self
                .pass
                .get(position)
                .cloned()
                .filter(|_| edit.keeps(position) && done.insert(position))
            {
                let result = lists::refill(position, &list, (edit.old, edit.new), &mut self.pass);
                self.note(atom, result);
            }
        }
    }

    fn take_all(&mut self, atoms: &[&Atom]) {
        for atom in atoms {
            let result = self.take(atom);
            self.note(atom, result);
        }
        properties::set_delayed(&mut self.pass);
        if let Some(last) = atoms.last() {
            self.note(last, Ok(()));
        }
    }

    fn take(&mut self, atom: &Atom) -> Result<(), Mistake> {
        let is_done = match self.is_new(atom.step.object) {
            true => atom.is_repeat,
            false => {
                atom.is_batch()
                    || is_list(atom)
                    || switches_markup(atom)
                    || self.is_left_alone(atom)
            }
        };
        let is_elsewhere = |child| {
            let widget = self.pass.get(child).and_then(Cast::downcast_ref);
            let is_taken_by_code =
                self.missing.contains(&child) && !self.edit.displaced.contains(&child);
            !self.is_model && (is_taken_by_code || widget.and_then(parent_of).is_some())
        };
        if is_done || matches!(atom.step.action, Action::Add { child, .. } if is_elsewhere(child)) {
            return Ok(());
        }
        let step = match self.is_model {
            true => model::step_for_model(atom, self.edit.new),
            false => Some(atom.step.clone()),
        };
        step.map_or(Ok(()), |step| model::take(&step, atom, &mut self.pass))
    }

    fn arrange(&self) {
        let added = self
            .edit
            .taken()
            .filter(|it| matches!(it.step.action, Action::Add { .. }));
        let added: BTreeSet<_> = added.map(|it| it.mentions[1]).collect();
        for (parent, children) in &self.edit.orders {
            let widget = |it: &ObjectId| {
                Some((
                    self.pass.get(*it)?.downcast_ref::<gtk::Widget>()?.clone(),
                    added.contains(it),
                ))
            };
            let children = Vec::from_iter(children.iter().filter_map(widget));
            self.pass
                .get(*parent)
                .inspect(|it: &&glib::Object| arrange(it, &children));
        }
    }
}

/// The objects that a step gives to several properties at once are not among its atom's mentions.
fn given_objects(atom: &Atom) -> Vec<ObjectId> {
    let mut found = Vec::new();
    in_step(&mut atom.step.clone(), &mut |it| found.push(*it));
    found
}

fn switches_markup(atom: &Atom) -> bool {
    let is_flag = |it: &Property| {
        matches!(
            it.value,
            Value::Literal {
                value: Literal::Bool(_),
                ..
            }
        )
    };
    atom.property()
        .is_some_and(|it| is_flag(it) && it.name.replace('_', "-").ends_with("use-markup"))
}

fn is_list(atom: &Atom) -> bool {
    matches!(
        atom.step.action,
        Action::Menu(_) | Action::Tag(Tag::Items(_))
    )
}
