//! The values that each `<signal>` and `<closure>` passes to a callback, as gtk4-rs arranges them:
//! the emitter or `this`, the arguments, and the `object` or else the template. With `swapped`,
//! the first and the last change places.

use std::sync::Arc;

use bind_layout::{
    AppClass, Fault, Layout, Object, Text,
    catalogue::{self, Class, ValueType},
    model::{Attachment, ClosureUse, ObjectKind, SignalUse},
};

use crate::{
    app_classes::Subclass,
    check::{layout::context::Context, signature::closures::rust_name},
};

/// The fields are those of the type of the same name in `bind-core`.
pub struct CallSite {
    pub function: String,
    pub shown: String,
    pub values: Vec<Passed>,
    pub answer: Option<Passed>,
    pub is_unseen: bool,
    pub swap: String,
    /// The error for when there is no such callback.
    pub missing: String,
}

#[derive(Clone)]
pub struct Passed {
    pub shown: String,
    pub types: Vec<String>,
    /// The name of a variant of `bind-core`'s `Certainty`.
    pub certainty: &'static str,
}

pub(super) fn all(
    context: &Context,
    classes: &[Arc<Subclass>],
    described: &[AppClass],
) -> Vec<CallSite> {
    let (calls, layout) = (
        Calls {
            context,
            classes,
            described,
        },
        context.layout(),
    );
    let (signals, closures) = (layout.signal_uses(), layout.closure_uses());
    let of_signals = signals.iter().map(|used| calls.signal(used));
    let of_closures = closures.iter().map(|used| calls.closure(used));
    of_signals.chain(of_closures).collect()
}

struct Calls<'a> {
    context: &'a Context,
    classes: &'a [Arc<Subclass>],
    described: &'a [AppClass],
}

impl Calls<'_> {
    fn signal(&self, used: &SignalUse<'_>) -> CallSite {
        let (layout, object, signal) = (used.layout, used.object, used.signal);
        let (name, _) = signal.name_and_detail();
        let class = object
            .class
            .or_else(|| self.parent_of(object))
            .or(catalogue::class("GObject"));
        let of_catalogue = class.and_then(|class| class.signal(name)).map(|it| {
            (
                Vec::from_iter(it.parameter_types.iter().copied().map(Some)),
                it.return_type,
            )
        });
        let spec = of_catalogue.or_else(|| self.own_signal(object, name));
        let mut values = vec![self.object(layout, object)];
        let types = spec.iter().flat_map(|it| &it.0);
        values.extend(types.map(|it| declared(*it)));
        values.push(self.named_or_current(layout, signal.object.as_ref()));
        let answer = spec
            .as_ref()
            .and_then(|it| it.1)
            .map(|it| declared(Some(it)));
        let what = format!("the signal `{}`", signal.name);
        let call = self.call(&signal.handler, &what, values, signal.swapped);
        CallSite {
            answer,
            is_unseen: spec.is_none(),
            ..call
        }
    }

    /// The types of the values and of the answer, for a signal of one of the application's classes.
    fn own_signal(&self, object: &Object, name: &str) -> Option<(Vec<Option<&str>>, Option<&str>)> {
        let class = self
            .described
            .iter()
            .find(|it| object.class_name == it.name.as_str())?;
        let signal = class
            .signals
            .iter()
            .find(|it| it.name == name.replace('_', "-"))?;
        Some((
            signal.parameters.clone()?,
            Some(signal.returns?).filter(|it| *it != "void"),
        ))
    }

    fn closure(&self, used: &ClosureUse<'_>) -> CallSite {
        let (layout, closure) = (used.layout, used.closure);
        let binding = used
            .object
            .bindings()
            .find(|it| it.expression.holds(closure));
        // Outside a `<binding>`, the object that evaluates the expression chooses its `this`.
        let this = binding.map_or_else(
            || declared(None),
            |it| self.named_or_current(layout, it.object.as_ref()),
        );
        let mut values = vec![Passed {
            shown: format!("{} as `this`", this.shown),
            ..this
        }];
        values.extend(used.argument_types.iter().map(|it| declared(*it)));
        values.push(self.named_or_current(layout, closure.object.as_ref()));
        let call = self.call(&closure.function, "the closure", values, closure.swapped);
        CallSite {
            answer: Some(declared(Some(&closure.type_name))),
            ..call
        }
    }

    fn call(
        &self,
        function: &Text,
        what: &str,
        mut values: Vec<Passed>,
        swapped: bool,
    ) -> CallSite {
        let (layout, last) = (self.context.layout(), values.len() - 1);
        if swapped {
            values.swap(0, last);
        }
        let swap = match (layout.is_blueprint(), swapped) {
            (true, false) => "add `swapped` there",
            (true, true) => "write `not-swapped` there",
            (false, false) => "write `swapped=\"true\"` there",
            (false, true) => "write `swapped=\"false\"` there",
        };
        let place = layout.place(function.location);
        let message = format!("there is no template callback `{function}`");
        let missing = Fault::error("handler", message);
        CallSite {
            function: function.to_string(),
            shown: format!("{what} ({}:{})", place.path, place.line),
            swap: format!("{swap}, so that {} comes first", values[last].shown),
            values,
            answer: None,
            is_unseen: false,
            missing: self.context.explain(missing, function.location),
        }
    }

    fn named_or_current(&self, layout: &Layout, id: Option<&Text>) -> Passed {
        let object = id.map_or_else(|| layout.template(), |id| layout.object(id));
        object.map_or_else(|| declared(None), |object| self.object(layout, object))
    }

    fn object(&self, layout: &Layout, object: &Object) -> Passed {
        let name = object.class_name.to_string();
        let is_built_here =
            object.kind == ObjectKind::Object && object.type_func.is_none() && !is_internal(object);
        let (known, certainty) = match (object.class, self.parent_of(object)) {
            (Some(class), _) if is_built_here => (Some(class), "Exact"),
            (Some(class), _) => (Some(class), "More"),
            (None, Some(parent)) if is_built_here => (Some(parent), "MoreInterfaces"),
            _ if is_built_here && std::ptr::eq(layout, self.context.layout()) => {
                (catalogue::class("GObject"), "MoreButTheTemplate")
            }
            _ => (catalogue::class("GObject"), "More"),
        };
        let mut types = known.map(supertypes).unwrap_or_default();
        // A template's class derives directly from its parent, so any further class derives from it.
        let is_first = object.kind == ObjectKind::Template && object.class.is_some();
        types.insert(if is_first { 0 } else { types.len() }, name.clone());
        Passed {
            shown: format!("the {name}"),
            types,
            certainty,
        }
    }

    fn parent_of(&self, object: &Object) -> Option<&'static Class> {
        self.classes
            .iter()
            .find(|it| object.class_name == it.name.as_str())?
            .parent
    }
}

pub(super) fn is_internal(object: &Object) -> bool {
    matches!(&object.attachment, Attachment::Child { internal, .. } if internal.is_some())
}

fn supertypes(class: &'static Class) -> Vec<String> {
    let root = class.is_interface().then_some("GObject");
    let names = root
        .into_iter()
        .chain(class.supertypes().iter().map(|it| it.name()));
    names.map(str::to_owned).collect()
}

/// A value of which only the declared type is known, if that.
fn declared(gtype: Option<&str>) -> Passed {
    let (types, certainty) = match gtype.and_then(ValueType::named) {
        Some(ValueType::Object(class)) => (supertypes(class), "More"),
        Some(other) => (vec![other.name().to_owned()], "NoObject"),
        None => (Vec::new(), "More"),
    };
    Passed {
        shown: gtype.map_or_else(|| "a value".into(), rust_name),
        types,
        certainty,
    }
}
