//! `<constant>`, `<lookup>`, `<closure>` and `<try>`.

use crate::catalogue::{self, ValueType};
use crate::check::Checker;
use crate::check::checker::Known;
use crate::model::{Constant, Expression, Lookup};
use crate::{Fault, Text};

impl<'a> Checker<'a> {
    /// Checks an expression, and gives the type of its value where that is known. The objects that
    /// it names must exist by the moment `needed`.
    pub(crate) fn expression(
        &mut self,
        expression: &'a Expression,
        needed: Option<usize>,
    ) -> Option<ValueType> {
        match expression {
            Expression::Constant(constant) => self.constant(constant, needed),
            Expression::Lookup(lookup) => self.lookup(lookup, needed),
            Expression::Closure(closure) => {
                if let Some(id) = &closure.object
                    && let Some(object) = self.object(id)
                {
                    self.exists_by(object, id, needed);
                }
                closure
                    .arguments
                    .iter()
                    .for_each(|argument| _ = self.expression(argument, needed));
                ValueType::named(&closure.type_name)
            }
            Expression::Try(options, location) => {
                if options.is_empty() {
                    self.report(
                        *location,
                        Fault::error("element", "this `<try>` has no expression").help("remove it"),
                    );
                }
                let types: Vec<_> = options
                    .iter()
                    .map(|option| self.expression(option, needed))
                    .collect();
                types
                    .first()
                    .copied()
                    .flatten()
                    .filter(|first| types.iter().all(|it| *it == Some(*first)))
            }
        }
    }

    /// Checks that the lookups which read the expression's `this` are for its class.
    pub(crate) fn lookups_in(&mut self, this: Known, expression: &Expression) {
        for inner in expression.descendants() {
            if let Expression::Lookup(Lookup {
                type_name: Some(declared),
                of: None,
                ..
            }) = inner
            {
                self.lookup_subject(declared, this);
            }
        }
    }

    fn constant(&mut self, constant: &Constant, needed: Option<usize>) -> Option<ValueType> {
        let text = &constant.text;
        let Some(type_name) = &constant.type_name else {
            let object = self.object(text)?;
            self.exists_by(object, text, needed);
            return object.class.map(ValueType::Object);
        };
        let value_type = ValueType::named(type_name)?;
        if !constant.initial
            && let (Some(value), ValueType::Object(wanted)) =
                (self.value(value_type, text), value_type)
        {
            self.reference(&value, text, "this constant", wanted, needed);
        }
        Some(value_type)
    }

    fn lookup(&mut self, lookup: &'a Lookup, needed: Option<usize>) -> Option<ValueType> {
        let name = &lookup.name;
        let given = lookup
            .of
            .as_ref()
            .and_then(|of| self.expression(of, needed));
        let declared = lookup
            .type_name
            .as_ref()
            .and_then(|name| ValueType::named(name));
        let owner = match (&lookup.type_name, lookup.owner(self.layout)) {
            (None, _) if lookup.of.is_none() => {
                let fault = Fault::error(
                    "expression",
                    format!(
                        "this lookup does not say which object or class has the property `{name}`"
                    ),
                );
                self.report(
                    name.location,
                    fault.help("add `type=\"…\"`, or put an id or an expression inside"),
                );
                return None;
            }
            (_, Some(owner)) => self.class_named(owner),
            (_, None) => match given {
                Some(ValueType::Object(class)) => Some(Known::new(class, false)),
                Some(ValueType::Other(name)) => self.app_class(name),
                _ => None,
            },
        };
        if let Some(found) = [declared, given]
            .into_iter()
            .flatten()
            .find(|it| is_plain_value(*it))
        {
            let message = format!(
                "a {} is not an object, so it has no property `{name}`",
                found.name()
            );
            self.report(
                name.location,
                Fault::error("expression", message).help("use a `<closure>`"),
            );
            return None;
        }
        if let (Some(ValueType::Object(class)), Some(declared)) = (given, &lookup.type_name) {
            let is_exact = match lookup.of.as_deref() {
                Some(Expression::Constant(it)) => self
                    .layout
                    .object(&it.text)
                    .is_some_and(|it| it.has_exact_class()),
                _ => false,
            };
            self.lookup_subject(declared, Known::new(class, is_exact));
        }
        let spec = self
            .spec(owner?, name)
            .filter(|spec| self.is_readable(name, spec))?;
        Some(spec.value_type())
    }

    fn lookup_subject(&mut self, declared: &Text, given: Known) {
        if catalogue::class(declared).is_some_and(|wanted| !given.may_be(wanted)) {
            let message = format!(
                "this lookup reads a {declared}, but is given a {}",
                given.class
            );
            let help = "change its `type`, or put the id of the object inside it";
            self.report(
                declared.location,
                Fault::error("expression", message).help(help),
            );
        }
    }
}

/// Whether a type is known to be no object.
fn is_plain_value(value_type: ValueType) -> bool {
    !matches!(value_type, ValueType::Object(_)) && ValueType::named(value_type.name()).is_some()
}
