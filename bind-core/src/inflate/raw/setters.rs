//! What `g_object_setv` does for a new object, with its look-ups and checks done once.

use std::ffi::c_uint;
use std::ptr::null_mut;

use gtk::glib::gobject_ffi::{self, GObject, GObjectClass, GParamSpec, GValue};
use gtk::glib::{self, ParamFlags, subclass::SignalId, translate::IntoGlib};
use gtk::prelude::*;

use super::{Buildable, accepts, set_property};

type SetProperty = unsafe extern "C" fn(*mut GObject, c_uint, *mut GValue, *mut GParamSpec);

/// Values for the properties of one class.
pub struct Setters {
    class: glib::Type,
    setters: Vec<Setter>,
}

struct Setter {
    property: glib::ParamSpec,
    value: glib::Value,
    /// The function of the property's class, unless GObject has more to do than call it.
    function: Option<SetProperty>,
}

impl Setters {
    /// For objects like `model`, which is new and of one of GTK's own classes: those override only
    /// the properties of interfaces. `None` if the class or a listener has to see the changes.
    pub fn new(
        model: &glib::Object,
        values: impl Iterator<Item = (glib::ParamSpec, glib::Value)>,
    ) -> Option<Self> {
        if Buildable::of(model).is_some_and(|it| it.sets_properties()) || is_observed(model) {
            return None;
        }
        let class = model.type_();
        let setters = values.map(|(property, value)| Setter {
            function: function_for(class, &property, &value),
            property,
            value,
        });
        Some(Self {
            class,
            setters: setters.collect(),
        })
    }

    pub fn apply(&self, object: &glib::Object) {
        assert_eq!(object.type_(), self.class);
        for setter in &self.setters {
            let Some(function) = setter.function else {
                set_property(object, &setter.property, &setter.value);
                continue;
            };
            let (property, value) = (setter.property.as_ptr(), setter.value.as_ptr());
            // SAFETY: `function_for` has made GObject's checks for this class and this value,
            // which is only read.
            unsafe { function(object.as_ptr(), (*property).param_id, value, property) };
        }
    }
}

fn function_for(
    class: glib::Type,
    property: &glib::ParamSpec,
    value: &glib::Value,
) -> Option<SetProperty> {
    const PLAIN: ParamFlags = ParamFlags::WRITABLE.union(ParamFlags::EXPLICIT_NOTIFY);
    let special = ParamFlags::CONSTRUCT_ONLY | ParamFlags::DEPRECATED | ParamFlags::LAX_VALIDATION;
    let owner = property.owner_type();
    let is_plain = property.flags() & (PLAIN | special) == PLAIN
        && class.is_a(owner)
        && !owner.is_a(glib::Type::INTERFACE)
        && value.type_() == property.value_type()
        && accepts(property, value);
    is_plain.then(|| functions_of(owner)?.set_property)?
}

/// Whether anything hears of a change of a property, and so expects them all at once.
fn is_observed(object: &glib::Object) -> bool {
    let dispatch = |class| {
        functions_of(class)?
            .dispatch_properties_changed
            .map(|it| it as usize)
    };
    let notify = SignalId::lookup("notify", glib::Type::OBJECT).map_or(0, IntoGlib::into_glib);
    let (by_id, none) = (gobject_ffi::G_SIGNAL_MATCH_ID, null_mut());
    // SAFETY: the object is live, and only the id is matched.
    let handler = unsafe {
        gobject_ffi::g_signal_handler_find(
            object.as_ptr(),
            by_id,
            notify,
            0,
            null_mut(),
            none,
            none,
        )
    };
    handler != 0
        || functions_of(object.type_()).is_none_or(|it| it.notify.is_some())
        || dispatch(object.type_()) != dispatch(glib::Type::OBJECT)
}

/// `class` is GObject or derives from it.
fn functions_of(class: glib::Type) -> Option<&'static GObjectClass> {
    // SAFETY: the result is null, or a class that begins with GObject's and is never unloaded.
    unsafe {
        gobject_ffi::g_type_class_peek(class.into_glib())
            .cast::<GObjectClass>()
            .as_ref()
    }
}
