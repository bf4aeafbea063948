//! Signal connections and event controllers that are undone when dropped.

use gtk::{glib, prelude::*};

pub(crate) struct Connection {
    object: glib::WeakRef<glib::Object>,
    id: Option<glib::SignalHandlerId>,
}

impl Connection {
    pub(crate) fn new(object: &impl IsA<glib::Object>, id: glib::SignalHandlerId) -> Self {
        Self {
            object: object.upcast_ref::<glib::Object>().downgrade(),
            id: Some(id),
        }
    }

    /// Calls `then` with the emitter's values after each `signal`, which returns nothing.
    pub(crate) fn to(
        object: &impl IsA<glib::Object>,
        signal: &str,
        then: impl Fn(&[glib::Value]) + 'static,
    ) -> Self {
        Self::new(object, watch(object.as_ref(), signal, Box::new(then)))
    }
}

/// It takes a box because each use of `connect_local` adds much to the time of a build.
pub(crate) fn watch(
    object: &glib::Object,
    signal: &str,
    then: Box<Watcher>,
) -> glib::SignalHandlerId {
    object.connect_local(signal, false, move |values| {
        then(&values[1..]);
        None
    })
}

type Watcher = dyn Fn(&[glib::Value]);

impl Drop for Connection {
    fn drop(&mut self) {
        disconnect(self.object.upgrade(), self.id.take());
    }
}

pub(crate) fn disconnect(object: Option<glib::Object>, id: Option<glib::SignalHandlerId>) {
    if let (Some(object), Some(id)) = (object, id)
        && is_connected(&object, &id)
    {
        object.disconnect(id);
    }
}

/// `run_dispose` disconnects an object's handlers before older GLibs clear its weak references.
#[allow(unsafe_code, reason = "the bindings lack this function")]
fn is_connected(object: &glib::Object, id: &glib::SignalHandlerId) -> bool {
    let is_connected = glib::gobject_ffi::g_signal_handler_is_connected;
    // SAFETY: the object is alive, and the id is only looked up.
    unsafe { is_connected(object.as_ptr(), id.as_raw()) != 0 }
}

pub(crate) struct Attached(glib::WeakRef<gtk::EventController>);

impl Attached {
    pub(crate) fn new(widget: &gtk::Widget, controller: impl IsA<gtk::EventController>) -> Self {
        let attached = Self(controller.upcast_ref::<gtk::EventController>().downgrade());
        widget.add_controller(controller);
        attached
    }
}

impl Drop for Attached {
    fn drop(&mut self) {
        if let Some(controller) = self.0.upgrade()
            && let Some(widget) = controller.widget()
        {
            widget.remove_controller(&controller);
        }
    }
}
