//! `#[bind_to]`: a method whose result goes to its targets whenever what it read has changed.

use std::{
    cell::{Cell, RefCell},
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
    /// Those whose objects are built.
    outlets: RefCell<Vec<Rc<Written>>>,
    is_connected: Cell<bool>,
}

struct Written {
    outlet: Box<dyn Outlet>,
    last: RefCell<Option<Rc<Datum>>>,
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
            outlets: RefCell::default(),
            is_connected: Cell::new(false),
        }
    });
    for bound in binding.targets {
        if let Target::Action(name, _) = bound.target {
            this.add(bound, &[action(name, owner, view.root(), wires)]);
            continue;
        }
        let this = Rc::downgrade(&this);
        bound.when_built(view.root(), objects, move |objects| {
            this.upgrade().inspect(|this| this.add(bound, objects));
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
    fn add(&self, bound: &'static Bound, objects: &[glib::Object]) {
        match outlet(bound, objects, self.effect.downgrade()) {
            Ok(outlet) => {
                let last = RefCell::default();
                (self.outlets.borrow_mut()).push(Rc::new(Written { outlet, last }));
                if self.is_connected.get() {
                    self.effect.run();
                }
            }
            Err(problem) => bound.report(&problem),
        }
    }

    fn evaluate(&self, view: &Rc<Instance>) -> Option<Datum> {
        let Binding { name, value, .. } = *self.binding;
        let item = self.binding.takes_item.then(|| view.followed_item());
        value(&Call::without_event(name, view, self.owner, item.flatten()))
    }

    fn show(&self) -> Option<()> {
        let view = self.view.upgrade().filter(|view| view.is_bound())?;
        let outlet = |index| self.outlets.borrow().get(index).cloned();
        // Until a target is built, the method does not run, and follows nothing.
        outlet(0)?;
        let datum = Rc::new(self.effect.follow(|| self.evaluate(&view))?);
        write_quietly(&view, || {
            (0..).map_while(outlet).for_each(|it| it.update(&datum));
        });
        Some(())
    }

    /// Describes the difference, if the method would now give another value than it last did.
    pub(super) fn staleness(&self) -> Option<String> {
        let view = self.view.upgrade().filter(|view| view.is_bound())?;
        let last = self.outlets.borrow().first()?.last.borrow().clone()?;
        let name = self.binding.name;
        let now = guard_against_panic(name, || self.evaluate(&view))??;
        (!last.equals(&now)?).then(|| format!("{name} last gave {last}, but would now give {now}"))
    }
}

impl Written {
    fn update(&self, datum: &Rc<Datum>) {
        let last = self.last.replace(Some(datum.clone()));
        let is_equal = last.as_ref().and_then(|last| last.equals(datum));
        let editor = self.outlet.editor();
        // The widget is asked only where it may well show the value already. The user or a
        // handler may have changed it since the last write.
        if (is_equal != Some(false) || editor.is_some())
            && self.outlet.shows(datum).or(is_equal) == Some(true)
        {
            return;
        }
        let is_echo = editor.filter(|editor| is_equal == Some(true) || editor.is_typed_in());
        if !is_echo.is_some_and(|editor| editor.withhold()) {
            self.outlet.write(datum);
        }
    }
}
