//! Models: inflations that no code sees, on which an edit is rehearsed.
//!
//! No code of the application may run for them. So the nearest class of GTK stands in for each of
//! its classes, and they have no signals, closures or rows.

use std::iter::successors;

use bind_layout::catalogue::{self, Class};
use bind_layout::plan::ONLY_WHEN_MADE;
use bind_table::names::{MADE_UP, PLAIN_WIDGET, made_up_id};
use bind_table::{Action, Expression, ObjectId, Property, Step, Value};
use gtk::{glib, prelude::*};

use super::{atoms::Atom, hush, script::Script};
use crate::inflate::{
    mistake::Mistake,
    pass::Pass,
    program::Cache,
    properties,
    raw::{self, Buildable},
    steps,
    ties::Ties,
    types::type_named,
};

pub(super) struct Model {
    pub objects: Vec<Option<glib::Object>>,
    pub ties: Ties,
}

impl Model {
    /// `count` is at least the number of the script's objects.
    pub fn of(script: &Script, count: usize) -> Self {
        let program = script.program();
        let mut pass = Pass::new(&program, 0, vec![None; count], None);
        for atom in script.atoms.iter().filter(|it| !it.is_repeat) {
            if let Some(step) = step_for_model(atom, script) {
                _ = take(&step, atom, &mut pass);
            }
        }
        properties::set_delayed(&mut pass);
        hush::complaint();
        Self {
            objects: pass.objects,
            ties: pass.ties,
        }
    }

    pub fn get(&self, object: ObjectId) -> Option<&glib::Object> {
        self.objects.get(object.0)?.as_ref()
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        let objects = self.objects.iter().flatten();
        objects
            .filter_map(Cast::downcast_ref)
            .for_each(gtk::Window::destroy);
    }
}

/// Takes `step`, which is that of `atom` or stands for it.
pub(super) fn take(step: &Step, atom: &Atom, pass: &mut Pass) -> Result<(), Mistake> {
    if !atom.is_building {
        properties::set_delayed(pass);
    }
    match &step.action {
        Action::Parse(tag) => parse_tag(tag, step.object, pass),
        _ => steps::take(step, &Cache::default(), pass),
    }
}

/// GtkBuilder reads a tag for an object that exists only as a part of that object's template.
fn parse_tag(tag: &str, position: ObjectId, pass: &Pass) -> Result<(), Mistake> {
    if tag.starts_with(ONLY_WHEN_MADE) {
        return Err("only GtkBuilder can make it, together with the whole layout".into());
    }
    let object = pass.object(position)?;
    let (class, id) = (object.type_(), id_of(object));
    let own = Pass::new(pass.program, 0, pass.objects.clone(), pass.scope);
    let xml = format!(r#"<interface><template class="{class}">{tag}</template></interface>"#);
    let parsed = own
        .builder_with_objects()
        .extend_with_template(object, class, &xml);
    // That has named the object after its class.
    set_id(object, id.as_deref());
    parsed.map_err(|error| error.to_string())
}

pub(super) fn id_of(object: &glib::Object) -> Option<glib::GString> {
    let id = object.dynamic_cast_ref::<gtk::Buildable>()?.buildable_id();
    id.filter(|it| !it.starts_with(MADE_UP))
}

/// An id cannot be taken away, but it can be one like those that GtkBuilder makes up.
pub(super) fn set_id(object: &glib::Object, id: Option<&str>) {
    gtk::Builder::new().expose_object(id.unwrap_or(&made_up_id(0)), object);
}

/// The nearest class that the catalogue has.
pub(super) fn known_class(class: glib::Type) -> Option<&'static Class> {
    successors(Some(class), |it| it.parent()).find_map(|it| catalogue::class(it.name()))
}

/// What a model has in place of `class`.
pub(super) fn stand_in(class: glib::Type) -> glib::Type {
    let name = match known_class(class) {
        Some(it) if it.name() == "GtkBuilderListItemFactory" => "GtkSignalListItemFactory",
        Some(it) if !it.is_abstract() => it.name(),
        Some(it) if it.is_widget() => PLAIN_WIDGET,
        _ => "GObject",
    };
    raw::register_plain_widget();
    type_named(name).unwrap_or(glib::Type::OBJECT)
}

pub(super) fn has_stand_in(object: ObjectId, script: &Script) -> bool {
    script.class(object).is_some_and(|it| stand_in(it) != it)
}

/// What a model does for `atom`.
pub(super) fn step_for_model(atom: &Atom, script: &Script) -> Option<Step> {
    let mut step = atom.step.clone();
    let class = script.class(step.object);
    match &mut step.action {
        Action::Extend => {
            let (class, properties) = (stand_in(class?).name().into(), Vec::new());
            step.action = Action::New { class, properties };
        }
        Action::New {
            class: name,
            properties,
        } => {
            *name = stand_in(class?).name().into();
            properties.retain(|it| is_in_model(it, class));
        }
        Action::Set(properties) => {
            properties.retain(|it| is_in_model(it, class));
            properties.first()?;
        }
        Action::Watch { expression, .. } if has_closure(expression) => return None,
        Action::Bind { name, .. } | Action::Watch { name, .. } if shows(name, class) => {
            return None;
        }
        Action::Add { .. } if !class.is_none_or(Buildable::is_as_in_gtk) => return None,
        Action::Signal { .. } => return None,
        _ => {}
    }
    Some(step)
}

fn is_in_model(property: &Property, class: Option<glib::Type>) -> bool {
    let name = &property.name;
    let owner = class
        .and_then(|it| raw::find_property(it, name))
        .map(|it| it.owner_type());
    !matches!(&property.value, Value::Expression(it) if has_closure(it))
        && !shows(name, class)
        && class
            .zip(owner)
            .is_none_or(|(class, owner)| stand_in(class).is_a(owner))
}

/// Whether a property would put a surface on the screen.
pub(super) fn shows(name: &str, class: Option<glib::Type>) -> bool {
    name == "visible" && class.is_some_and(|it| it.is_a(gtk::Native::static_type()))
}

fn has_closure(expression: &Expression) -> bool {
    match expression {
        Expression::Closure { .. } => true,
        Expression::Lookup { of: inner, .. } | Expression::Try(inner) => {
            inner.iter().any(has_closure)
        }
        Expression::Object(_) | Expression::Constant { .. } | Expression::Initial(_) => false,
    }
}
