//! Gives a layout's `<closure>`s, and its `<signal>`s on objects without an id, their methods.

use std::{
    cell::OnceCell,
    rc::{Rc, Weak},
};

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::{Wires, Wiring, wire};
use crate::{
    handler::{Answer, Link, Method, On, closure},
    listeners::signal,
    view::State,
};

/// The view, from the moment that it exists. A builder may ask for closures before that.
type Target = Rc<OnceCell<(Weak<State>, Vec<&'static Wiring>)>>;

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
        let (target, function, link) = (self.target.clone(), function.to_owned(), OnceCell::new());
        Ok(closure(move |values| {
            let (state, parts) = target.get()?;
            let link = link.get_or_init(|| link_to(&function, state, parts, &values[0]));
            call(link.as_ref()?, values)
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

    pub(crate) fn open(&self, state: &Rc<State>, wires: &Wires) {
        self.imp()
            .target
            .get_or_init(|| (Rc::downgrade(state), wires.parts.clone()));
    }
}

/// `None` for a `<signal>` that is wired like any other handler, by its object's id.
fn link_to(
    function: &str,
    state: &Weak<State>,
    parts: &[&'static Wiring],
    first: &glib::Value,
) -> Option<Rc<Link>> {
    let state = state.upgrade()?;
    let (part, handler) = wire::handlers(parts).find(|(_, handler)| match handler.on {
        On::Callback { name, .. } | On::Closure(name) => name == function,
        _ => false,
    })?;
    let emitter = first
        .get()
        .unwrap_or_else(|_| state.root().upcast_ref::<glib::Object>());
    Some(Method::new(&state, part).link(handler, emitter))
}

fn call(link: &Rc<Link>, values: &[glib::Value]) -> Answer {
    match link.handler.on {
        On::Callback { unseen, .. } => signal::forward(link, values, unseen),
        // The first value of a closure is its `this`.
        _ => link.evaluate(&values[1..]),
    }
}
