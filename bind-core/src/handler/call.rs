//! What generated code takes a method's arguments from.

use std::{any::Any, fmt::Display, marker::PhantomData, rc::Rc};

use gtk::{
    gdk,
    glib::{self, subclass::prelude::*, value::FromValue},
    prelude::*,
};

use super::pointee;
use crate::{
    base::{Fits, LOG_DOMAIN, Reply},
    view::{Handle, Instance, StructIndex, View},
};

/// One call of a handler. The build has checked every type that is asked of it.
pub struct Call<'a> {
    pub(super) name: &'static str,
    pub(super) instance: &'a Rc<Instance>,
    pub(super) owner: StructIndex,
    pub(super) emitter: &'a glib::Object,
    pub(super) values: &'a [glib::Value],
    pub(super) item: Option<Rc<dyn Any>>,
}

impl Drop for Call<'_> {
    #[inline]
    fn drop(&mut self) {
        // A handler that has removed its own item leaves the last reference here.
        if let Some(item) = self.item.take() {
            crate::base::drop_guarded("a list's item", item);
        }
    }
}

impl<'a> Call<'a> {
    /// A call that only lends the struct, and perhaps its row's `item`.
    #[inline]
    pub(crate) fn without_event(
        name: &'static str,
        instance: &'a Rc<Instance>,
        owner: StructIndex,
        item: Option<Rc<dyn Any>>,
    ) -> Self {
        Self {
            name,
            instance,
            owner,
            emitter: instance.root().upcast_ref(),
            values: &[],
            item,
        }
    }

    #[inline]
    pub fn this<T: 'static>(&self) -> &'a T {
        self.instance.fields(self.owner)
    }

    /// The receiver of a handler on a widget subclass.
    pub fn subclass<T: ObjectSubclass>(&self) -> &'a T {
        let object = self.instance.root().dynamic_cast_ref();
        T::from_obj(object.expect("a subclass's handlers are wired to its own instance"))
    }

    pub fn view<T>(&self) -> View<T> {
        View::new(Handle::lent(self.instance.clone()), self.owner)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn emitter<T, Class: Fits<T>>(&self) -> &'a T {
        Class::cast_ref(self.emitter).expect("wiring checks the class of the emitter")
    }

    pub fn value<T: FromValue<'a>>(&self, index: usize) -> T {
        match self.values[index].get() {
            Ok(value) => value,
            Err(error) => panic!(
                "value {} of its event is not as declared: {error}",
                index + 1
            ),
        }
    }

    /// An object of the event, as its own class or an ancestor.
    pub fn object<T, Class: Fits<T>>(&self, index: usize) -> Option<T> {
        self.value::<Option<glib::Object>>(index)
            .and_then(Class::cast)
    }

    /// A text of the event. A property that is not set reads as empty.
    pub fn text(&self, index: usize) -> &'a str {
        self.value::<Option<&str>>(index).unwrap_or_default()
    }

    pub fn event(&self, index: usize) -> gdk::Event {
        pointee::event_in(&self.values[index])
    }

    /// A position, where GTK's invalid one means none.
    pub fn position(&self, index: usize) -> Option<u32> {
        Some(self.value(index)).filter(|&position| position != gtk::INVALID_LIST_POSITION)
    }

    pub fn response(&self, index: usize) -> gtk::ResponseType {
        self.value::<i32>(index).into()
    }

    /// A path that the signal passes as text.
    #[allow(deprecated, reason = "the signals that pass one are as old")]
    pub fn tree_path(&self, index: usize) -> Option<gtk::TreePath> {
        gtk::TreePath::from_string(self.text(index))
    }

    /// A value of any type, which the signal passes inside another.
    pub fn any_value(&self, index: usize) -> Option<glib::Value> {
        let value = &self.values[index];
        let inner = value.get::<Option<glib::BoxedValue>>();
        inner.map_or_else(|_| Some(value.clone()), |inner| inner.map(|inner| inner.0))
    }

    /// A value that the signal passes by address, for the handler to change.
    pub fn in_place<T: pointee::InPlace>(&self, index: usize) -> pointee::Pointee<'a, T> {
        pointee::Pointee::new(&self.values[index])
    }

    pub fn parameter<T: FromVariant>(&self) -> T {
        let variant: glib::Variant = self.value(0);
        let expected = std::any::type_name::<T>();
        variant
            .get()
            .unwrap_or_else(|| panic!("the action's parameter {variant} is no {expected}"))
    }

    /// The item that the row showed when the event came.
    pub fn item<R: Shows<T>, T: 'static>(&self) -> Option<&T> {
        self.own_item()
    }

    pub(crate) fn own_item<T: 'static>(&self) -> Option<&T> {
        if self.item.is_none() && self.instance.is_stray.take() {
            glib::g_critical!(
                LOG_DOMAIN,
                "{} is not called: it takes the item of its row, and this row has none; make the row with `#[bind_rows]` or `factory`, or call `show_item` on its view",
                self.name
            );
        }
        self.item.as_deref()?.downcast_ref()
    }

    pub(crate) fn instance(&self) -> &'a Rc<Instance> {
        self.instance
    }

    pub(crate) fn owner(&self) -> StructIndex {
        self.owner
    }

    /// Reports the error of a handler whose view has no `#[on_error]`.
    pub fn log(&self, error: &impl Display) {
        glib::g_warning!(LOG_DOMAIN, "{} failed: {error:#}", self.name);
    }

    pub fn go_on(&self, (): ()) -> Reply {
        None
    }

    pub fn answer<T: ToValue>(&self, answer: T) -> Reply {
        Some(answer.to_value())
    }

    /// The answer to a spin button's `input`, which goes through its first value.
    pub fn answer_input(&self, answer: Option<Result<f64, ()>>) -> Reply {
        let Ok(number) = answer? else {
            return self.answer(gtk::ffi::GTK_INPUT_ERROR);
        };
        self.in_place(0).copy = number;
        self.answer(1)
    }

    /// The answer to an overlay's `get-child-position`, which goes through its second value.
    pub fn answer_rectangle(&self, answer: Option<gdk::Rectangle>) -> Reply {
        self.in_place(1).copy = answer?;
        self.answer(true)
    }

    pub fn answer_exit_code(&self, answer: glib::ExitCode) -> Reply {
        self.answer(i32::from(answer))
    }

    pub fn answer_options(&self, answer: std::ops::ControlFlow<glib::ExitCode>) -> Reply {
        self.answer(answer.break_value().map_or(-1, i32::from))
    }
}

#[diagnostic::on_unimplemented(
    message = "this handler's event has no `{Item}`",
    label = "neither the emitter, a value of the event, nor the item of a row",
    note = "a handler can take `&{Item}` where `{Self}` implements `Row` with that `Item`, and an item listener where a field of `{Self}` with `#[bind_rows]` fills its container"
)]
pub trait Shows<Item> {}

/// Tells a row's item from an emitter where a macro sees only the name of a type: the inherent
/// function, where its bound holds, comes before the trait's.
pub struct ItemProbe<R, T, Class>(PhantomData<(R, T, Class)>);

impl<R: Shows<T>, T: 'static, Class> ItemProbe<R, T, Class> {
    pub fn take<'c>(call: &'c Call<'_>) -> Option<&'c T> {
        call.item::<R, T>()
    }

    pub fn class() -> glib::Type {
        glib::Object::static_type()
    }
}

pub trait NotTheItem<T, Class> {
    fn take<'c>(call: &'c Call<'_>) -> Option<&'c T>
    where
        Class: Fits<T>,
    {
        Some(call.emitter::<T, Class>())
    }

    fn class() -> glib::Type
    where
        Class: Fits<T>,
    {
        Class::class()
    }
}

impl<R, T, Class> NotTheItem<T, Class> for ItemProbe<R, T, Class> {}

/// The value of a view's signal or of a state. A parameter is compared with `T` only once that is known.
pub struct Carried<T>(pub(crate) Rc<T>);

impl<T> Carried<T> {
    pub fn borrowed(&self) -> &T {
        &self.0
    }

    pub fn cloned(&self) -> T
    where
        T: Clone,
    {
        T::clone(&self.0)
    }
}
