//! The functions that a layout names.

use super::{Closure, Expression, Layout, Object, Signal};

/// A `<signal>` and its object.
#[derive(Debug, Clone, Copy)]
pub struct SignalUse<'a> {
    /// The layout that holds it: the layout that was asked, or that of a factory in it.
    pub layout: &'a Layout,
    /// Whether it is inside the `bytes` of a `GtkBuilderListItemFactory`.
    pub in_factory: bool,
    /// The emitter.
    pub object: &'a Object,
    /// The element.
    pub signal: &'a Signal,
}

/// A `<closure>` and the types that it is called with.
#[derive(Debug, Clone)]
pub struct ClosureUse<'a> {
    /// The layout that holds it: the layout that was asked, or that of a factory in it.
    pub layout: &'a Layout,
    /// Whether it is inside the `bytes` of a `GtkBuilderListItemFactory`.
    pub in_factory: bool,
    /// The object whose property or binding it is in.
    pub object: &'a Object,
    /// The element.
    pub closure: &'a Closure,
    /// The GType name of each argument, where that is known.
    pub argument_types: Vec<Option<&'a str>>,
}

impl Layout {
    /// Every `<signal>`, those inside factories included.
    pub fn signal_uses(&self) -> Vec<SignalUse<'_>> {
        let mut uses = Vec::new();
        for (layout, object) in self.objects_with_factories() {
            let in_factory = !std::ptr::eq(layout, self);
            uses.extend(object.signals().map(|signal| SignalUse {
                layout,
                in_factory,
                object,
                signal,
            }));
        }
        uses
    }

    /// Every `<closure>`, those inside factories included.
    pub fn closure_uses(&self) -> Vec<ClosureUse<'_>> {
        let mut uses = Vec::new();
        for (layout, object) in self.objects_with_factories() {
            let in_factory = !std::ptr::eq(layout, self);
            for expression in object.expressions().flat_map(Expression::descendants) {
                if let Expression::Closure(closure) = expression {
                    let argument_types = closure
                        .arguments
                        .iter()
                        .map(|it| it.type_name(layout))
                        .collect();
                    uses.push(ClosureUse {
                        layout,
                        in_factory,
                        object,
                        closure,
                        argument_types,
                    });
                }
            }
        }
        uses
    }

    pub(crate) fn objects_with_factories(&self) -> impl Iterator<Item = (&Layout, &Object)> {
        let layouts = self.with_factories().into_iter();
        layouts.flat_map(|layout| layout.objects.iter().map(move |object| (layout, object)))
    }
}
