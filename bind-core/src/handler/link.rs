//! The path from one object to one method.

use std::{
    any::Any,
    cell::{Cell, OnceCell},
    rc::{Rc, Weak},
};

use gtk::{glib, prelude::*};

use super::{
    Call, Handler, On, Overlap, Run,
    caret::Caret,
    causes::Cause,
    debounce,
    event::Event,
    input,
    tasks::{self, Calls},
};
use crate::{
    base::{Attached, Connection, Reply, disconnect, guard_against_panic, watch},
    state,
    view::{Instance, StructIndex},
};

const TYPING: [&str; 3] = ["changed", "notify::text", "search-changed"];

/// What the links of one method of one view share.
pub(crate) struct Method {
    view: Weak<Instance>,
    pub(crate) owner: StructIndex,
    /// Only an async method has any.
    calls: OnceCell<Box<Calls>>,
    pub(super) has_paused: Cell<bool>,
    /// Unlike an address, it is never used again.
    number: u64,
}

impl Method {
    pub(crate) fn new(view: &Rc<Instance>, owner: StructIndex) -> Rc<Self> {
        thread_local!(static COUNT: Cell<u64> = const { Cell::new(0) });
        let view = Rc::downgrade(view);
        Rc::new(Self {
            view,
            owner,
            calls: OnceCell::new(),
            has_paused: Cell::new(false),
            number: COUNT.replace(COUNT.get() + 1),
        })
    }

    /// The object of `handler`, if that is in a field of the struct.
    pub(crate) fn object_in_field(&self, handler: &Handler) -> Option<glib::Object> {
        let (field, instance) = (handler.field?, &self.view.upgrade()?);
        field(&Call::without_event(
            handler.name,
            instance,
            self.owner,
            None,
        ))
    }

    pub(super) fn calls(&self) -> &Calls {
        self.calls.get_or_init(Box::default)
    }

    #[inline]
    pub(crate) fn view(&self) -> Option<Rc<Instance>> {
        self.view.upgrade()
    }

    pub(crate) fn is_of_whole_view(&self) -> bool {
        self.owner == StructIndex::WHOLE
    }

    pub(crate) fn link(
        self: &Rc<Self>,
        handler: &'static Handler,
        emitter: &glib::Object,
    ) -> Rc<Link> {
        if let Run::Async(Overlap::SkipRepeats, _) = handler.run {
            input::start_watching();
        }
        Rc::new(Link {
            method: self.clone(),
            handler,
            emitter: emitter.downgrade(),
            is_command: Cell::new(false),
            hears_typing: Cell::new(
                matches!(handler.on, On::Signal(it) if TYPING.contains(&it.name)),
            ),
            address: emitter.as_ptr().addr(),
            keeps_caret: emitter.is::<gtk::Editable>() || emitter.is::<gtk::TextView>(),
        })
    }
}

pub struct Link {
    pub(super) method: Rc<Method>,
    pub(crate) handler: &'static Handler,
    emitter: glib::WeakRef<glib::Object>,
    /// Its events ask for something to be done, as a click does, and announce no change.
    pub(crate) is_command: Cell<bool>,
    /// Its events may be what the user types in its object.
    pub(crate) hears_typing: Cell<bool>,
    address: usize,
    keeps_caret: bool,
}

impl Link {
    /// `None` from the moment that the object is being disposed.
    pub(crate) fn emitter(&self) -> Option<glib::Object> {
        self.emitter.upgrade()
    }

    pub(crate) fn view(&self) -> Option<Rc<Instance>> {
        self.method.view()
    }

    pub(crate) fn owner(&self) -> StructIndex {
        self.method.owner
    }

    /// Whether an event would reach the method now.
    pub(crate) fn is_open(&self) -> bool {
        !self.is_busy() && self.view().is_some_and(|view| view.is_listening())
    }

    #[inline]
    fn is_busy(&self) -> bool {
        self.cause().hears_itself(self.is_command.get())
    }

    #[inline]
    fn cause(&self) -> Cause {
        Cause {
            method: self.method.number,
            object: self.address,
        }
    }

    /// Disconnects `id` from the link's own object when the view is unbound.
    pub(crate) fn keep_connection(self: &Rc<Self>, id: glib::SignalHandlerId) {
        self.keep(ToEmitter(self.clone(), Some(id)));
    }

    pub(crate) fn keep(&self, tie: impl Any) {
        if let Some(view) = self.view() {
            view.keep(tie);
        }
    }

    /// Calls `then` for each `signal` of `object`, until the view is unbound.
    pub(crate) fn watch(
        self: &Rc<Self>,
        object: &impl IsA<glib::Object>,
        signal: &str,
        then: impl Fn(&Rc<Self>, &[glib::Value]) + 'static,
    ) {
        let link = self.clone();
        let id = watch(
            object.as_ref(),
            signal,
            Box::new(move |values| then(&link, values)),
        );
        if object.as_ptr().addr() == self.address {
            self.keep_connection(id);
        } else {
            self.keep(Connection::new(object, id));
        }
    }

    pub(crate) fn attach(&self, widget: &gtk::Widget, controller: impl IsA<gtk::EventController>) {
        self.keep(Attached::new(widget, controller));
    }

    pub(crate) fn send(self: &Rc<Self>, values: &[glib::Value]) -> Reply {
        self.send_from(&self.emitter()?, values)
    }

    #[inline]
    pub(crate) fn send_from(
        self: &Rc<Self>,
        emitter: &glib::Object,
        values: &[glib::Value],
    ) -> Reply {
        // A handler that closes its own window goes on to see whole widgets. As in a `Handle`, the
        // root goes after the instance.
        let _root;
        let instance = self
            .view()
            .filter(|view| view.is_listening() && !self.is_busy())?;
        _root = instance.root().clone();
        match self.handler.run {
            Run::Now(run) if self.handler.runs_at_once() => {
                let call = self.call(&instance, emitter, values, instance.item_value());
                // Most methods give no answer, and moving even that through each layer is slow.
                let mut answer = None;
                self.enter(&call, || run(&call).map(|it| answer = Some(it)))??;
                answer
            }
            _ => {
                self.put_off(&instance, emitter, values);
                None
            }
        }
    }

    #[inline(never)]
    fn put_off(
        self: &Rc<Self>,
        instance: &Rc<Instance>,
        emitter: &glib::Object,
        values: &[glib::Value],
    ) {
        let event = Event::new(self, instance, emitter, values);
        match self.handler.debounce_ms {
            0 => tasks::start(event),
            _ => debounce::wait(event),
        }
    }

    /// Starts an async call for the root, whatever the view is doing.
    pub(crate) fn start(self: &Rc<Self>, instance: &Rc<Instance>, values: &[glib::Value]) {
        tasks::start(Event::new(
            self,
            instance,
            instance.root().upcast_ref(),
            values,
        ));
    }

    /// Asks for the value of a `<closure>`, which a quiet view gives too.
    pub(crate) fn evaluate(&self, values: &[glib::Value]) -> Reply {
        self.evaluate_for(self.view()?.root().upcast_ref(), values)
    }

    /// Calls a method that handles no event, so that its reads count for the caller.
    pub(crate) fn evaluate_for(&self, emitter: &glib::Object, values: &[glib::Value]) -> Reply {
        let instance = self.view().filter(|view| view.is_bound())?;
        let Run::Now(run) = self.handler.run else {
            return None;
        };
        let item = instance.item_value();
        let call = self.call(&instance, emitter, values, item);
        guard_against_panic(call.name, || run(&call))?
    }

    #[inline]
    pub(super) fn call<'a>(
        &self,
        instance: &'a Rc<Instance>,
        emitter: &'a glib::Object,
        values: &'a [glib::Value],
        item: Option<Rc<dyn Any>>,
    ) -> Call<'a> {
        Call {
            name: self.handler.name,
            instance,
            owner: self.method.owner,
            emitter,
            values,
            item,
        }
    }

    /// Runs the method, or one poll of it. `None` if it panicked.
    #[inline]
    pub(super) fn enter<R>(&self, call: &Call<'_>, run: impl FnOnce() -> R) -> Option<R> {
        state::batch_handler(|| {
            if self.hears_typing.get() {
                state::typed_in(call.emitter);
            }
            self.cause().run(|| {
                guard_against_panic(call.name, || {
                    let _caret;
                    if self.keeps_caret {
                        _caret = Caret::keep(call.emitter);
                    }
                    run()
                })
            })
        })
    }
}

/// A connection to a link's own object, which saves a second weak reference to that.
struct ToEmitter(Rc<Link>, Option<glib::SignalHandlerId>);

impl Drop for ToEmitter {
    fn drop(&mut self) {
        disconnect(self.0.emitter(), self.1.take());
    }
}
