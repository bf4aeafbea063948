//! Gives a layout's `<closure>`s, and the `<signal>`s of its list item factories, their methods.

use std::{cell::OnceCell, rc::Rc};

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::Wires;
use crate::{
    base::closure,
    handler::{Handler, Link, Method, On},
    listeners::signal,
    view::Instance,
};

/// The view's methods, from the moment that it exists. A builder may ask for closures before that.
type Target = Rc<OnceCell<(glib::WeakRef<gtk::Widget>, Methods)>>;
type Methods = Vec<(&'static Handler, Rc<Method>)>;

#[derive(Default)]
pub struct ViewScope {
    target: Target,
}

#[glib::object_subclass]
impl ObjectSubclass for ViewScope {
    const NAME: &'static str = "BindViewScope";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Scope;
    type ParentType = gtk::BuilderCScope;
    type Interfaces = (gtk::BuilderScope,);
}

impl ObjectImpl for ViewScope {}
impl BuilderCScopeImpl for ViewScope {}

impl BuilderScopeImpl for ViewScope {
    fn create_closure(
        &self,
        _builder: &gtk::Builder,
        function: &str,
        _flags: gtk::BuilderClosureFlags,
        _object: Option<&glib::Object>,
    ) -> Result<glib::Closure, glib::Error> {
        let (target, function, callee) =
            (self.target.clone(), function.to_owned(), OnceCell::new());
        Ok(closure(move |values| {
            let (root, methods) = target.get()?;
            let callee = callee.get_or_init(|| find_callee(&function, root, methods, &values[0]));
            match callee.as_ref()? {
                Callee::Signal(relay) => relay.forward(values),
                // The first value of a closure is its `this`.
                Callee::Closure(link) => link.evaluate(&values[1..]),
            }
        }))
    }
}

glib::wrapper! {
    pub struct Scope(ObjectSubclass<ViewScope>)
        @extends gtk::BuilderCScope,
        @implements gtk::BuilderScope;
}

impl Scope {
    pub(crate) fn new() -> Self {
        glib::Object::new()
    }

    pub(crate) fn as_builder_scope(&self) -> &gtk::BuilderScope {
        self.upcast_ref()
    }

    pub(crate) fn open(&self, instance: &Rc<Instance>, wires: &Wires) {
        self.imp()
            .target
            .get_or_init(|| (instance.root().downgrade(), wires.methods.clone()));
    }
}

enum Callee {
    Signal(signal::Relay),
    Closure(Rc<Link>),
}

fn find_callee(
    function: &str,
    root: &glib::WeakRef<gtk::Widget>,
    methods: &Methods,
    first: &glib::Value,
) -> Option<Callee> {
    let (handler, method) = methods.iter().find(|(handler, _)| match handler.on {
        On::Callback { name, .. } | On::Closure(name) => name == function,
        _ => false,
    })?;
    let emitter = first
        .get()
        .ok()
        .or_else(|| root.upgrade().map(Cast::upcast))?;
    let link = method.link(handler, &emitter);
    Some(match handler.on {
        On::Callback {
            unseen, first_wins, ..
        } => Callee::Signal(signal::Relay::new(link, unseen, first_wins)),
        _ => Callee::Closure(link),
    })
}
