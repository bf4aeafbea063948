//! What generated code makes and binds a struct's states with.

use gtk::{gio, glib, prelude::*};

use super::{Bound, Datum, Pending, Target, key::Key, outlet::input};
use crate::{
    bind::Binder,
    state::{State, WeakEffect},
};

/// Converts the values of a state.
pub struct Codec<T> {
    pub(super) to_datum: fn(&T) -> Datum,
    /// `None` for a value that does not fit.
    pub(super) from_datum: fn(Datum) -> Option<T>,
}

/// A state, without its type.
pub(super) trait AnyState {
    fn get(&self) -> Datum;
    /// Returns false for a value that does not fit.
    fn set(&self, datum: Datum) -> bool;
    /// Whether setting `datum` would change nothing.
    fn is(&self, datum: Datum) -> bool;
    fn is_blank(&self) -> bool;
    /// Whether its latest change came from the handler of another state.
    fn took_a_detour(&self) -> bool;
}

impl<T: PartialEq> AnyState for (State<T>, Codec<T>) {
    fn get(&self) -> Datum {
        self.0.with(self.1.to_datum)
    }

    fn set(&self, datum: Datum) -> bool {
        let value = (self.1.from_datum)(datum);
        value.map(|value| self.0.set(value)).is_some()
    }

    fn is(&self, datum: Datum) -> bool {
        (self.1.from_datum)(datum).is_some_and(|value| value == *self.0.peek())
    }

    fn is_blank(&self) -> bool {
        self.0.is_blank()
    }

    fn took_a_detour(&self) -> bool {
        self.0.source().was_changed_by_a_detour()
    }
}

impl Binder<'_> {
    /// A state with the value that its target has now. Failing that, it has the value that the
    /// layout spells out, or else its `default`, until the target is built.
    pub fn new_state<T>(
        &mut self,
        (bound, codec): (&'static Bound, Codec<T>),
        settings: Option<&gio::Settings>,
        (spelt, default): (Option<Datum>, Option<T>),
    ) -> Option<State<T>> {
        let mut values = self.values_of(bound, settings).into_iter();
        if let Some(value) = values.find_map(codec.from_datum) {
            return Some(State::new(value));
        }
        let first_variant = || {
            let first = bound.kind.variants().first()?;
            let name = Datum::Other(first.name.to_variant().to_value());
            (codec.from_datum)(Datum::Whole(0)).or_else(|| (codec.from_datum)(name))
        };
        let stand_in = spelt.and_then(codec.from_datum).or(default);
        let stand_in = stand_in.or_else(first_variant).map(State::blank);
        stand_in.or_else(|| {
            let (by, rust) = (bound.by, bound.rust_type);
            self.fail(format!(
                "the first value for {by} is no `{rust}`; give it `#[init(…)]`"
            ))
        })
    }

    /// The target's value. Anyone can write to the settings, so a key also gives its default.
    fn values_of(&self, bound: &'static Bound, settings: Option<&gio::Settings>) -> Vec<Datum> {
        let object = |id: &&str| match *id {
            "" => self.objects.root().map(Cast::upcast),
            id => self.objects.get(id),
        };
        let objects = match bound.target {
            Target::Action(..) | Target::Key(_) => {
                self.object_of(bound, settings).map(|it| vec![it])
            }
            _ => bound.ids().iter().map(object).collect(),
        };
        let Some(objects) = objects else {
            return Vec::new();
        };
        let input = input(bound, &objects, WeakEffect::default()).ok();
        let mut values = Vec::from_iter(input.and_then(|it| it.read()));
        if let Target::Key(name) = bound.target {
            values.extend(Key::new(bound, &objects[0], name).map(|key| key.default()));
        }
        values
    }

    fn object_of(&self, bound: &Bound, settings: Option<&gio::Settings>) -> Option<glib::Object> {
        match bound.target {
            Target::Action(name, _) => self.wires.given_action(self.owner, name),
            Target::Key(_) => settings.cloned().map(Cast::upcast),
            _ => None,
        }
    }

    /// Keeps `state` and its target equal, once the view exists. With `may_adopt`, a state that is
    /// still at its default takes the target's value.
    pub fn bind_state<T: PartialEq + 'static>(
        &mut self,
        state: &State<T>,
        (bound, codec): (&'static Bound, Codec<T>),
        settings: Option<&gio::Settings>,
        may_adopt: bool,
    ) {
        self.add_state(bound, Box::new((state.clone(), codec)), settings, may_adopt);
    }

    fn add_state(
        &mut self,
        bound: &'static Bound,
        state: Box<dyn AnyState>,
        settings: Option<&gio::Settings>,
        may_adopt: bool,
    ) {
        let object = match bound.target {
            Target::Action(name, _) => self
                .wires
                .find_action(self.owner, name)
                .cloned()
                .map(Cast::upcast),
            // What is stored wins, also over a state that was injected.
            Target::Key(_) => {
                self.values_of(bound, settings)
                    .into_iter()
                    .any(|it| state.set(it));
                self.object_of(bound, settings)
            }
            _ => None,
        };
        let may_adopt = may_adopt && object.is_none();
        self.wires.states.push(Pending {
            bound,
            state,
            object,
            may_adopt,
        });
    }
}
