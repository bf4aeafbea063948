//! What a widget loses when it leaves its parent for a moment, and what has to pause for an edit.

use std::{cell::Cell, collections::BTreeSet, rc::Rc};

use bind_table::{Action, ObjectId, Tag};
use gtk::{gio, glib, prelude::*};

use super::atoms::Atom;
use super::compare::{Seen, read};
use super::containers::breakpoint_bins;
use super::correction::is_settable;
use super::difference::Edit;
use super::raw::set_property;
use crate::base::Connection;

/// What puts each thing back.
pub(super) struct Continuity(Vec<Box<dyn FnOnce()>>);

impl Continuity {
    pub fn of(edit: &Edit, objects: &[Option<glib::Object>]) -> Self {
        let mut this = Self(Vec::new());
        let widgets = objects
            .iter()
            .flatten()
            .filter_map(Cast::downcast_ref::<gtk::Widget>);
        for scrolled in widgets
            .clone()
            .filter_map(Cast::downcast_ref::<gtk::ScrolledWindow>)
        {
            for it in [scrolled.hadjustment(), scrolled.vadjustment()] {
                let is_declared = objects.iter().flatten().any(|object| *object == it);
                if !is_declared || it.value() != it.lower() {
                    this.keep_scrolled(it);
                }
            }
        }

        let mut roots = Vec::from_iter(widgets.filter_map(WidgetExt::root));
        roots.dedup();
        for root in roots {
            root.downcast_ref()
                .inspect(|it| this.keep_default(it, edit));
            this.keep_focus(root);
        }
        for atom in edit.changed() {
            let name = match &atom.step.action {
                Action::Add { child_type, .. } => child_type.as_deref(),
                _ => atom.property().map(|it| &*it.name),
            };
            if let (Some("titlebar"), Some(window)) =
                (name, objects[atom.step.object.0].and_downcast_ref())
            {
                this.unrealize(window);
            }
        }
        this
    }

    fn keep_default(&mut self, window: &gtk::Window, edit: &Edit) {
        let is_edited = edit
            .changed()
            .filter_map(Atom::target)
            .any(|it| it.1 == "default-widget");
        let before = window.default_widget().filter(|_| !is_edited);
        let before = before.map(|it| (watch(&it, "notify::root"), it));
        let window = window.clone();
        self.0.push(Box::new(move || {
            let moved = before.and_then(|(has_moved, widget)| has_moved().then_some(widget));
            if let Some(widget) = window
                .default_widget()
                .or(moved)
                .filter(|it| it.is_ancestor(&window))
            {
                // As with the focus, only a change keeps it past the next frame.
                window.set_default_widget(gtk::Widget::NONE);
                window.set_default_widget(Some(&widget));
            }
        }));
    }

    fn keep_focus(&mut self, root: gtk::Root) {
        let Some(focus) = RootExt::focus(&root) else {
            return;
        };
        let text = focus.dynamic_cast_ref::<gtk::Editable>().cloned();
        let ends = ["selection-bound", "cursor-position"];
        let selection = text.map(|text| (ends.map(|it| text.property::<i32>(it)), text));
        // A window that sees its focus go moves it after the next frame, unless it has been set.
        let has_left = watch(&focus, "unmap");
        self.0.push(Box::new(move || {
            let is_lost = has_left() || RootExt::focus(&root).as_ref() != Some(&focus);
            if is_lost && focus.root().as_ref() == Some(&root) && focus.is_visible() {
                root.set_focus(gtk::Widget::NONE);
                root.set_focus(Some(&focus));
                if let Some(([start, end], text)) = selection {
                    text.select_region(start, end);
                    // X has yet to confirm that the old selection is given up, and that may end this one.
                    text.display().sync();
                    glib::idle_add_local_once(move || text.select_region(start, end));
                }
            }
        }));
    }

    /// A viewport scrolls to its start while it has no size, and to a widget that gets the focus.
    fn keep_scrolled(&mut self, it: gtk::Adjustment) {
        let (value, upper, page_size) = (it.value(), it.upper(), it.page_size());
        self.0.push(Box::new(move || {
            if it.value() != value {
                it.set_upper(upper);
                it.set_page_size(page_size);
            }
            // This also ends an animation.
            it.set_value(value);
        }));
    }

    /// A window takes a title bar, or gives it up, only while it has no surface.
    fn unrealize(&mut self, window: &gtk::Window) {
        if window.is_realized() {
            let (window, was_visible) = (window.clone(), window.get_visible());
            window.set_visible(false);
            WidgetExt::unrealize(&window);
            self.0
                .push(Box::new(move || window.set_visible(was_visible)));
        }
    }

    /// Keeps a value that the user or the code has set from the side effects of the edit.
    pub fn keep_property(&mut self, object: &glib::Object, name: &str) {
        // A page is known by itself, and GTK warns of a name that no page has.
        let is_kept = |it: &glib::ParamSpec| {
            is_settable(it)
                && it.flags().contains(glib::ParamFlags::READABLE)
                && name != "visible-child-name"
        };
        let Some(property) = object.find_property(name).filter(is_kept) else {
            return;
        };
        let (object, value) = (object.clone(), read(object, &property));
        // A selection follows its item by itself.
        let item = |it: &glib::Object| it.property::<Option<glib::Object>>("selected-item");
        let had_item =
            (name == "selected" && object.has_property("selected-item")).then(|| item(&object));
        self.0.push(Box::new(move || {
            let wanted = match value.get::<Option<glib::Object>>() {
                Ok(page) if property.name() == "visible-child" => page_to_show(&object, page),
                Ok(_) => None,
                Err(_) => Some(value).filter(|_| had_item.is_none_or(|it| it != item(&object))),
            };
            let now = Seen::Plain(read(&object, &property));
            if let Some(wanted) = wanted.filter(|it| !now.is(&Seen::Plain(it.clone()), &property)) {
                set_property(&object, &property, &wanted);
            }
        }));
    }

    pub fn restore(self) {
        self.0.into_iter().rev().for_each(|it| it());
    }
}

/// Tells later whether `signal` has come since.
fn watch(widget: &gtk::Widget, signal: &str) -> impl FnOnce() -> bool + use<> {
    let has_come = Rc::new(Cell::new(false));
    let flag = has_come.clone();
    let connection = Connection::to(widget, signal, move |_| flag.set(true));
    move || {
        drop(connection);
        has_come.get()
    }
}

/// The `chosen` page of a stack, or the first if that has gone.
fn page_to_show(stack: &glib::Object, chosen: Option<glib::Object>) -> Option<glib::Value> {
    let pages: gio::ListModel = stack
        .has_property("pages")
        .then(|| stack.property_value("pages"))?
        .get()
        .ok()?;
    let pages = pages
        .iter::<glib::Object>()
        .flatten()
        .map(|it| it.property::<glib::Object>("child"));
    let pages = Vec::from_iter(pages.filter(|it| it.property("visible")));
    let page = chosen.filter(|it| pages.contains(it));
    Some(page.as_ref().or(pages.first())?.to_value())
}

/// Has each breakpoint give back the values that it has replaced, if the edit reaches it or them.
/// It applies again with the next frame.
pub(super) fn suspend_breakpoints(
    edit: &Edit,
    objects: &[Option<glib::Object>],
    named: &BTreeSet<ObjectId>,
) {
    let is_reached = |&object: &ObjectId| {
        let is_breakpoint = edit
            .old
            .class(object)
            .is_some_and(|it| it.name() == "AdwBreakpoint");
        let mut setters = edit
            .old
            .atoms_of(object)
            .filter(|it| matches!(it.1.step.action, Action::Tag(Tag::Setter { .. })));
        is_breakpoint
            && (named.contains(&object)
                || setters.any(|it| edit.corrections.iter().any(|own| own.0 == it.1.mentions[1])))
    };
    let owners: BTreeSet<_> = edit
        .old
        .objects()
        .filter(is_reached)
        .filter_map(|it| edit.old.parent(it))
        .collect();
    for bin in owners
        .iter()
        .filter_map(|it| objects[it.0].as_ref())
        .flat_map(breakpoint_bins)
    {
        let mut conditions: Vec<(glib::Object, glib::Value)> = Vec::new();
        while let Some(current) = bin.property::<Option<glib::Object>>("current-breakpoint")
            && objects.iter().flatten().any(|it| *it == current)
            && conditions.iter().all(|it| it.0 != current)
        {
            let condition = current.property_value("condition");
            current
                .set_property_from_value("condition", &glib::Value::from_type(condition.type_()));
            conditions.push((current, condition));
            // A bin chooses its breakpoint when it gets its size.
            bin.measure(gtk::Orientation::Horizontal, -1);
            bin.allocate(bin.width(), bin.height(), -1, None);
        }
        for (breakpoint, condition) in conditions {
            breakpoint.set_property_from_value("condition", &condition);
            bin.queue_resize();
        }
    }
}
