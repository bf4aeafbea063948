//! A breakpoint's `<setter>` and a dialog's `<response>`.

use std::borrow::Cow;

use gtk::{glib, prelude::*};

use crate::inflate::field::Field;
use crate::inflate::literal::Literal;
use crate::inflate::program::{Mistake, Slot};
use crate::inflate::raw::adwaita;
use crate::inflate::reader::{Word, record};
use crate::inflate::run::Run;
use crate::inflate::text::Text;
use crate::inflate::types::type_named;

record! {
    struct Setter {
        target: Slot,
        field: Field,
    }
}

impl Setter {
    pub fn add(&'static self, breakpoint: &glib::Object, run: &Run) -> Result<(), Mistake> {
        let target = run.object(self.target)?;
        let property = self.field.property(target.type_())?;
        let type_ = property.value_type();
        let is_nullable = type_.is_a(glib::Type::OBJECT) || type_.is_a(glib::Type::BOXED);
        let value = if is_nullable && self.field.is_blank() {
            Cow::Owned(glib::Value::from_type(type_))
        } else {
            self.field.value(property, run)?
        };
        adwaita::add_setter(breakpoint, target, self.field.name, &value)
    }
}

record! {
    struct Responses {
        /// How the C functions of the dialog's class begin.
        prefix: Word,
        responses: Vec<Response>,
    }
}

record! {
    struct Response {
        id: Word,
        label: Text,
        appearance: Literal,
        enabled: bool,
    }
}

impl Responses {
    pub fn add(&self, dialog: &glib::Object, run: &Run) -> Result<(), Mistake> {
        let appearances = type_named("AdwResponseAppearance")?;
        self.responses.iter().try_for_each(|it| {
            let appearance = it.appearance.to_value(appearances, run.program)?;
            let appearance =
                glib::EnumValue::from_value(&appearance).map_or(0, |(_, it)| it.value());
            let label = it.label.get(run.program);
            adwaita::add_response(self.prefix, dialog, it.id, &label, appearance, it.enabled)
        })
    }
}
