//! `#[bind_state]`: keeps a state and an input equal.

use std::{
    cell::{Cell, OnceCell},
    rc::{Rc, Weak},
};

use gtk::glib;

use super::{
    Bound, Datum, editor,
    fields::AnyState,
    outlet::{Input, input, is_writing, write_quietly},
};
use crate::{
    base::{Connection, Raised, guard_against_panic},
    inflate::Objects,
    state::{Effect, Phase},
    view::Instance,
};

/// A state that waits for its view to exist.
pub(crate) struct Pending {
    pub(crate) bound: &'static Bound,
    pub(super) state: Box<dyn AnyState>,
    /// An action or the settings, in place of objects of the layout.
    pub(super) object: Option<glib::Object>,
    /// A state that has no value of its own by then takes that of the input.
    pub(super) may_adopt: bool,
}

struct TwoWay {
    view: Weak<Instance>,
    state: Box<dyn AnyState>,
    input: OnceCell<(Box<dyn Input>, Vec<Connection>)>,
    push: Effect,
    pull: Effect,
    is_pushing: Cell<bool>,
    /// The input did not take the state's value. It may later, with another range or model.
    is_refused: Cell<bool>,
}

impl Pending {
    pub(crate) fn connect(mut self, view: &Rc<Instance>, objects: &Objects) {
        let (bound, weak) = (self.bound, Rc::downgrade(view));
        match self.object.take() {
            Some(object) => self.start(&weak, &[object]),
            None => bound.when_built(view.root(), objects, move |all| self.start(&weak, all)),
        }
    }

    fn start(self, view: &Weak<Instance>, objects: &[glib::Object]) {
        let name = self.bound.by;
        let this = Rc::new_cyclic(|this: &Weak<TwoWay>| {
            let effect = |phase, step: fn(&TwoWay, &dyn Input)| {
                let this = this.clone();
                Effect::new(name, phase, move |_| TwoWay::run(&this, step))
            };
            TwoWay {
                view: view.clone(),
                state: self.state,
                input: OnceCell::new(),
                push: effect(Phase::Push, TwoWay::push),
                pull: effect(Phase::Pull, TwoWay::pull),
                is_pushing: Cell::new(false),
                is_refused: Cell::new(false),
            }
        });
        let input = match input(self.bound, objects, this.push.downgrade()) {
            Ok(input) => input,
            Err(problem) => return self.bound.report(&problem),
        };
        let weak = Rc::downgrade(&this);
        let connections = input.watch(Rc::new(move |is_settled| {
            let changed = |this: &TwoWay, input: &dyn Input| this.changed(input, is_settled);
            guard_against_panic(name, || TwoWay::run(&weak, changed));
        }));
        if self.may_adopt && this.state.is_blank() {
            this.take(input.read());
        }
        this.input.get_or_init(|| (input, connections));
        this.push.run();
        view.upgrade().inspect(|view| view.keep(this.clone()));
    }
}

impl TwoWay {
    fn run(this: &Weak<Self>, step: impl FnOnce(&Self, &dyn Input)) {
        if let Some(this) = this.upgrade()
            && let Some((input, _)) = this.input.get()
        {
            step(&this, &**input);
        }
    }

    /// Returns false for a value that does not fit the state.
    fn take(&self, datum: Option<Datum>) -> bool {
        datum.is_some_and(|datum| self.state.set(datum))
    }

    fn write(&self, input: &dyn Input, datum: &Datum) -> bool {
        let _pushing = Raised::new(&self.is_pushing);
        let view = self.view.upgrade();
        view.is_some_and(|view| write_quietly(&view, || input.write(datum)))
    }

    fn push(&self, input: &dyn Input) {
        let datum = self.push.follow(|| self.state.get());
        self.is_refused.set(false);
        if !input.reads_back() {
            self.write(input, &datum);
            return;
        }
        // A slider at 2.4 is not pulled back to the 2 that it has just given.
        if input.read().is_some_and(|shown| self.state.is(shown)) {
            return;
        }
        // A handler of this very state may correct what was typed, but nothing else may.
        let is_echo = |editor: &&editor::Editor| editor.is_typed_in() && self.state.took_a_detour();
        if input
            .editor()
            .filter(is_echo)
            .is_some_and(|it| it.withhold())
        {
            return;
        }
        if input.shows(&datum) != Some(true)
            && self.write(input, &datum)
            && input.shows(&datum) == Some(false)
        {
            self.is_refused.set(true);
            self.pull.wake();
        }
    }

    /// Comes after all bindings, which may have given the input another range or model.
    fn pull(&self, input: &dyn Input) {
        let (datum, before) = (self.state.get(), input.read());
        let was_refused = self.is_refused.take();
        if was_refused {
            self.write(input, &datum);
        }
        if input.shows(&datum) != Some(true) && !self.take(input.read()) && !self.take(before) {
            self.is_refused.set(was_refused);
        }
    }

    fn changed(&self, input: &dyn Input, is_settled: bool) {
        if self.is_pushing.get() {
            return;
        }
        // Another binding has moved the input. If the state has changed too, the state wins.
        if is_writing() || self.is_refused.get() {
            return self.pull.wake();
        }
        let text = input.editor().and_then(editor::Editor::object);
        editor::report(text.as_ref(), is_settled, || _ = self.take(input.read()));
    }
}
