//! From objects to a view: finds the fields, makes the struct, wires the handlers.

mod binder;
pub mod data;
mod error;
pub mod flatten;
pub(crate) mod message;
pub mod resource;
mod scope;
pub mod settings;
mod traits;
mod wire;

use std::rc::Rc;

use gtk::prelude::*;

pub use self::{
    binder::Binder,
    error::BindError,
    flatten::{Block, Need, Wiring},
    traits::{Bind, Inflate, Wired},
};
pub(crate) use self::{scope::Scope, wire::Wires};
use crate::{
    inflate::{self, Objects},
    view::{Handle, Instance, StructIndex, View},
};

pub(crate) fn to_layout<T: Inflate<Injected>, Injected>(injected: Injected) -> View<T> {
    inflate::init();
    let mut injected = Some(injected);
    let handle = inflate_untyped(T::layout(), T::WIRING, &mut |binder| {
        Some(Box::new(T::construct(binder, injected.take()?)?))
    });
    View::new(handle, StructIndex::WHOLE)
}

type Construct<'a> = dyn FnMut(&mut Binder<'_>) -> Option<Box<dyn std::any::Any>> + 'a;

/// GTK would hold the windows of a layout whose struct could not be made.
struct DestroyOnPanic<'a>(Option<&'a Objects>);

impl Drop for DestroyOnPanic<'_> {
    fn drop(&mut self) {
        let Some(objects) = self.0 else { return };
        let root = objects.root().map(Cast::upcast);
        for object in objects.top_level().into_iter().chain(root) {
            if let Some(window) = object.downcast_ref::<gtk::Window>() {
                window.destroy();
            }
        }
    }
}

/// Not generic, so that it is compiled once for all views.
fn inflate_untyped(
    layout: &'static inflate::Layout,
    wiring: &'static Wiring,
    construct: &mut Construct<'_>,
) -> Handle {
    let scope = layout.has_callbacks().then(Scope::new);
    let mut bound = None;
    let objects = layout.inflate(
        None,
        scope.as_ref().map(Scope::as_builder_scope),
        &mut |objects| {
            let mut windows = DestroyOnPanic(Some(objects));
            let mut binder = Binder::new(objects, wiring);
            let (Some(fields), Some(root)) = (construct(&mut binder), objects.root()) else {
                // Only a class that the build could not see gets here, and there is no struct to return.
                panic!("{}", BindError::new(wiring.name, binder.problems));
            };
            windows.0.take();
            let (instance, wires) = binder.finish(&root, fields);
            if let Some(scope) = &scope {
                scope.open(&instance, &wires);
            }
            bound = Some((Handle::new(instance), wires));
        },
    );
    let (handle, wires) = bound.expect("inflation announces its objects");
    let instance = handle.instance();
    if objects.has_siblings() {
        instance.adopt(&objects);
    }
    connect(instance, wires, &objects);
    handle
}

pub(crate) fn to_builder<T: Bind<Injected>, Injected>(
    builder: &gtk::Builder,
    injected: Injected,
) -> Result<View<T>, BindError> {
    let objects = Objects::from_builder(builder);
    let mut binder = Binder::new(&objects, T::WIRING);
    let fields = T::construct(&mut binder, injected);
    let root = binder.check_against_builder(T::ROOT_ID, T::Root::static_type());
    let (Some(fields), Some(root), true) = (fields, root, binder.problems.is_empty()) else {
        return Err(BindError::new(T::WIRING.name, binder.problems));
    };
    let (instance, wires) = binder.finish(&root, Box::new(fields));
    let handle = Handle::new(instance);
    connect(handle.instance(), wires, &objects);
    Ok(View::new(handle, StructIndex::WHOLE))
}

fn connect(instance: &Rc<Instance>, wires: Wires, objects: &Objects) {
    // Before `on_bind`, which may show the window.
    instance.own_window();
    wires.connect(instance, objects);
}
