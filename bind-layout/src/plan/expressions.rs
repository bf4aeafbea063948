//! Expressions and bindings.

use super::literals::literal;
use super::lowering::{Lowering, Phase};
use super::words::{Words, words};
use crate::catalogue::ValueType;
use crate::model::{Binding, Constant, Content, Expression, Object, Property};

impl<'a> Lowering<'a> {
    /// GtkBuilder makes the bindings of an object from the last to the first.
    pub fn bindings(&mut self, target: &'a Object) {
        for content in target.contents.iter().rev() {
            match content {
                Content::Property(property) => self.property_binding(target, property),
                Content::Binding(binding) => self.expression_binding(target, binding),
                _ => {}
            }
        }
    }

    fn property_binding(&mut self, target: &Object, property: &Property) {
        let Some(binding) = &property.binding else {
            return;
        };
        let site = self.site(target, property.name.location);
        if let Some(source) = self.needed(&binding.source, site.part) {
            let flags = binding.flags as usize;
            self.step(
                Phase::Bindings,
                site,
                words!["bind", property.name, source, binding.property, flags],
            );
        }
    }

    fn expression_binding(&mut self, target: &Object, binding: &'a Binding) {
        let site = self.site(target, binding.name.location);
        let this = binding
            .object
            .as_ref()
            .and_then(|id| self.needed(id, site.part));
        if let Some(expression) = self.expression(&binding.expression, site.part) {
            self.step(
                Phase::Bindings,
                site,
                words!["watch", binding.name, this, expression],
            );
        }
    }

    /// An expression in a step of `part`, or `None` if it names an object that the layout lacks.
    pub fn expression(&mut self, expression: &'a Expression, part: usize) -> Option<Words> {
        let operands = expression
            .operands()
            .iter()
            .map(|it| self.expression(it, part));
        let mut operands: Vec<_> = operands.collect::<Option<_>>()?;
        Some(match expression {
            Expression::Constant(constant) => self.constant(constant, part)?,
            Expression::Lookup(lookup) => {
                let owner = lookup.type_name.as_ref().map(|name| self.type_name(name));
                words!["lookup", lookup.name, owner, operands.pop()]
            }
            Expression::Closure(it) => {
                let callback = self.callback(&it.function, it.swapped, it.object.as_ref(), part);
                words!["closure", self.type_name(&it.type_name), callback, operands]
            }
            Expression::Try(..) => words!["try", operands],
        })
    }

    fn constant(&mut self, constant: &'a Constant, part: usize) -> Option<Words> {
        let Some(written) = &constant.type_name else {
            return Some(words!["object", self.needed(&constant.text, part)?]);
        };
        let type_name = self.type_name(written);
        if constant.initial {
            return Some(words!["initial", type_name]);
        }
        let may_be_object = matches!(
            ValueType::named(type_name),
            None | Some(ValueType::Object(_))
        );
        let object = may_be_object
            .then(|| self.needed(&constant.text, part))
            .flatten();
        let value = literal(type_name, &constant.text, constant.translation.as_ref());
        Some(words!["constant", type_name, value, object])
    }
}
