//! The `<condition>` and the `<setter>` of an `AdwBreakpoint`.

use crate::catalogue::ValueType;
use crate::check::Checker;
use crate::markup::Element;
use crate::value::condition;

impl Checker<'_> {
    pub(super) fn condition(&mut self, element: &Element) {
        if let Err(fault) = condition::check(&element.text) {
            self.report(element.text.location, fault);
        }
    }

    pub(super) fn setter(&mut self, element: &Element) {
        let target = element
            .attribute("object")
            .and_then(|id| self.object(id))
            .and_then(|object| self.class_of(object));
        let Some((target, name)) = target.zip(element.attribute("property")) else {
            return;
        };
        let Some(spec) = self.spec(target, name) else {
            return;
        };
        let is_nullable = matches!(
            spec.value_type(),
            ValueType::Object(_) | ValueType::Other(_)
        );
        let is_null = is_nullable && element.text.is_empty();
        // The breakpoint reads the property too, in order to restore it.
        if self.is_bindable(name, spec) && self.is_readable(name, spec) && !is_null {
            self.text_value(spec, &element.text, None);
        }
    }
}
