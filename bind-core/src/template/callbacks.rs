//! Stands between GTK and the callbacks of one instance. It stops them when the template is taken
//! apart, and keeps their panics from aborting.

use std::cell::{Cell, OnceCell};

use gtk::{glib, subclass::prelude::*};

use super::raw;
use crate::base::{Reply, guard_against_panic, typed_closure};
use crate::inflate::create_closure;

thread_local! {
    /// The type of the answer that the callback about to be called has to give.
    static WANTED: Cell<glib::Type> = const { Cell::new(glib::Type::UNIT) };
}

/// Runs a `#[template_callback]`. A panic is logged, and the caller gets the zero of its type.
pub fn contain(name: &str, callback: impl FnOnce() -> Reply) -> Reply {
    let wanted = WANTED.replace(glib::Type::UNIT);
    let zero = || (wanted != glib::Type::UNIT).then(|| glib::Value::from_type(wanted));
    guard_against_panic(name, callback).unwrap_or_else(zero)
}

#[derive(Default)]
pub struct GateState {
    /// Has the scope of the class, and no current object to keep alive.
    class_builder: OnceCell<gtk::Builder>,
    is_shut: Cell<bool>,
    #[cfg(all(feature = "live", debug_assertions))]
    birth: crate::inflate::Birth,
}

#[glib::object_subclass]
impl ObjectSubclass for GateState {
    const NAME: &'static str = "BindTemplateScope";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Gate;
    type ParentType = gtk::BuilderCScope;
    type Interfaces = (gtk::BuilderScope,);
}

impl ObjectImpl for GateState {}
impl BuilderCScopeImpl for GateState {}

impl BuilderScopeImpl for GateState {
    fn create_closure(
        &self,
        builder: &gtk::Builder,
        function: &str,
        flags: gtk::BuilderClosureFlags,
        object: Option<&glib::Object>,
    ) -> Result<glib::Closure, glib::Error> {
        let class_builder = self
            .class_builder
            .get()
            .expect("a gate is made with a builder");
        let object = object.cloned().or_else(|| builder.current_object());
        let swapped = flags.contains(gtk::BuilderClosureFlags::SWAPPED);
        let callback = create_closure(class_builder, function, swapped, object.as_ref())?;
        let gate = self.ref_counted();
        Ok(typed_closure(move |values, wanted| {
            if gate.is_shut.get() {
                return None;
            }
            #[cfg(all(feature = "live", debug_assertions))]
            if wanted == glib::Type::UNIT && gate.birth.is_silenced() {
                return None;
            }
            WANTED.set(wanted);
            let answer = raw::invoke(&callback, wanted, values);
            WANTED.set(glib::Type::UNIT);
            answer
        }))
    }
}

glib::wrapper! {
    /// A scope that passes on the callbacks of a class until it is shut.
    pub struct Gate(ObjectSubclass<GateState>)
        @extends gtk::BuilderCScope,
        @implements gtk::BuilderScope;
}

impl Gate {
    pub(super) fn new(class_builder: &gtk::Builder) -> Self {
        let gate: Self = glib::Object::new();
        gate.imp()
            .class_builder
            .get_or_init(|| class_builder.clone());
        gate
    }

    pub(super) fn shut(&self) {
        self.imp().is_shut.set(true);
    }
}
