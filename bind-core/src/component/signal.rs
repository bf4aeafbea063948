//! `Signal<T>`: an event that a view sends to the views around it.

use std::{
    any::Any,
    cell::RefCell,
    fmt,
    marker::PhantomData,
    rc::{Rc, Weak},
};

use gtk::{glib, prelude::*};

use crate::{
    base::guard_against_panic,
    handler::{Call, Carried, Link},
    view::{View, WeakView},
};

/// An event of a view's own, in a field with `#[signal]`. It carries any Rust value.
///
/// The view calls [`emit`](Self::emit), and another view handles it with `#[on(…)]`.
///
/// ```
/// use bind_core::prelude::*;
/// use gtk::prelude::*;
///
/// #[bind_all(inline = r#"<interface><object class="GtkButton" id="pick"/></interface>"#)]
/// struct Swatch {
///     #[signal]
///     picked: Signal<String>,
/// }
///
/// #[handlers]
/// impl Swatch {
///     #[on_click(pick)]
///     fn pick(&self) {
///         self.picked.emit("red".into());
///     }
/// }
///
/// #[bind_all(inline = r#"<interface><object class="GtkFrame" id="frame"/></interface>"#)]
/// struct Palette {
///     #[bind_child(frame)]
///     swatch: View<Swatch>,
/// }
///
/// #[handlers]
/// impl Palette {
///     #[on(self.swatch, picked)]
///     fn show(&self, colour: &str) {
///         self.frame.set_label(Some(colour));
///     }
/// }
///
/// # bind_core::testing::run(|| {
/// let palette = Palette::inflate();
/// palette.swatch.pick.emit_clicked();
/// assert_eq!(palette.frame.label().unwrap(), "red");
/// # });
/// ```
pub struct Signal<T = ()> {
    pub(super) receivers: Receivers,
    value: PhantomData<fn(T)>,
}

pub(super) type Receiver = dyn Fn(&Rc<dyn Any>);

/// A receiver is called for as long as its owner holds it.
#[derive(Default)]
pub struct Receivers {
    all: RefCell<Vec<Weak<Receiver>>>,
    permanent: RefCell<Vec<Rc<Receiver>>>,
}

impl Receivers {
    pub(super) fn add(&self, receiver: impl Fn(&Rc<dyn Any>) + 'static) -> Rc<Receiver> {
        let receiver: Rc<Receiver> = Rc::new(receiver);
        let mut all = self.all.borrow_mut();
        all.retain(|it| it.strong_count() > 0);
        all.push(Rc::downgrade(&receiver));
        receiver
    }
}

impl<T: 'static> Signal<T> {
    /// Calls the handlers, in the order in which they were connected.
    pub fn emit(&self, value: T) {
        let (value, receivers): (Rc<dyn Any>, _) =
            (Rc::new(value), self.receivers.all.borrow().clone());
        receivers
            .iter()
            .filter_map(Weak::upgrade)
            .for_each(|receiver| receiver(&value));
    }

    /// Calls `handler` for each value from now on. This is for code that is not a view.
    pub fn connect(&self, handler: impl Fn(&T) + 'static) {
        let receiver = self.receivers.add(move |value| {
            guard_against_panic("the handler of a `Signal`", || {
                value.downcast_ref().map(&handler)
            });
        });
        self.receivers.permanent.borrow_mut().push(receiver);
    }
}

impl<T> Default for Signal<T> {
    fn default() -> Self {
        Self {
            receivers: Receivers::default(),
            value: PhantomData,
        }
    }
}

impl<T> fmt::Debug for Signal<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Signal<{}>", std::any::type_name::<T>())
    }
}

/// The derive implements this for each `#[signal]`, whose field may be private. `KEY` is a hash of
/// the signal's name, and `Name` is a type of that name, for the message.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no signal `{Name}`",
    label = "no such signal",
    note = "a view's signals are its fields with `#[signal]`, as in `#[signal] picked: Signal<String>`"
)]
pub trait HasSignal<const KEY: u64, Name, T> {
    fn signal(&self) -> &Signal<T>;
}

/// Leads from a handler's view and its object to the view that has the signal. It also tells
/// rustc the type of that view, whose name may not be in scope.
pub type Through<V> = fn(&Call<'_>, &glib::Object) -> Option<View<V>>;

/// The event's one value is a `Sent`.
pub fn listen<V: HasSignal<KEY, Name, T> + 'static, const KEY: u64, Name, T>(
    link: &Rc<Link>,
    object: &glib::Object,
    through: Through<V>,
) {
    let Some(own) = link.view() else { return };
    let call = Call::without_event(link.handler.name, &own, link.owner(), None);
    let Some(view) = through(&call, object) else {
        return;
    };
    let (sender, receiver) = (view.downgrade(), link.clone());
    link.keep(view.signal().receivers.add(move |value| {
        let sent = Sent {
            value: value.clone(),
            sender: Box::new(sender.clone()),
        };
        receiver.send(&[glib::BoxedAnyObject::new(sent).to_value()]);
    }));
}

struct Sent {
    value: Rc<dyn Any>,
    /// A `WeakView`.
    sender: Box<dyn Any>,
}

pub fn sent<V: HasSignal<KEY, Name, T>, const KEY: u64, Name, T: 'static>(
    call: &Call<'_>,
    _: Through<V>,
) -> Option<Carried<T>> {
    let sent: glib::BoxedAnyObject = call.value(0);
    sent.borrow::<Sent>()
        .value
        .clone()
        .downcast()
        .ok()
        .map(Carried)
}

pub fn sender<V: 'static>(call: &Call<'_>, _: Through<V>) -> Option<View<V>> {
    let sent: glib::BoxedAnyObject = call.value(0);
    sent.borrow::<Sent>()
        .sender
        .downcast_ref::<WeakView<V>>()?
        .upgrade()
}
