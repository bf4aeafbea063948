//! Runs code of ours around a function of a widget class.
#![allow(unsafe_code)]

use std::{
    cell::Cell,
    collections::HashMap,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use gtk::{
    glib::{
        self,
        ffi::GType,
        gobject_ffi::{GObject, GObjectClass},
        translate::*,
    },
    prelude::*,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Function {
    Constructed,
    Dispose,
}

/// Takes the widget, and the call of the class's own function, which it must make once.
pub(crate) type Around = fn(&gtk::Widget, &dyn Fn());

type Original = Option<unsafe extern "C" fn(*mut GObject)>;
type Overrides = HashMap<(Function, GType), (Around, Original)>;

thread_local! {
    /// The function that is running, the address of its widget, and the class whose turn it is.
    static TURN: Cell<Option<(Function, usize, glib::Type)>> = const { Cell::new(None) };
}

fn overrides() -> MutexGuard<'static, Overrides> {
    static OVERRIDES: LazyLock<Mutex<Overrides>> = LazyLock::new(Mutex::default);
    OVERRIDES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Puts `around` in the place of a widget class's `function`, unless that has been done.
pub(crate) fn wrap(class: &mut GObjectClass, function: Function, around: Around) {
    let key = (function, class.g_type_class.g_type);
    let mut original = || match function {
        Function::Constructed => class.constructed.replace(run::<false>),
        Function::Dispose => class.dispose.replace(run::<true>),
    };
    overrides()
        .entry(key)
        .or_insert_with(|| (around, original()));
}

/// A subclass that chains up comes here again, and then it is the turn of the next class above.
unsafe extern "C" fn run<const DISPOSES: bool>(object: *mut GObject) {
    let function = [Function::Constructed, Function::Dispose][usize::from(DISPOSES)];
    // SAFETY: GObject lends an instance of a widget class.
    let widget: Borrowed<gtk::Widget> =
        unsafe { from_glib_borrow(object.cast::<gtk::ffi::GtkWidget>()) };
    let nearest = |from| {
        let overrides = overrides();
        let mut classes = std::iter::successors(from, |class: &glib::Type| class.parent());
        classes.find_map(|class| Some((class, *overrides.get(&(function, class.into_glib()))?)))
    };
    let outer = TURN.get();
    let below = outer.filter(|it| (it.0, it.1) == (function, object.addr()));
    let next = below.and_then(|(.., class)| nearest(class.parent()));
    if let Some((class, (around, original))) = next.or_else(|| nearest(Some(widget.type_()))) {
        around(&widget, &|| {
            TURN.set(Some((function, object.addr(), class)));
            // SAFETY: this is the call that GObject or the subclass was about to make.
            original.inspect(|original| unsafe { original(object) });
            TURN.set(outer);
        });
    }
}
