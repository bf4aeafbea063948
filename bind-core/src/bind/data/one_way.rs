//! `#[bind_to]`: a method whose result goes to its targets whenever what it read has changed.

use std::{
    cell::{Cell, OnceCell},
    rc::{Rc, Weak},
};

use gtk::{gio, glib, prelude::*};

use super::{
    Bound, Datum, Follower, Target, audit,
    outlet::{Outlet, outlet, write_quietly},
};
use crate::{
    base::guard_against_panic,
    bind::Wires,
    handler::Call,
    inflate::Objects,
    state::{Effect, Phase},
    view::{Instance, StructIndex},
};

/// What `#[handlers]` states of one method.
pub struct Binding {
    /// `Type::method`.
    pub name: &'static str,
    /// `None` for a row that has no item.
    pub value: fn(&Call<'_>) -> Option<Datum>,
    pub takes_item: bool,
    /// Names the fields that may hold objects.
    pub follow: Option<fn(&Call<'_>, &Follower)>,
    pub targets: &'static [Bound],
}

pub(super) struct OneWay {
    binding: &'static Binding,
    view: Weak<Instance>,
    owner: StructIndex,
    effect: Effect,
    /// One for each target, once its object is built.
    outlets: Box<[OnceCell<Written>]>,
    last: Cell<Option<Datum>>,
    is_connected: Cell<bool>,
}

struct Written {
    outlet: Box<dyn Outlet>,
    is_new: Cell<bool>,
    is_editor: bool,
}

pub(crate) fn connect_binding(
    binding: &'static Binding,
    owner: StructIndex,
    (view, wires, objects): (&Rc<Instance>, &Wires, &Objects),
) {
    let this = Rc::new_cyclic(|this: &Weak<OneWay>| {
        let this = this.clone();
        let run = move |_: &Effect| _ = this.upgrade().map(|it| it.show());
        OneWay {
            binding,
            view: Rc::downgrade(view),
            owner,
            effect: Effect::new(binding.name, Phase::Show, run),
            outlets: binding.targets.iter().map(|_| OnceCell::new()).collect(),
            last: Cell::new(None),
            is_connected: Cell::new(false),
        }
    });
    for (index, bound) in binding.targets.iter().enumerate() {
        if let Target::Action(name, _) = bound.target {
            this.add(index, &[action(name, owner, view.root(), wires)]);
            continue;
        }
        let this = Rc::downgrade(&this);
        bound.when_built(view.root(), objects, move |objects| {
            this.upgrade().and_then(|this| this.add(index, objects));
        });
    }
    if let Some(follow) = binding.follow {
        let call = Call::without_event(binding.name, view, owner, None);
        follow(&call, &Follower::new(&this.effect, view));
    }
    this.is_connected.set(true);
    this.effect.run();
    audit::register(&this);
    view.keep(this);
}

/// The view's own action, or else one that a subclass has added to its window or to its class.
fn action(name: &str, owner: StructIndex, root: &gtk::Widget, wires: &Wires) -> glib::Object {
    let own = wires.find_action(owner, name).cloned().map(Cast::upcast);
    let added = || {
        let action = match name.split_once('.')? {
            ("app", name) => gio::Application::default()?.lookup_action(name),
            ("win", name) => root
                .dynamic_cast_ref::<gio::ActionMap>()?
                .lookup_action(name),
            _ => None,
        };
        action.map(Cast::upcast)
    };
    own.or_else(added).unwrap_or_else(|| root.clone().upcast())
}

impl OneWay {
    fn add(&self, index: usize, objects: &[glib::Object]) -> Option<()> {
        let (bound, view) = (&self.binding.targets[index], self.view.upgrade()?);
        let outlet = outlet(bound, objects, &view, self.effect.downgrade());
        let outlet = outlet.map_err(|problem| bound.report(&problem)).ok()?;
        self.outlets[index].get_or_init(|| Written {
            is_new: Cell::new(true),
            is_editor: outlet.editor().is_some(),
            outlet,
        });
        self.is_connected.get().then(|| self.effect.run())
    }

    #[inline]
    fn evaluate(&self, view: &Rc<Instance>) -> Option<Datum> {
        let Binding { name, value, .. } = *self.binding;
        let item = self.binding.takes_item.then(|| view.followed_item());
        value(&Call::without_event(name, view, self.owner, item.flatten()))
    }

    #[inline]
    fn show(&self) -> Option<()> {
        let view = self.view.upgrade().filter(|view| view.is_bound())?;
        let outlets = || self.outlets.iter().filter_map(OnceCell::get);
        // Until a target is built, the method does not run, and follows nothing.
        outlets().next()?;
        let datum = self.effect.follow(|| self.evaluate(&view))?;
        let is_equal = self.last.take().and_then(|last| last.equals(&datum));
        write_quietly(&view, || {
            outlets().for_each(|it| it.update(&datum, is_equal))
        });
        self.last.set(Some(datum));
        Some(())
    }

    /// Describes the difference, if the method would now give another value than it last did.
    pub(super) fn staleness(&self) -> Option<String> {
        let view = self.view.upgrade().filter(|view| view.is_bound())?;
        let (name, last) = (self.binding.name, self.last.take()?);
        self.last.set(Some(last.clone()));
        let now = guard_against_panic(name, || self.evaluate(&view))??;
        (!last.equals(&now)?).then(|| format!("{name} last gave {last}, but would now give {now}"))
    }
}

impl Written {
    /// `is_equal` compares `datum` with the method's last result, where that is possible.
    #[inline]
    fn update(&self, datum: &Datum, is_equal: Option<bool>) {
        let is_new = self.is_new.take();
        let is_equal = is_equal.filter(|_| !is_new);
        // The widget is asked only where it may well show the value already.
        if (is_equal == Some(false) && !self.is_editor) || self.needs(datum, is_equal) {
            self.outlet.write(datum);
        }
    }

    /// The user or a handler may have changed the widget since the last write.
    #[inline(never)]
    fn needs(&self, datum: &Datum, is_equal: Option<bool>) -> bool {
        if self.outlet.shows(datum).or(is_equal) == Some(true) {
            return false;
        }
        let editor = self.outlet.editor();
        let is_echo = editor.filter(|editor| is_equal == Some(true) || editor.is_typed_in());
        !is_echo.is_some_and(|editor| editor.withhold())
    }
}
