//! From objects to a view: finds the fields, makes the struct, wires the handlers.

mod answer;
mod binder;
pub mod data;
mod error;
pub mod flatten;
pub(crate) mod message;
pub mod resource;
mod scope;
pub mod settings;
mod spawn;
mod traits;
mod wire;

use std::rc::Rc;

use gtk::prelude::*;

pub use self::{
    answer::{Answer, HasAnswer},
    binder::Binder,
    error::BindError,
    flatten::{Block, Need, Wiring},
    spawn::SpawnOutcome,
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
    let (handle, wires, objects) = build(layout, wiring, None, construct, &mut |_| {});
    handle.instance().adopt(&objects, 1);
    connect(handle.instance(), wires, &objects);
    handle
}

/// Makes the objects and the struct. `template` is the widget of a `class` view, and `ready` is
/// called before the layout's own bindings run.
pub(crate) fn build(
    layout: &'static inflate::Layout,
    wiring: &'static Wiring,
    template: Option<&gtk::Widget>,
    construct: &mut Construct<'_>,
    ready: &mut dyn FnMut(&Rc<Instance>),
) -> (Handle, Wires, Objects) {
    let scope = layout.has_callbacks().then(Scope::new);
    let mut bound = None;
    let objects = layout.inflate(
        template,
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
            ready(&instance);
            bound = Some((Handle::new(instance), wires));
        },
    );
    let (handle, wires) = bound.expect("inflation announces its objects");
    (handle, wires, objects)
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
    instance.owns_window.set(true);
    instance.manage_window();
    wires.connect(instance, objects);
}
