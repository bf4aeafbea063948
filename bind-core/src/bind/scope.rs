//! Gives a layout's `<closure>`s, and the `<signal>`s of its list item factories, their methods.

use std::{cell::OnceCell, rc::Rc};

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::Wires;
use crate::{
    handler::{Answer, Handler, Link, Method, On, closure},
    listeners::signal,
    view::State,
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
        let (target, function, link) = (self.target.clone(), function.to_owned(), OnceCell::new());
        Ok(closure(move |values| {
            let (root, methods) = target.get()?;
            let link = link.get_or_init(|| link_to(&function, root, methods, &values[0]));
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
            .get_or_init(|| (state.root().downgrade(), wires.methods.clone()));
    }
}

fn link_to(
    function: &str,
    root: &glib::WeakRef<gtk::Widget>,
    methods: &Methods,
    first: &glib::Value,
) -> Option<Rc<Link>> {
    let (handler, method) = methods.iter().find(|(handler, _)| match handler.on {
        On::Callback { name, .. } | On::Closure(name) => name == function,
        _ => false,
    })?;
    let emitter = first
        .get()
        .ok()
        .or_else(|| root.upgrade().map(Cast::upcast))?;
    Some(method.link(handler, &emitter))
}

fn call(link: &Rc<Link>, values: &[glib::Value]) -> Answer {
    match link.handler.on {
        On::Callback { unseen, .. } => signal::forward(link, values, unseen),
        // The first value of a closure is its `this`.
        _ => link.evaluate(&values[1..]),
    }
}
