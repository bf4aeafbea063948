//! Expressions, bindings and signals.

use bind_table::{self as table, Action, Callback};

use super::literals::{literal, word};
use super::lowering::{Lowering, Phase};
use crate::Text;
use crate::catalogue::ValueType;
use crate::model::{Binding, Constant, Content, Expression, Object, Property};

impl<'a> Lowering<'a> {
    /// GtkBuilder makes the bindings of an object from the last to the first.
    pub fn bindings(&mut self, target: &'a Object) {
        for content in target.contents.iter().rev() {
            match content {
                Content::Property(property) => self.property_binding(target, property),
                Content::Binding(binding) => self.expression_binding(target, binding),
                _ => None,
            };
        }
    }

    fn property_binding(&mut self, target: &Object, property: &Property) -> Option<()> {
        let (binding, site) = (
            property.binding.as_ref()?,
            self.site(target, property.name.location),
        );
        let action = Action::Bind {
            name: word(&property.name),
            source: self.needed(&binding.source, site.part)?,
            source_name: word(&binding.property),
            flags: binding.flags,
        };
        self.step(Phase::Bindings, site, action);
        Some(())
    }

    fn expression_binding(&mut self, target: &Object, binding: &'a Binding) -> Option<()> {
        let site = self.site(target, binding.name.location);
        let action = Action::Watch {
            name: word(&binding.name),
            this: (binding.object.as_ref()).and_then(|id| self.needed(id, site.part)),
            expression: self.expression(&binding.expression, site.part)?,
        };
        self.step(Phase::Bindings, site, action);
        Some(())
    }

    pub fn signals(&mut self, emitter: &'a Object) {
        for it in emitter.signals() {
            let site = self.site(emitter, it.name.location);
            let action = Action::Signal {
                name: word(&it.name),
                after: it.after,
                callback: self.callback(&it.handler, it.swapped, it.object.as_ref(), site.part),
            };
            self.step(Phase::Signals, site, action);
        }
    }

    fn callback(&mut self, name: &Text, swapped: bool, id: Option<&Text>, part: usize) -> Callback {
        Callback {
            name: word(name),
            swapped,
            object: id.and_then(|id| self.needed(id, part)),
        }
    }

    /// An expression in a step of `part`, or `None` if it names an object that the layout lacks.
    pub fn expression(
        &mut self,
        written: &'a Expression,
        part: usize,
    ) -> Option<table::Expression> {
        let operands = written.operands().iter();
        let operands = operands.map(|it| self.expression(it, part));
        let operands = operands.collect::<Option<_>>()?;
        Some(match written {
            Expression::Constant(constant) => self.constant(constant, part)?,
            Expression::Lookup(it) => table::Expression::Lookup {
                name: word(&it.name),
                owner: it.type_name.as_ref().map(|it| word(self.type_name(it))),
                of: operands,
            },
            Expression::Closure(it) => table::Expression::Closure {
                type_name: word(self.type_name(&it.type_name)),
                callback: self.callback(&it.function, it.swapped, it.object.as_ref(), part),
                arguments: operands,
            },
            Expression::Try(..) => table::Expression::Try(operands),
        })
    }

    fn constant(&mut self, it: &'a Constant, part: usize) -> Option<table::Expression> {
        let Some(written) = &it.type_name else {
            return self.needed(&it.text, part).map(table::Expression::Object);
        };
        let type_name = self.type_name(written).to_owned();
        if it.initial {
            return Some(table::Expression::Initial(type_name.into()));
        }
        let type_ = ValueType::named(&type_name);
        let may_be_object = matches!(type_, None | Some(ValueType::Object(_)));
        Some(table::Expression::Constant {
            type_name: type_name.into(),
            value: literal(type_, &it.text, it.translation.as_ref()),
            named: may_be_object.then(|| self.needed(&it.text, part)).flatten(),
        })
    }
}
