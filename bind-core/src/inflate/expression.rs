//! Expressions, and the two kinds of binding.

use std::cell::OnceCell;

use gtk::{glib, prelude::*};

use super::callback::Callback;
use super::literal::Literal;
use super::program::{Mistake, Slot};
use super::raw;
use super::reader::{Read, Reader, Word, malformed, record};
use super::run::Run;
use super::types::{self, TypeName, remember};

pub(super) enum Expression {
    Object(Slot),
    /// A value of a type, and the object that has its text as its id.
    Constant(TypeName, Literal, Option<Slot>),
    /// Zero, or null.
    Initial(TypeName),
    Lookup(Lookup),
    Closure(TypeName, Callback, Vec<Expression>),
    Try(Vec<Expression>),
}

impl Read for Expression {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "object" => Self::Object(reader.read()),
            "constant" => Self::Constant(reader.read(), reader.read(), reader.read()),
            "initial" => Self::Initial(reader.read()),
            "lookup" => Self::Lookup(reader.read()),
            "closure" => Self::Closure(reader.read(), reader.read(), reader.read()),
            "try" => Self::Try(reader.read()),
            other => malformed(other),
        }
    }
}

impl Expression {
    pub fn build(&self, run: &Run) -> Result<gtk::Expression, Mistake> {
        let build_all = |all: &[Self]| all.iter().map(|it| it.build(run)).collect::<Result<_, _>>();
        Ok(match self {
            Self::Object(slot) => gtk::ObjectExpression::new(run.object(*slot)?).upcast(),
            Self::Constant(type_, _, Some(slot)) if type_.get()?.is_a(glib::Type::OBJECT) => {
                Self::Object(*slot).build(run)?
            }
            Self::Constant(type_, literal, _) => {
                let value = literal.to_value(type_.get()?, run.program)?;
                gtk::ConstantExpression::for_value(&value).upcast()
            }
            Self::Initial(type_) => {
                gtk::ConstantExpression::for_value(&glib::Value::from_type(type_.get()?)).upcast()
            }
            Self::Lookup(lookup) => lookup.build(run)?,
            Self::Closure(type_, callback, arguments) => raw::closure_expression(
                type_.get()?,
                &callback.closure(run)?,
                build_all(arguments)?,
            ),
            Self::Try(alternatives) => raw::try_expression(build_all(alternatives)?)?,
        })
    }
}

record! {
    struct Lookup {
        name: Word,
        owner: Option<TypeName>,
        of: Option<Box<Expression>>,
    }
    cache {
        property: OnceCell<glib::ParamSpec>,
    }
}

impl Lookup {
    fn build(&self, run: &Run) -> Result<gtk::Expression, Mistake> {
        let of = self.of.as_ref().map(|of| of.build(run)).transpose()?;
        let property = remember(&self.property, || {
            let owner = match (&self.owner, &of) {
                (Some(owner), _) => owner.get()?,
                (None, Some(of)) => of.value_type(),
                (None, None) => return Err("this lookup needs a `type`".to_owned()),
            };
            types::property(owner, self.name)
        })?;
        Ok(gtk::PropertyExpression::for_pspec(of, property).upcast())
    }
}

record! {
    /// A `<binding>`.
    struct ExpressionBinding {
        name: Word,
        this: Option<Slot>,
        expression: Expression,
    }
    cache {
        property: OnceCell<glib::ParamSpec>,
    }
}

impl ExpressionBinding {
    pub fn bind(&self, target: &glib::Object, run: &Run) -> Result<(), Mistake> {
        let property = remember(&self.property, || {
            types::writable_property(target.type_(), self.name)
        })?;
        let this = match self.this {
            Some(slot) => run.object(slot)?,
            None => run.template_object().unwrap_or(target),
        };
        self.expression
            .build(run)?
            .bind(target, property.name(), Some(this));
        Ok(())
    }
}

record! {
    /// A `<property>` with a `bind-source`.
    struct PropertyBinding {
        name: Word,
        source: Slot,
        source_name: Word,
        flags: glib::BindingFlags,
    }
    cache {
        found: OnceCell<(glib::ParamSpec, glib::ParamSpec)>,
    }
}

impl Read for glib::BindingFlags {
    fn read(reader: &mut Reader) -> Self {
        Self::from_bits_retain(reader.number())
    }
}

impl PropertyBinding {
    pub fn bind(&self, target: &glib::Object, run: &Run) -> Result<(), Mistake> {
        let source = run.object(self.source)?;
        let (from, to) = remember(&self.found, || {
            let from = types::property(source.type_(), self.source_name)?;
            let to = types::writable_property(target.type_(), self.name)?;
            Ok((from, to))
        })?;
        if raw::bind_property(source, from, target, to, self.flags) {
            return Ok(());
        }
        Err(format!(
            "`{}` cannot be bound to `{}`",
            self.name, self.source_name
        ))
    }
}
