//! What a model cannot show: the properties of the application's classes, and closures.

use std::collections::BTreeSet;

use bind_table::{Action, Expression, Literal, ObjectId, Property, Text, Value};
use gtk::glib::{self, BindingFlags, ParamFlags, subclass::SignalId};
use gtk::{gio, prelude::*};

use super::atoms::Atom;
use super::compare::{Numbers, Seen, read};
use super::correction::{Correction, is_settable};
use super::difference::{Edit, Target};
use super::living::Owned;
use super::model::{Model, has_stand_in, stand_in, step_for_model};
use super::refusal::{Obstacle, Refusal};
use super::script::{Origin, Script};
use crate::inflate::{
    mistake::Mistake,
    pass::Pass,
    program::Cache,
    properties,
    raw::find_property,
    types::{property, type_named, writable_property},
    values::{Supply, supply},
};

pub(super) fn check_classes(script: &Script) -> Result<(), Refusal> {
    let template = script.table.template.and_then(|it| script.class(it));
    for node in script.objects().filter_map(|it| script.node(it)) {
        let Origin::Class(name) = &node.origin else {
            continue;
        };
        let is_template = script
            .table
            .template
            .and_then(|it| script.node(it))
            .is_some_and(|it| it.origin == Origin::Template);
        let found = properties::find_class(name, template.filter(|_| is_template));
        found.map_err(|message| Refusal {
            kind: "unknown class",
            line: node.line,
            message,
        })?;
    }
    Ok(())
}

/// The mistakes in the atoms to be taken that the build has left to the run time.
pub(super) fn mistakes(edit: &Edit) -> Vec<Obstacle> {
    let program = edit.new.program();
    let pass = Pass::new(&program, 0, vec![None; program.table.objects.len()], None);
    let mistake = |atom: &Atom| {
        let problem = format!("has a mistake: {}", check(atom, edit.new, &pass).err()?);
        Some(Obstacle::new(atom.step.object, "mistake", problem))
    };
    edit.taken().filter_map(mistake).collect()
}

fn check(atom: &Atom, script: &Script, pass: &Pass) -> Result<(), Mistake> {
    let Some(class) = script.class(atom.step.object) else {
        return Ok(());
    };
    match &atom.step.action {
        Action::Set(given) if !atom.is_batch() => {
            let spec = writable_property(class, &given[0].name)?;
            let supplied = match &given[0].value {
                Value::Expression(it) => return type_of(it, script).map(drop),
                _ => supply(&given[0], &spec, pass)?,
            };
            if let Supply::Later(value) = supplied
                && let Some(given) = script.class(value).filter(|it| !it.is_a(spec.value_type()))
            {
                return Err(format!(
                    "`{}` takes a {}, not a {given}",
                    spec.name(),
                    spec.value_type()
                ));
            }
        }
        Action::Bind {
            name,
            source,
            source_name,
            ..
        } => {
            writable_property(class, name)?;
            script
                .class(*source)
                .map(|it| property(it, source_name))
                .transpose()?;
        }
        Action::Watch {
            name, expression, ..
        } => {
            writable_property(class, name)?;
            type_of(expression, script)?;
        }
        // GTK crashes on the first row of a factory that has no layout.
        Action::New { .. } if class == gtk::BuilderListItemFactory::static_type() => {
            let is_layout = |it: &Property| match (&*it.name, &it.value) {
                (
                    "resource",
                    Value::Literal {
                        value: Literal::String(path) | Literal::Text(Text { source: path, .. }),
                        ..
                    },
                ) => gio::resources_get_info(path, gio::ResourceLookupFlags::NONE).is_ok(),
                (name, _) => name == "bytes",
            };
            let mut given = script
                .atoms_of(atom.step.object)
                .filter_map(|it| it.1.property());
            given
                .find(|it| is_layout(it))
                .ok_or("it has neither `bytes` nor a `resource` that exists")?;
        }
        Action::Signal { name, .. } if SignalId::parse_name(name, class, true).is_none() => {
            // A class has its signals only once it is initialised.
            let _class = glib::Class::<glib::Object>::from_type(class);
            SignalId::parse_name(name, class, true)
                .ok_or_else(|| format!("{class} has no signal `{name}`"))?;
        }
        _ => {}
    }
    Ok(())
}

fn type_of(expression: &Expression, script: &Script) -> Result<Option<glib::Type>, Mistake> {
    let last = |all: &[Expression]| all.iter().try_fold(None, |_, it| type_of(it, script));
    match expression {
        Expression::Object(object) => Ok(script.class(*object)),
        Expression::Constant {
            type_name, named, ..
        } => {
            let type_ = type_named(type_name)?;
            let object = named.filter(|_| type_.is_a(glib::Type::OBJECT));
            Ok(object.map_or(Some(type_), |it| script.class(it)))
        }
        Expression::Initial(type_name) => type_named(type_name).map(Some),
        Expression::Lookup { name, owner, of } => {
            let owner = owner.as_deref().map(type_named).transpose()?.or(last(of)?);
            owner
                .map(|it| Ok(property(it, name)?.value_type()))
                .transpose()
        }
        Expression::Closure {
            type_name,
            arguments,
            ..
        } => last(arguments).and(type_named(type_name).map(Some)),
        Expression::Try(alternatives) => last(alternatives),
    }
}

/// Whether a model does for `atom` just what a living instance does.
fn is_seen(atom: &Atom, script: &Script) -> bool {
    let reads_template = matches!(atom.step.action, Action::Watch { this: None, .. });
    let template = script.table.template.filter(|_| reads_template);
    // A widget that is a child is in its place even as a stand-in.
    let is_child = |it| {
        !atom.is_binding()
            && script
                .class(it)
                .is_some_and(|it| it.is_a(gtk::Widget::static_type()))
    };
    let mut others = atom.mentions[1..].iter().chain(&template);
    step_for_model(atom, script).is_some()
        && !others.any(|&it| has_stand_in(it, script) && !is_child(it))
}

fn atoms_for<'s>(script: &'s Script, target: &Target) -> impl DoubleEndedIterator<Item = &'s Atom> {
    let atoms = script.atoms_of(target.0).map(|it| it.1);
    atoms.filter(|it| it.target().as_ref() == Some(target))
}

/// Whether a property is set or bound in a way that a model lacks. Corrections keep away from it.
pub(super) fn is_hidden(target: &Target, script: &Script) -> bool {
    atoms_for(script, target).any(|it| !is_seen(it, script))
}

/// A binding that ends may leave any value behind, so its property is set whatever the model has.
pub(super) fn after_bindings(
    edit: &Edit,
    fresh: &Model,
    numbers: &Numbers,
) -> Vec<(ObjectId, Correction)> {
    let is_free =
        |it: &Target| !atoms_for(edit.new, it).any(Atom::is_binding) && !is_hidden(it, edit.new);
    let correction = |(position, name): Target| {
        let object = fresh
            .get(position)
            .filter(|it| !super::model::shows(&name, Some(it.type_())))?;
        let spec = object
            .find_property(&name)
            .filter(|it| is_settable(it) && it.flags().contains(ParamFlags::READABLE))?;
        let value = numbers.see(read(object, &spec));
        Some((position, Correction::Property(spec, value)))
    };
    ended_bindings(edit)
        .filter(is_free)
        .filter_map(correction)
        .collect()
}

/// What was typed into one end of a two-way binding is as much that end's own.
fn ended_bindings(edit: &Edit) -> impl Iterator<Item = Target> {
    let is_two_way = |it: &Atom| matches!(it.step.action, Action::Bind { flags, .. } if flags & BindingFlags::BIDIRECTIONAL.bits() != 0);
    let bindings = edit
        .undone()
        .map(|it| it.1)
        .filter(move |it| it.is_binding() && !is_two_way(it));
    bindings
        .filter_map(Atom::target)
        .filter(|it| edit.keeps(it.0))
}

/// What takes back each removed property that the corrections of a model do not.
pub(super) fn resets(edit: &Edit) -> Vec<(ObjectId, Correction)> {
    let (old, new) = (edit.old, edit.new);
    let is_unseen = |it: &&Atom| !is_seen(it, old) || is_made_of_own_class(it.step.object, old);
    let removed = edit
        .undone()
        .map(|it| it.1)
        .filter(is_unseen)
        .filter_map(Atom::target);
    let removed: BTreeSet<_> = removed
        .filter(|it| edit.keeps(it.0) && atoms_for(new, it).next().is_none())
        .collect();
    Vec::from_iter(
        removed
            .iter()
            .filter_map(|it| Some((it.0, reset(edit, it)?))),
    )
}

/// Only an instance of the application's class can tell what a property is when nothing sets it.
fn reset(edit: &Edit, target @ (object, name): &Target) -> Option<Correction> {
    let (new, class) = (edit.new, edit.new.class(*object)?);
    let spec = (new.property(*object, name))
        .filter(|it| is_settable(it) && !super::model::shows(name, Some(class)))?;
    let is_asked = spec.flags().contains(ParamFlags::READABLE)
        && is_made_of_own_class(*object, new)
        && !spec.value_type().is_a(glib::Type::OBJECT);
    let unset_in = |class| Some(Seen::Plain(read(&bare(*object, class, new)?.0, &spec)));
    let is_corrected = |it: &(ObjectId, Correction)| it.0 == *object && it.1.name() == *name;
    let value = match is_asked.then(|| unset_in(class)).flatten() {
        // Where the class is like its stand-in, the model knows the side effects too.
        Some(own)
            if !is_hidden(target, edit.old)
                && unset_in(stand_in(class)).is_some_and(|it| it.is(&own, &spec)) =>
        {
            return None;
        }
        Some(own) => own,
        None if edit.corrections.iter().any(is_corrected) => return None,
        None => Seen::Plain(spec.default_value().clone()),
    };
    Some(Correction::Property(spec, value))
}

fn is_made_of_own_class(object: ObjectId, script: &Script) -> bool {
    has_stand_in(object, script)
        && script
            .node(object)
            .is_some_and(|it| it.origin != Origin::Template)
}

/// An instance of `class` with no more than the plain values that `object` takes when it is made.
fn bare(object: ObjectId, class: glib::Type, script: &Script) -> Option<Owned> {
    let is_needed = |it: &&Property| {
        matches!(it.value, Value::Literal { .. })
            && find_property(class, &it.name).is_some_and(|it| {
                it.flags().contains(ParamFlags::CONSTRUCT_ONLY)
                    && !it.value_type().is_a(glib::Type::OBJECT)
            })
    };
    let given = script.atoms_of(object).filter_map(|it| it.1.property());
    let given = Vec::from_iter(given.filter(is_needed).cloned());
    let program = script.program();
    let mut pass = Pass::new(&program, 0, vec![None; program.table.objects.len()], None);
    let made = properties::construct(class.name(), &given, &Cache::default(), &mut pass);
    made.ok().map(Owned)
}

/// What the old layout leaves in a property, if that is known. A model has `in_model` there.
pub(super) fn untouched_value(
    edit: &Edit,
    target: &Target,
    in_model: Option<Seen>,
) -> Option<Seen> {
    let old = edit.old;
    if ended_bindings(edit).any(|it| it == *target) {
        return None;
    }
    match atoms_for(old, target).next_back() {
        None => in_model.filter(|_| {
            !is_made_of_own_class(target.0, old)
                && !super::model::shows(&target.1, old.class(target.0))
        }),
        Some(atom) if is_seen(atom, old) => in_model,
        Some(atom) => {
            let given = atom
                .property()
                .filter(|it| !matches!(it.value, Value::Expression(_)))?;
            let program = old.program();
            let pass = Pass::new(&program, 0, vec![None; program.table.objects.len()], None);
            Some(
                match supply(given, &old.property(target.0, &target.1)?, &pass).ok()? {
                    Supply::Later(object) => Seen::Declared(object),
                    Supply::Shared(value) | Supply::Own(value) => Numbers::of(&[]).see(value),
                },
            )
        }
    }
}
