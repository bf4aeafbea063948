//! A property of an object, as an outlet and an input.

use std::rc::Rc;

use gtk::{
    glib::{self, ParamFlags, ParamSpec, Value},
    prelude::*,
};

use super::{
    Bound, Datum,
    editor::Editor,
    markup::MarkupText,
    outlet::{Input, Outlet},
    values::{self, Limits, Misfit},
};
use crate::{
    base::{Connection, Name, set_properties, values::are_same},
    state::WeakEffect,
};

pub(super) struct Property {
    bound: &'static Bound,
    object: glib::WeakRef<glib::Object>,
    pub(super) spec: ParamSpec,
    limits: Limits,
    form: Form,
}

enum Form {
    Plain,
    /// A number whose default means that nothing is selected.
    Position,
    Markup(MarkupText),
    Edited(Editor),
}

pub(super) fn find(object: &glib::Object, name: &str) -> Result<ParamSpec, String> {
    let class = object.type_();
    let spec = object.find_property(name);
    let spec = spec.ok_or_else(|| format!("a {class} has no property `{name}`"))?;
    let flags = spec.flags();
    if flags.contains(ParamFlags::WRITABLE) && !flags.contains(ParamFlags::CONSTRUCT_ONLY) {
        Ok(spec)
    } else {
        Err(format!("the property `{name}` of a {class} cannot be set"))
    }
}

impl Property {
    pub(super) fn new(
        bound: &'static Bound,
        object: &glib::Object,
        name: &str,
        rewrite: WeakEffect,
    ) -> Result<Self, String> {
        let spec = find(object, name)?;
        let default = spec.downcast_ref().map(glib::ParamSpecUInt::default_value);
        let form = if default == Some(gtk::INVALID_LIST_POSITION) {
            Form::Position
        } else if let Some(editor) = Editor::of(object, name, &rewrite) {
            Form::Edited(editor)
        } else {
            MarkupText::of(&spec, rewrite).map_or(Form::Plain, Form::Markup)
        };
        Ok(Self {
            bound,
            object: object.downgrade(),
            limits: Limits::of(&spec),
            spec,
            form,
        })
    }

    /// A number outside the range is shown as the nearest one inside, as GTK's setters do.
    pub(super) fn clamping(mut self) -> Self {
        self.limits.clamps = true;
        self
    }

    fn value_for(&self, object: &glib::Object, datum: &Datum) -> Result<Value, Misfit> {
        if let Form::Markup(markup) = &self.form
            && let Some(escaped) = markup.escaped(object, datum)
        {
            return Ok(escaped.to_value());
        }
        values::to_value(datum, &self.spec, &self.limits)
    }

    fn current(&self, object: &glib::Object) -> Option<Value> {
        let is_readable = self.spec.flags().contains(ParamFlags::READABLE);
        is_readable.then(|| object.property_value(self.spec.name()))
    }

    /// Gives a drop-down that has no model the labels of a choice.
    fn fill_model(&self, object: &glib::Object) {
        let variants = self.bound.kind.variants();
        let has_no_model = object.has_property("model")
            && object.property::<Option<glib::Object>>("model").is_none();
        if !variants.is_empty() && has_no_model {
            let label = |it: &crate::state::Variant| (it.label)().unwrap_or(it.ident.into());
            let labels = gtk::StringList::from_iter(variants.iter().map(label));
            object.set_property("model", labels);
        }
    }
}

impl Outlet for Property {
    fn write(&self, datum: &Datum) -> bool {
        let Some(object) = self.object.upgrade() else {
            return false;
        };
        let value = match self.value_for(&object, datum) {
            Ok(value) => value,
            Err(Misfit::Range) => return false,
            Err(Misfit::Type) => {
                let (name, class, rust) = (self.spec.name(), object.type_(), self.bound.rust_type);
                let held = self.spec.value_type();
                let problem = format!("`{name}` of a {class} takes a {held}, not `{rust}`");
                self.bound.report(&problem);
                return false;
            }
        };
        let set = || {
            set_properties(
                &object,
                &[Name::of(&self.spec)],
                std::slice::from_ref(&value),
            )
        };
        match &self.form {
            Form::Plain => set(),
            Form::Position => {
                self.fill_model(&object);
                set();
            }
            Form::Markup(markup) => markup.write(&object, datum, set),
            Form::Edited(editor) => editor.keeping_caret(set),
        }
        true
    }

    fn shows(&self, datum: &Datum) -> Option<bool> {
        let object = self.object.upgrade()?;
        if let Form::Markup(markup) = &self.form
            && markup.needs_switching(&object, datum)
        {
            return Some(false);
        }
        let wanted = self.value_for(&object, datum).ok()?;
        Some(are_same(&self.current(&object)?, &wanted) == Some(true))
    }

    fn editor(&self) -> Option<&Editor> {
        match &self.form {
            Form::Edited(editor) => Some(editor),
            _ => None,
        }
    }
}

impl Input for Property {
    fn read(&self) -> Option<Datum> {
        let object = self.object.upgrade()?;
        Some(
            match (values::to_datum(self.current(&object)?), &self.form) {
                (Datum::Whole(position), Form::Position)
                    if position == gtk::INVALID_LIST_POSITION.into() =>
                {
                    Datum::Nothing
                }
                (Datum::Text(text), Form::Markup(markup)) => markup.read(&object, text),
                (datum, _) => datum,
            },
        )
    }

    /// Older libadwaita gives some markup back without its tags.
    fn reads_back(&self) -> bool {
        !matches!(self.form, Form::Markup(_))
    }

    fn watch(&self, changed: Rc<dyn Fn(bool)>) -> Vec<Connection> {
        let Some(object) = self.object.upgrade() else {
            return Vec::new();
        };
        if let Form::Edited(_) = self.form {
            return super::editor::watch(&object, changed);
        }
        let name = Some(self.spec.name());
        let id = object.connect_notify_local(name, move |_, _| changed(true));
        vec![Connection::new(&object, id)]
    }
}
