//! Both kinds of binding: `bind-source` on a property, and `<binding>`.

mod conversions;
mod expressions;

use crate::catalogue::{self, ValueType};
use crate::check::Checker;
use crate::check::checker::Known;
use crate::model::{ObjectKind, Property, PropertyBinding};
use crate::{Fault, Object, Text};
use conversions::converts;

const BIDIRECTIONAL: u32 = 1;
const INVERT_BOOLEAN: u32 = 4;
const ALL_FLAGS: u32 = 7;

type Spec = &'static catalogue::Property;

impl<'a> Checker<'a> {
    pub(super) fn bindings(&mut self, object: &'a Object) {
        for binding in object.bindings() {
            let this = match &binding.object {
                Some(id) => self.object(id),
                None => Some(self.layout.template().unwrap_or(object)),
            };
            // A factory's template stands for any of the kinds of list item.
            if let Some(this) = this
                .filter(|it| it.kind != ObjectKind::Template || !it.has_exact_class())
                .and_then(Known::of)
            {
                self.lookups_in(this, &binding.expression);
            }
            let target = self
                .class_of(object)
                .and_then(|known| self.spec(known, &binding.name));
            let target = target.filter(|spec| self.is_bindable(&binding.name, spec));
            if let (Some(given), Some(target)) =
                (self.expression(&binding.expression, None), target)
                && !converts(given, target.value_type())
            {
                let message = format!(
                    "`{}` takes a {}, but its expression gives a {}",
                    binding.name,
                    target.type_name,
                    given.name()
                );
                self.report(
                    binding.name.location,
                    Fault::error("binding", message).help("convert it in a `<closure>`"),
                );
            }
        }
    }

    pub(super) fn property_binding(
        &mut self,
        object: &Object,
        property: &Property,
        binding: &PropertyBinding,
        target: Option<Spec>,
    ) {
        let (name, source_name) = (&property.name, &binding.property);
        let target = target.filter(|spec| self.is_bindable(name, spec));
        let Some(source_object) = self.object(&binding.source) else {
            return;
        };
        // Without `bind-property`, one name serves both sides, so a mistake in it is reported once.
        let is_reported =
            target.is_none() && object.has_exact_class() && name.location == source_name.location;
        let source = self
            .class_of(source_object)
            .filter(|_| !is_reported)
            .and_then(|known| self.spec(known, source_name));
        let source = source.filter(|spec| self.is_readable(source_name, spec));
        let both_ways = binding.flags & BIDIRECTIONAL != 0;
        if both_ways {
            source.inspect(|spec| _ = self.is_bindable(source_name, spec));
            target.inspect(|spec| _ = self.is_readable(name, spec));
        }
        let is_not_boolean =
            |spec: &Spec| !spec.type_name.is_empty() && spec.value_type() != ValueType::Bool;
        let (message, help) = match (source, target) {
            _ if source_object.index == object.index
                && name.replace('_', "-") == source_name.replace('_', "-") =>
            {
                (
                    format!("`{name}` is bound to itself"),
                    "name another `bind-source` or `bind-property`",
                )
            }
            _ if binding.flags & !ALL_FLAGS != 0 => (
                format!("`{}` is not a value of GBindingFlags", binding.flags),
                "use names such as `sync-create`",
            ),
            _ if binding.flags & INVERT_BOOLEAN != 0
                && source.iter().chain(&target).any(is_not_boolean) =>
            {
                (
                    format!(
                        "`invert-boolean` needs both `{source_name}` and `{name}` to be booleans"
                    ),
                    "remove the flag",
                )
            }
            (Some(source), Some(target)) => {
                let mut ways = [(source, target), (target, source)]
                    .into_iter()
                    .take(1 + usize::from(both_ways));
                let Some((from, to)) =
                    ways.find(|(from, to)| !converts(from.value_type(), to.value_type()))
                else {
                    return;
                };
                let (from, to) = ((from.name, from.type_name), (to.name, to.type_name));
                let message = format!(
                    "`{}` is a {}, which GTK cannot turn into the {} of `{}`",
                    from.0, from.1, to.1, to.0
                );
                (
                    message,
                    "use a `<binding>` with a `<closure>` that converts it",
                )
            }
            _ => return,
        };
        self.report(
            source_name.location,
            Fault::error("binding", message).help(help),
        );
    }

    /// Whether a property can change after construction, or a report that it cannot.
    pub(super) fn is_bindable(&mut self, name: &Text, spec: Spec) -> bool {
        let reason = match () {
            () if !spec.is_writable() => "is read-only",
            () if spec.is_construct_only() => "can be set only at construction",
            () => return true,
        };
        let message = format!(
            "the property `{name}` of {} {reason}, so it cannot be changed",
            spec.owner
        );
        self.report(name.location, Fault::error("binding", message));
        false
    }

    /// Whether a property can be read, or a report that it cannot.
    pub(super) fn is_readable(&mut self, name: &Text, spec: Spec) -> bool {
        if !spec.is_readable() {
            let message = format!("the property `{name}` of {} cannot be read", spec.owner);
            self.report(name.location, Fault::error("binding", message));
        }
        spec.is_readable()
    }
}
