//! Keeps a row for every item in a box. GTK's `bind_model` would make a new one for each edit.

use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    rc::{Rc, Weak},
};

use gtk::{gio, glib, prelude::*};

use super::parent::Parent;
use crate::{
    base::{Connection, Raised},
    list::{self, Placed, item_of_child},
    row::{Maker, content::Content},
    state::{Effect, Phase},
    view::Instance,
};

struct Child {
    placed: Placed,
    row: Option<Rc<dyn Content>>,
}

struct Children {
    view: Weak<Instance>,
    /// It may be the view's root.
    parent: glib::WeakRef<glib::Object>,
    items: gio::ListModel,
    selection: Option<gtk::SelectionModel>,
    maker: Maker,
    children: RefCell<Vec<Child>>,
    /// How many at the start and at the end have not changed, unless none has.
    untouched: Cell<Option<(u32, u32)>>,
    effect: Effect,
    is_updating: Cell<bool>,
}

pub(super) fn fill(
    view: &Rc<Instance>,
    parent: Parent,
    items: &gio::ListModel,
    selection: Option<&gtk::SelectionModel>,
    maker: Maker,
) {
    let this = Rc::new_cyclic(|this: &Weak<Children>| {
        let this = this.clone();
        let update = move |_: &Effect| _ = this.upgrade().map(|it| it.update());
        Children {
            view: Rc::downgrade(view),
            parent: parent.object().downgrade(),
            items: items.clone(),
            selection: selection.cloned(),
            maker,
            children: RefCell::default(),
            untouched: Cell::new(Some((0, 0))),
            effect: Effect::new("the rows of a box", Phase::Push, update),
            is_updating: Cell::new(false),
        }
    });
    this.effect.run();
    if let Some(selection) = selection {
        let effect = this.effect.downgrade();
        view.keep(Connection::to(selection, "selection-changed", move |_| {
            effect.wake()
        }));
        for signal in parent.selection_signals() {
            let this = this.clone();
            view.keep(Connection::to(parent.object(), signal, move |_| {
                _ = this.pull_selection()
            }));
        }
    }
    let id = items.connect_items_changed(move |items, position, _, added| {
        let (head, tail) = this.untouched.get().unwrap_or((u32::MAX, u32::MAX));
        let after = items.n_items() - position - added;
        this.untouched
            .set(Some((head.min(position), tail.min(after))));
        this.effect.wake();
    });
    view.keep(Connection::new(items, id));
}

impl Children {
    fn update(&self) -> Option<()> {
        let (view, parent) = (self.view.upgrade()?, Parent::of(&self.parent.upgrade()?)?);
        let _updating = Raised::new(&self.is_updating);
        if let Some((head, tail)) = self.untouched.take() {
            let items = (head..self.items.n_items() - tail).filter_map(|it| self.items.item(it));
            let mut children = self.children.take();
            let after = children.split_off(children.len() - tail as usize);
            let old = children.split_off(head as usize);
            let (new, staying) = self.reuse(&parent, old, items.collect());
            children.extend(new.into_iter().chain(after));
            view.quietly(|| arrange(&parent, &children[head as usize..], &staying));
            self.children.replace(children);
        }
        self.push_selection(&parent)
    }

    /// A child for each of `items`, and whether each is in its place already. Removes the rest.
    fn reuse(
        &self,
        parent: &Parent,
        old: Vec<Child>,
        items: Vec<glib::Object>,
    ) -> (Vec<Child>, Vec<bool>) {
        let old = old.into_iter().enumerate();
        let mut old: HashMap<_, _> = old
            .map(|(place, it)| (it.placed.item.clone(), (place, it)))
            .collect();
        let (mut kept, mut staying) = (Vec::new(), vec![false; items.len()]);
        let child_for = |(place, item): (usize, glib::Object)| match old.remove(&item) {
            Some((old_place, child)) => {
                kept.push((old_place, place));
                child
            }
            None => self.make(parent, item),
        };
        let new = items.into_iter().enumerate().map(child_for).collect();
        for (_, place) in list::longest_rise(&kept) {
            staying[place] = true;
        }
        for (_, child) in old.into_values() {
            parent.remove(&child.placed.widget);
            child.row.as_ref().inspect(|row| row.give(None));
        }
        (new, staying)
    }

    fn make(&self, parent: &Parent, item: glib::Object) -> Child {
        let row = self.maker.make();
        row.as_ref().inspect(|row| row.give(Some(item.clone())));
        // After a panic, an empty child keeps the positions of the others.
        let root = row
            .as_ref()
            .map_or_else(|| gtk::Box::default().upcast(), |it| it.root().clone());
        let placed = Placed::new(parent.child_for(&root), item);
        Child { placed, row }
    }

    fn push_selection(&self, parent: &Parent) -> Option<()> {
        let selection = self
            .selection
            .as_ref()
            .filter(|_| parent.mode() != gtk::SelectionMode::None)?;
        let child = |position: u32| {
            Some(
                self.children
                    .borrow()
                    .get(position as usize)?
                    .placed
                    .widget
                    .clone(),
            )
        };
        let wanted: HashSet<_> = list::positions(selection)
            .into_iter()
            .filter_map(child)
            .collect();
        let shown = HashSet::from_iter(parent.selected());
        wanted
            .difference(&shown)
            .for_each(|it| parent.select(it, true));
        let surplus = shown
            .difference(&wanted)
            .filter(|it| item_of_child(it).is_some());
        surplus.for_each(|it| parent.select(it, false));
        Some(())
    }

    fn pull_selection(&self) -> Option<()> {
        let parent = Parent::of(&self.parent.upgrade().filter(|_| !self.is_updating.get())?)?;
        let selected: HashSet<_> = parent.selected().iter().filter_map(item_of_child).collect();
        let is_selected = |&it: &u32| self.items.item(it).is_some_and(|it| selected.contains(&it));
        list::select_only(
            self.selection.as_ref()?,
            (0..self.items.n_items()).filter(is_selected),
        );
        Some(())
    }
}

/// Places those of `children` that are not `staying`. Any beyond the end of `staying` stay too.
fn arrange(parent: &Parent, children: &[Child], staying: &[bool]) {
    let mut moving = (0..staying.len()).filter(|&place| !staying[place]);
    if parent.can_insert() {
        for place in moving.rev() {
            parent.place(
                &children[place].placed.widget,
                children.get(place + 1).map(|it| &it.placed.widget),
            );
        }
    } else if let Some(first) = moving.next() {
        children[first..]
            .iter()
            .for_each(|it| parent.place(&it.placed.widget, None));
    }
}
