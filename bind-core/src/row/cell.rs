//! One place in a list view, such as a `GtkListItem`, and the row that fills it.

use std::{cell::RefCell, rc::Rc};

use gtk::{glib, prelude::*};

use super::{
    backlog::{Backlog, Waiting},
    content::{Content, Maker},
};

pub(super) struct Cell {
    /// It owns this struct.
    object: glib::WeakRef<glib::Object>,
    maker: Maker,
    /// `None` if this cell must never wait.
    backlog: Option<Rc<Backlog>>,
    row: RefCell<Option<Rc<dyn Content>>>,
    /// What GTK wants shown.
    item: RefCell<Option<glib::Object>>,
    is_waiting: std::cell::Cell<bool>,
}

impl Cell {
    pub fn set_up(object: &glib::Object, maker: Maker, backlog: Option<Rc<Backlog>>) {
        let cell = Rc::new(Self {
            object: object.downgrade(),
            maker,
            backlog,
            row: RefCell::default(),
            item: RefCell::default(),
            is_waiting: false.into(),
        });
        if cell.backlog.is_none() {
            cell.make_row();
        }
        cell.follow(object);
        // Not on `bind`, which GTK 4.8 emits for every row whenever any item changes.
        object.connect_notify_local(Some("item"), move |object, _| cell.follow(object));
    }

    fn follow(self: &Rc<Self>, object: &glib::Object) {
        let item: Option<glib::Object> = object.property("item");
        // GTK 4.8 also notifies `item` when the child is set.
        if self.item.replace(item.clone()) == item {
            return;
        }
        self.give(None);
        if item.is_none() {
            self.is_waiting.set(false);
        } else if !self.is_waiting.replace(true) {
            match &self.backlog {
                Some(backlog) => backlog.add(self.clone()),
                None => self.catch_up(),
            }
        }
    }

    fn make_row(&self) {
        let row = self.maker.make();
        self.row.replace(row.clone());
        if let (Some(row), Some(object)) = (row, self.object.upgrade()) {
            object.set_property("child", row.root());
        }
    }

    fn give(&self, item: Option<glib::Object>) {
        let row = self.row.borrow().clone();
        if let Some(row) = row {
            row.give(item);
        }
    }
}

impl Waiting for Cell {
    fn child(&self) -> Option<gtk::Widget> {
        self.object.upgrade()?.property("child")
    }

    fn set_child(&self, stand_in: &gtk::Widget) {
        if let Some(object) = self.object.upgrade() {
            object.set_property("child", stand_in);
        }
    }

    fn catch_up(&self) {
        if self.is_waiting.take() {
            if self.row.borrow().is_none() {
                self.make_row();
            }
            let item = self.item.borrow().clone();
            self.give(item);
        }
    }
}

impl Drop for Cell {
    fn drop(&mut self) {
        self.give(None);
        if let (Some(backlog), Some(row)) = (&self.backlog, self.row.take()) {
            backlog.retire(row.root());
        }
    }
}
