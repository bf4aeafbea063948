//! The properties that could run a callback, and so wait until the view is bound.

use super::lowering::Lowering;
use crate::Layout;
use crate::model::{Expression, Object, Property, PropertyValue};

/// When a property is set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timing {
    InOrder,
    /// Once the view is bound.
    Late,
    /// After the late ones, as GtkBuilder sets a reference to an object further down last.
    Last,
}

fn is_factory_with_callbacks(layout: &Layout, object: &Object) -> bool {
    // Nothing is known of a factory's layout if that is a resource.
    object.class_name == "GtkBuilderListItemFactory" && {
        let factory = layout
            .factories()
            .iter()
            .find(|it| it.object == object.index);
        factory.is_none_or(|factory| has_callbacks(&factory.layout, true))
    }
}

fn has_closure(expression: &Expression) -> bool {
    expression
        .descendants()
        .any(|it| matches!(it, Expression::Closure(_)))
}

/// Whether a layout can name a callback.
pub(super) fn has_callbacks(layout: &Layout, with_signals: bool) -> bool {
    layout.objects().iter().any(|object| {
        with_signals && object.signals().next().is_some()
            || object.expressions().any(has_closure)
            || is_factory_with_callbacks(layout, object)
    })
}

impl Lowering<'_> {
    /// The timing of each property of `object`. A drop-down calls its `expression` or `factory` as
    /// soon as it has one, so that waits, and what GtkBuilder would set after it keeps its place.
    pub fn timings(&self, object: &Object) -> Vec<Timing> {
        let must_wait = |it| {
            self.may_call_back(it) || !self.is_direct && self.is_image_in_resources(object, it)
        };
        let Some(first) = object.properties().position(must_wait) else {
            return Vec::new();
        };
        let timing = |(position, property): (usize, &Property)| {
            let value = property.text().and(self.referent(object, property));
            if value.is_some_and(|value| self.layout[value].location > property.name.location) {
                Timing::Last
            } else if position >= first {
                Timing::Late
            } else {
                Timing::InOrder
            }
        };
        object.properties().enumerate().map(timing).collect()
    }

    fn may_call_back(&self, property: &Property) -> bool {
        if let PropertyValue::Expression(expression) = &property.value {
            return has_closure(expression);
        }
        let value = self.possible_referent(property);
        value.is_some_and(|value| is_factory_with_callbacks(self.layout, &self.layout[value]))
    }
}
