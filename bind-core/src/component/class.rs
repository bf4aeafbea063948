//! The life of a `class` view, which begins with that of its widget.
//!
//! As with any template, the layout is built in `instance_init`, and the handlers are connected
//! once the parent class has been constructed.

use std::{
    any::Any,
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::{Rc, Weak},
    sync::OnceLock,
};

use gtk::{glib, prelude::*};

use super::{
    property::{ClassProperty, ClassSignal},
    raw,
};
use crate::{
    base::guard_against_panic,
    bind::{self, Binder, Wires, Wiring},
    handler::{Call, once_settled},
    inflate::{self, Layout, Objects},
    state::{Effect, Phase},
    view::{BindView, Handle, Instance, StructIndex, View},
};

/// What the derive says of a `class` view.
pub struct Class {
    pub name: &'static str,
    pub parent: &'static str,
    pub layout: fn() -> &'static Layout,
    pub wiring: &'static Wiring,
    pub construct: fn(&mut Binder<'_>) -> Option<Box<dyn Any>>,
    pub properties: &'static [ClassProperty],
    pub signals: &'static [ClassSignal],
    pub registered: OnceLock<glib::Type>,
}

/// A view whose layout has the option `class`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a widget class, so it cannot be an object of a layout",
    note = "add `class` after the name of its layout, or place it in a container with `#[bind_child(id)]`"
)]
pub trait ClassView: BindView {
    /// `None` after an error in the view.
    #[doc(hidden)]
    const NAME: Option<&'static str>;

    #[doc(hidden)]
    fn class() -> &'static Class;

    /// The view of the object `id`, for a field.
    #[doc(hidden)]
    fn object(binder: &mut Binder<'_>, id: &str) -> Option<View<Self>> {
        let object = binder.require(id)?;
        let problem = || {
            format!(
                "`{id}` is a {}, not a {}",
                object.type_(),
                Self::class().name
            )
        };
        View::of(&object).or_else(|| binder.fail(problem()))
    }

    #[doc(hidden)]
    fn optional(binder: &mut Binder<'_>, id: &str) -> Option<Option<View<Self>>> {
        match binder.objects.get(id) {
            Some(_) => Self::object(binder, id).map(Some),
            None => Some(None),
        }
    }
}

impl<T: ClassView> View<T> {
    /// The view whose root is `widget`, if that is of this view's class and the view has not ended.
    pub fn of(widget: &impl IsA<glib::Object>) -> Option<Self> {
        let instance = instance_of(widget.as_ref())
            .filter(|_| widget.as_ref().type_().is_a(T::class().register()));
        Some(Self::new(Handle::new(instance?), StructIndex::WHOLE))
    }
}

/// A widget between `instance_init` and `constructed`.
struct Unfinished {
    address: usize,
    /// What the template has set on itself before the struct existed.
    early_values: Vec<(usize, glib::Value)>,
    built: Option<(Handle, Wires, Objects)>,
}

thread_local! {
    /// By the address of the widget.
    static INSTANCES: RefCell<HashMap<usize, Weak<Instance>>> = RefCell::default();
    static UNFINISHED: RefCell<Vec<Unfinished>> = const { RefCell::new(Vec::new()) };
}

fn address_of(widget: &impl ObjectType) -> usize {
    widget.as_ptr().addr()
}

fn instance_of(widget: &glib::Object) -> Option<Rc<Instance>> {
    INSTANCES.with_borrow(|all| all.get(&address_of(widget))?.upgrade())
}

fn unfinished<R>(widget: &impl ObjectType, change: impl FnOnce(&mut Unfinished) -> R) -> Option<R> {
    UNFINISHED.with_borrow_mut(|all| {
        all.iter_mut()
            .rfind(|it| it.address == address_of(widget))
            .map(change)
    })
}

/// An entry of `INSTANCES`, which goes when the view is unbound.
struct Entry(usize);

impl Drop for Entry {
    fn drop(&mut self) {
        // A view may go while its thread ends.
        _ = INSTANCES.try_with(|all| all.borrow_mut().remove(&self.0));
    }
}

impl Class {
    /// # Panics
    /// If another class has the name, or the parent class cannot be derived from.
    pub fn register(&'static self) -> glib::Type {
        *self.registered.get_or_init(|| {
            inflate::init();
            let parent = inflate::type_named(self.parent);
            raw::register(
                self,
                parent.unwrap_or_else(|mistake| panic!("{}: {mistake}", self.name)),
            )
        })
    }

    /// # Panics
    /// If the struct cannot be made, as `inflate` does for any view.
    pub fn inflate<T: ClassView>() -> View<T> {
        inflate::init();
        let widget = glib::Object::with_type(T::class().register());
        let view = View::<T>::of(&widget).unwrap_or_else(|| {
            widget
                .downcast_ref()
                .inspect(|it: &&gtk::Window| it.destroy());
            panic!("`{}` could not be made", T::class().wiring.name)
        });
        view.instance().owns_window.set(true);
        view
    }

    fn call<'a>(&self, instance: &'a Rc<Instance>) -> Call<'a> {
        Call::without_event(self.name, instance, StructIndex::WHOLE, None)
    }

    pub(super) fn build(&'static self, widget: &gtk::Widget) {
        inflate::init();
        let address = address_of(widget);
        UNFINISHED.with_borrow_mut(|all| {
            all.push(Unfinished {
                address,
                early_values: Vec::new(),
                built: None,
            })
        });
        let built = guard_against_panic(self.wiring.name, || {
            let (layout, construct) = ((self.layout)(), &mut |binder: &mut Binder<'_>| {
                (self.construct)(binder)
            });
            bind::build(
                layout,
                self.wiring,
                Some(widget),
                construct,
                &mut |instance| self.publish(instance),
            )
        });
        unfinished(widget, |it| it.built = built);
    }

    /// Joins the struct's fields to the widget's properties and signals.
    fn publish(&'static self, instance: &Rc<Instance>) {
        let (root, weak) = (instance.root(), Rc::downgrade(instance));
        INSTANCES.with_borrow_mut(|all| all.insert(address_of(root), weak.clone()));
        instance.keep(Entry(address_of(root)));
        for (index, value) in
            unfinished(root, |it| std::mem::take(&mut it.early_values)).unwrap_or_default()
        {
            self.set_property(root.upcast_ref(), index, &value);
        }
        for property in self.properties {
            let (weak, is_new) = (weak.clone(), Cell::new(true));
            let announce = Effect::new(property.name, Phase::Show, move |effect| {
                let Some(instance) = weak.upgrade() else {
                    return;
                };
                effect.follow(|| (property.state)(&self.call(&instance)).read());
                if !is_new.take() {
                    instance.root().notify(property.name);
                }
            });
            announce.run();
            instance.keep(announce);
        }
        for signal in self.signals {
            let weak = weak.clone();
            instance.keep((signal.receivers)(&self.call(instance)).add(move |value| {
                if let Some(root) = weak.upgrade().map(|it| it.root().clone()) {
                    root.emit_by_name_with_values(
                        signal.name,
                        (signal.passing.to_value)(value).as_slice(),
                    );
                }
            }));
        }
    }

    pub(super) fn finish(widget: &gtk::Widget) {
        let entry = UNFINISHED.with_borrow_mut(|all| {
            Some(
                all.remove(
                    all.iter()
                        .rposition(|it| it.address == address_of(widget))?,
                ),
            )
        });
        let Some((handle, wires, objects)) = entry.and_then(|it| it.built) else {
            return;
        };
        let instance = handle.instance();
        // The creator of a window has no reference of its own. It borrows GTK's.
        let has_cycle = instance.adopt(&objects, 1 + u32::from(!widget.is::<gtk::Window>()));
        instance.manage_window();
        wires.connect(instance, &objects);
        if has_cycle {
            // Until the creator has taken its reference, the view would seem to be unreachable.
            once_settled(move || drop(handle));
        }
    }

    pub(super) fn property(&self, widget: &glib::Object, index: usize) -> Option<glib::Value> {
        let instance = instance_of(widget)?;
        Some((self.properties[index].state)(&self.call(&instance)).read())
    }

    pub(super) fn set_property(&self, widget: &glib::Object, index: usize, value: &glib::Value) {
        match instance_of(widget) {
            Some(instance) => {
                _ = guard_against_panic(self.name, || {
                    (self.properties[index].state)(&self.call(&instance)).write(value);
                })
            }
            None => _ = unfinished(widget, |it| it.early_values.push((index, value.clone()))),
        }
    }
}

/// [`View::of`], for the class of a view at hand.
pub fn of_same_class<T: ClassView>(_: &View<T>, object: &glib::Object) -> Option<View<T>> {
    View::of(object)
}
