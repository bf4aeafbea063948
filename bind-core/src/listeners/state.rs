//! `on_change`.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    rc::Rc,
};

use gtk::{glib, prelude::*};

use crate::{
    handler::{Call, Carried, Link, Surroundings, Trail},
    state::{Computed, Effect, Phase, State},
};

#[diagnostic::on_unimplemented(
    message = "`#[on_change]` follows a `State` or a `Computed`, and this field is a `{Self}`",
    note = "the value has to be `PartialEq`; for an object's property, write `#[on(self.field, \"notify::name\")]`"
)]
pub trait Changing: Clone + 'static {
    type Value: PartialEq + 'static;

    fn current(&self) -> Rc<Self::Value>;
}

#[diagnostic::do_not_recommend]
impl<T: PartialEq + 'static> Changing for State<T> {
    type Value = T;

    fn current(&self) -> Rc<T> {
        self.snapshot()
    }
}

#[diagnostic::do_not_recommend]
impl<T: PartialEq + 'static> Changing for Computed<T> {
    type Value = T;

    fn current(&self) -> Rc<T> {
        self.snapshot()
    }
}

/// Gives a field's value if that differs from the one at the last call.
pub struct Watched(Box<dyn Fn() -> Option<Rc<dyn Any>>>);

pub fn watched<F: Changing>(field: &F) -> Watched {
    let (field, last) = (field.clone(), RefCell::new(None));
    Watched(Box::new(move || {
        let now = field.current();
        let before = last.replace(Some(now.clone()))?;
        (before != now).then_some(now as Rc<dyn Any>)
    }))
}

/// The value that the field had when the event came.
pub fn changed_value<F: Changing>(_: &F, call: &Call<'_>) -> Option<Carried<F::Value>> {
    let value: glib::BoxedAnyObject = call.value(0);
    let value = value.borrow::<Rc<dyn Any>>().clone();
    value.downcast().ok().map(Carried)
}

/// Calls the method once for each batch of changes to any of the `fields`.
pub fn on_change(link: &Rc<Link>, takes_value: bool, fields: fn(&Call<'_>) -> Vec<Watched>) {
    let Some(view) = link.view() else { return };
    let name = link.handler.name;
    let fields = fields(&Call::without_event(name, &view, link.owner(), None));
    // Whether a change counts is decided when it is made, as it is for a signal.
    let heard = Rc::new(Cell::new(None::<Trail>));
    let effect = Effect::new(name, Phase::Handle, {
        let (link, heard) = (link.clone(), heard.clone());
        move |effect| {
            let changed = effect.follow(|| fields.iter().fold(None, |all, it| it.0().or(all)));
            let (Some(value), Some(trail)) = (changed, heard.take()) else {
                return;
            };
            let value = takes_value.then(|| glib::BoxedAnyObject::new(value).to_value());
            // A round of calls that all run at once shows as a cycle. One that waits would not.
            match link.handler.runs_at_once() {
                true => drop(link.send(value.as_slice())),
                false => drop(trail.resume(|| link.send(value.as_slice()))),
            }
        }
    });
    effect.run();
    let own = link.clone();
    effect.on_wake(move |is_first| {
        let trail = heard.take().filter(|_| !is_first);
        let is_open = own.is_open();
        heard.set(trail.or_else(|| is_open.then(Trail::here)));
        // A handler may change a state and then close the window.
        let view = own.view().filter(|_| is_first && is_open)?;
        Some(Box::new(Surroundings::of(&view)))
    });
    link.keep(effect);
}
