//! A moment that GTK has no signal for: just before a widget is disposed.
//!
//! `destroy` comes too late, as by then every subclass has taken its children apart. So the
//! `dispose` of the widget's own class is replaced by one that goes first.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, btree_map::Entry};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gtk::glib::{self, gobject_ffi, translate::*};
use gtk::prelude::*;

type Dispose = unsafe extern "C" fn(*mut gobject_ffi::GObject);
type Job = Box<dyn FnOnce(&gtk::Widget)>;

thread_local! {
    /// By the address of their widget.
    static JOBS: RefCell<BTreeMap<usize, Vec<Job>>> = const { RefCell::new(BTreeMap::new()) };
    /// The address of the widget that is being disposed, and the class whose turn it is.
    static TURN: Cell<Option<(usize, glib::Type)>> = const { Cell::new(None) };
}

/// The functions that have been replaced, by their class.
fn originals() -> MutexGuard<'static, BTreeMap<glib::Type, Dispose>> {
    static ORIGINALS: Mutex<BTreeMap<glib::Type, Dispose>> = Mutex::new(BTreeMap::new());
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `job` before any class disposes of `widget`.
pub fn before_dispose(widget: &gtk::Widget, job: impl FnOnce(&gtk::Widget) + 'static) {
    let (class, address) = (widget.type_(), widget.as_ptr().addr());
    JOBS.with_borrow_mut(|jobs| jobs.entry(address).or_default().push(Box::new(job)));
    // SAFETY: a class with an instance exists and begins with GObject's. Only GTK's thread uses it.
    let slot = unsafe {
        let functions = gobject_ffi::g_type_class_peek(class.into_glib());
        &mut (*functions.cast::<gobject_ffi::GObjectClass>()).dispose
    };
    if let Some(own) = slot.filter(|&own| !std::ptr::fn_addr_eq(own, dispose as Dispose))
        && let Entry::Vacant(original) = originals().entry(class)
    {
        original.insert(own);
        *slot = Some(dispose);
    }
}

/// A subclass that chains up comes here again, and then it is the turn of the next class above.
unsafe extern "C" fn dispose(object: *mut gobject_ffi::GObject) {
    // SAFETY: GObject lends an instance of a widget class.
    let widget: Borrowed<gtk::Widget> =
        unsafe { from_glib_borrow(object.cast::<gtk::ffi::GtkWidget>()) };
    let jobs = JOBS.try_with(|jobs| jobs.borrow_mut().remove(&object.addr()));
    for job in jobs.ok().flatten().unwrap_or_default() {
        job(&widget);
    }
    let nearest = |from| {
        let mut classes = std::iter::successors(from, |class: &glib::Type| class.parent());
        classes.find_map(|class| Some((class, *originals().get(&class)?)))
    };
    let outer = TURN.get();
    let below = outer.filter(|&(address, _)| address == object.addr());
    let next = below.and_then(|(_, class)| nearest(class.parent()));
    if let Some((class, original)) = next.or_else(|| nearest(Some(widget.type_()))) {
        TURN.set(Some((object.addr(), class)));
        // SAFETY: this is the call that GObject or the subclass was about to make.
        unsafe { original(object) };
        TURN.set(outer);
    }
}
