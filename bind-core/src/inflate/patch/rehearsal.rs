//! Tries an edit on a model, until that is like a model of the new layout.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use bind_table::{Action, ObjectId};
use gtk::{glib, prelude::*};

use super::apply::Applying;
use super::atoms::Atom;
use super::compare::{Comparison, Numbers, Seen, read, readable_properties};
use super::containers::parent_of;
use super::correction::{Correction, is_settable};
use super::difference::{Edit, Target};
use super::hush::{self, Hush};
use super::model::{self, Model};
use super::{refusal::Obstacle, script::Script, unseen};
use crate::inflate::pass::Pass;

/// One correction may call for the next, as `hexpand` does for `hexpand-set`.
const ROUNDS: usize = 4;

/// What a container shows. It may lose that when its children are added again.
const CHOICES: [&str; 3] = ["visible-child", "page", "selected"];

pub(super) fn rehearse<'a>(old: &'a Script, new: &'a Script) -> Result<Edit<'a>, Vec<Obstacle>> {
    let hush = Hush::begin();
    let count = new.table.objects.len();
    let (mut model, fresh) = (Model::of(old, count), Model::of(new, count));
    let mut edit = Edit::between((old, &model), (new, &fresh));
    stop_at(edit.obstacles())?;
    stop_at(unseen::mistakes(&edit))?;
    let suspects = suspects(&edit);
    let before = values(&model, &suspects);
    hush::complaint();

    let program = new.program();
    let mut pass = Pass::new(&program, 0, std::mem::take(&mut model.objects), None);
    pass.ties = model.ties.clone();
    let mut applying = Applying::new(&edit, pass);
    applying.is_model = true;
    applying.run();
    let Applying {
        pass,
        obstacles,
        missing,
        ..
    } = applying;
    edit.displaced = missing;
    model.objects = pass.objects;
    stop_at(obstacles)?;

    // An internal child outlives its declaration.
    for object in old
        .objects()
        .filter(|&it| old.is_internal(it) && !new.has(it))
    {
        model.objects[object.0] = None;
    }
    let mut sides = Comparison::new(Numbers::of(&model.objects), Numbers::of(&fresh.objects));
    let pairs = suspects
        .iter()
        .filter_map(|&it| Some((it, model.get(it)?, fresh.get(it)?)));
    let pairs = Vec::from_iter(pairs);
    for (object, correction) in unseen::after_bindings(&edit, &fresh, &sides.fresh) {
        if succeeds(&correction, object, &model) {
            edit.corrections.push((object, correction));
        }
    }
    for _ in 0..ROUNDS {
        let known = edit.corrections.len();
        for &(object, patched, wanted) in &pairs {
            let mut tried = BTreeSet::new();
            // Each is looked for anew, since the one before may have made it needless.
            while let Some(correction) = (Correction::find(patched, wanted, &sides).into_iter())
                .find(|it| tried.insert(it.name()))
            {
                if succeeds(&correction, object, &model) {
                    edit.corrections.push((object, correction));
                } else if (Correction::find(patched, wanted, &sides).iter())
                    .all(|it| it.name() != correction.name())
                {
                    return Err(vec![cannot_get_back(object, &correction)]);
                }
            }
        }
        if edit.corrections.len() == known {
            break;
        }
    }
    let differences = pairs.iter().filter_map(|&(object, patched, wanted)| {
        let problem = format!(
            "would differ from a new one in its {}",
            sides.difference(patched, wanted)?
        );
        Some(Obstacle::new(object, "not like new", problem))
    });
    stop_at(differences.collect())?;

    edit.corrections.retain(|(object, it)| {
        !unseen::is_hidden(&(*object, it.name()), new)
            && !is_up_to_an_action(it, fresh.get(*object))
    });
    drop((sides, pairs));
    drop(fresh);
    drop(hush);
    add_resets(&mut edit, model)?;
    note_untouched_values(&mut edit, before);
    Ok(edit)
}

/// Finding them runs the application's code, which is not to be hushed.
fn add_resets(edit: &mut Edit, model: Model) -> Result<(), Vec<Obstacle>> {
    let resets = unseen::resets(edit);
    let _hush = Hush::begin();
    // It is to be freed while the hush lasts.
    let model = model;
    for (object, reset) in resets {
        model.get(object).map(|it| reset.apply(it, &model.objects));
        if hush::complaint().is_some() {
            return Err(vec![cannot_get_back(object, &reset)]);
        }
        (edit.corrections).retain(|it| (it.0, it.1.name()) != (object, reset.name()));
        edit.corrections.insert(0, (object, reset));
    }
    Ok(())
}

fn cannot_get_back(object: ObjectId, correction: &Correction) -> Obstacle {
    let name = correction.name();
    let problem = format!("cannot get back its `{name}` without a complaint");
    Obstacle::new(object, "not like new", problem)
}

/// A model is in no window, so the actions that it finds are not those of a living instance.
fn is_up_to_an_action(correction: &Correction, object: Option<&glib::Object>) -> bool {
    let has_action = |it: gtk::Widget| {
        (it.dynamic_cast_ref::<gtk::Actionable>()).is_some_and(|it| it.action_name().is_some())
    };
    let widget = object.and_then(|it| it.downcast_ref().cloned());
    match correction.name() {
        name if name == "sensitive" => widget.is_some_and(has_action),
        name if name.ends_with("accessible disabled") => {
            successors(widget, parent_of).any(has_action)
        }
        _ => false,
    }
}

fn succeeds(correction: &Correction, object: ObjectId, model: &Model) -> bool {
    let shows = |it: &&glib::Object| model::shows(&correction.name(), Some(it.type_()));
    let object = model.get(object).filter(|it| !shows(it));
    hush::complaint();
    let is_made = object.and_then(|it| correction.apply(it, &model.objects));
    hush::complaint().is_none() && is_made.is_some()
}

fn stop_at(obstacles: Vec<Obstacle>) -> Result<(), Vec<Obstacle>> {
    if obstacles.is_empty() {
        Ok(())
    } else {
        Err(obstacles)
    }
}

/// The objects that the edit may change: those that it names, their parents and children, and all
/// that properties and bindings connect with those.
fn suspects(edit: &Edit) -> BTreeSet<ObjectId> {
    let new = edit.new;
    let named = edit.changed().flat_map(|it| it.mentions.iter().copied());
    let named: BTreeSet<_> = named.chain(edit.touched.iter().copied()).collect();
    let mut suspects = named.clone();
    for object in new.objects() {
        if let Some(parent) = new
            .parent(object)
            .filter(|it| named.contains(it) || named.contains(&object))
        {
            suspects.extend([object, parent, new.owner_of_internal(parent)]);
        }
    }
    suspects.extend(named.iter().map(|&it| edit.old.owner_of_internal(it)));
    let holds_widget = |it: &Atom| {
        let is_inside = |&inner: &ObjectId| {
            new.parent(inner) == Some(it.step.object)
                && new
                    .class(inner)
                    .is_some_and(|it| it.is_a(gtk::Widget::static_type()))
        };
        it.mentions[1..].iter().any(is_inside) && !it.is_binding()
    };
    let links = new
        .atoms
        .iter()
        .filter(|it| it.mentions.len() > 1 && !holds_widget(it));
    let links = Vec::from_iter(links.filter(|it| !matches!(it.step.action, Action::Signal { .. })));
    loop {
        let known = suspects.len();
        for link in &links {
            // A binding without an object reads the template.
            let template = new.table.template.filter(|_| link.is_binding());
            if link
                .mentions
                .iter()
                .chain(&template)
                .any(|it| suspects.contains(it))
            {
                suspects.extend(&link.mentions);
            }
        }
        if suspects.len() == known {
            let watches = new.atoms.iter().filter(|it| {
                it.is_binding() && new.table.template.is_some_and(|it| named.contains(&it))
            });
            suspects.extend(watches.map(|it| it.step.object));
            return suspects;
        }
    }
}

fn values(model: &Model, objects: &BTreeSet<ObjectId>) -> BTreeMap<Target, Seen> {
    let (numbers, mut values) = (Numbers::of(&model.objects), BTreeMap::new());
    for (position, object) in objects.iter().filter_map(|&it| Some((it, model.get(it)?))) {
        for property in readable_properties(object).into_iter().filter(is_settable) {
            values.insert(
                (position, property.name().into()),
                numbers.see(read(object, &property)),
            );
        }
    }
    values
}

fn note_untouched_values(edit: &mut Edit, mut before: BTreeMap<Target, Seen>) {
    let set = edit
        .changed()
        .filter(|it| !it.is_binding())
        .filter_map(Atom::target);
    let corrected = edit
        .corrections
        .iter()
        .map(|(object, it)| (*object, it.name()));
    let choices = edit
        .touched
        .iter()
        .flat_map(|&it| CHOICES.map(|name| (it, name.to_owned())));
    let targets: BTreeSet<_> = set.chain(corrected).chain(choices).collect();
    for target in targets {
        if let Some(value) = unseen::untouched_value(edit, &target, before.remove(&target)) {
            edit.untouched_values.insert(target, value);
        }
    }
}
