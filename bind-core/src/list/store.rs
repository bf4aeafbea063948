//! The items of a `List<T>`, and the list model that shows them to GTK.

use super::entries::{Items, Sharers};
use super::held::Held;
use super::identity::Identities;
use super::item::Item;
use super::untyped::{Untyped, impl_list_model};
use crate::state::Source;
use gtk::gio::{self, subclass::prelude::*};
use gtk::glib;
use gtk::prelude::*;
use std::any::Any;
use std::cell::{Cell, OnceCell, Ref, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

pub(super) struct Store<T> {
    pub items: RefCell<Items<T>>,
    pub sharers: Sharers<T>,
    pub identities: Rc<Identities>,
    pub changes: Source,
    /// Where a value was last looked up.
    pub last_found: Cell<usize>,
    pub announcing: Cell<bool>,
    /// A list model must not change during `items-changed`, for later listeners have yet to hear
    /// of the first change. If a handler changes the list then, GTK goes on seeing this copy.
    pub frozen: RefCell<Option<Items<T>>>,
    pub unannounced_edits: RefCell<VecDeque<(Held<T>, usize)>>,
}

impl<T> Store<T> {
    fn new() -> Self {
        Self {
            items: RefCell::default(),
            sharers: Sharers::new(),
            identities: Rc::default(),
            changes: Source::default(),
            last_found: Cell::new(0),
            announcing: Cell::new(false),
            frozen: RefCell::new(None),
            unannounced_edits: RefCell::default(),
        }
    }

    pub fn items(&self) -> Ref<'_, Items<T>> {
        self.items.borrow()
    }

    /// The items as GTK knows them.
    pub fn visible_items(&self) -> Ref<'_, Items<T>> {
        Ref::filter_map(self.frozen.borrow(), Option::as_ref).unwrap_or_else(|_| self.items())
    }

    /// Where the item is whose value is, or was before an edit, at the address `value`.
    pub fn find(&self, value: usize, likely: usize) -> Option<usize> {
        let items = self.items();
        (self.identities).find(&**items, items.len(), value, likely)
    }

    /// The address of the value that `object` stands for, if it comes from this list.
    pub fn value_of(&self, object: &glib::Object) -> Option<usize> {
        object.downcast_ref::<Item>()?.value_from(&self.identities)
    }

    pub fn position_of(&self, object: &glib::Object) -> Option<usize> {
        let likely = object.downcast_ref::<Item>()?.last_position();
        self.find(self.value_of(object)?, likely)
    }
}

impl<T: 'static> Untyped for Store<T> {
    fn len(&self) -> usize {
        self.visible_items().len()
    }

    fn item(&self, position: usize) -> Option<Item> {
        let value = Rc::<T>::clone(self.visible_items().get(position)?);
        Some(Item::of(value, position, &self.identities))
    }
}

/// It is empty until it is first used as a `List<T>`, which gives it its type.
#[derive(Default)]
pub struct Inner(OnceCell<Box<dyn Untyped>>);

impl Inner {
    pub(super) fn store<T: 'static>(&self) -> &Store<T> {
        let store: &dyn Any = &**self.0.get_or_init(|| Box::new(Store::<T>::new()));
        (store.downcast_ref()).expect("a `List` was cast to another item type")
    }
}

glib::wrapper! {
    pub struct Model(ObjectSubclass<Inner>) @implements gio::ListModel;
}

#[glib::object_subclass]
impl ObjectSubclass for Inner {
    const NAME: &str = "BindList";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = Model;
    type Interfaces = (gio::ListModel,);
}

impl_list_model!(Inner);
