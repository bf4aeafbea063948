//! What a widget loses when it leaves its parent for a moment, and what has to pause for an edit.

use std::collections::BTreeSet;

use bind_table::{Action, ObjectId, Tag};
use gtk::{glib, prelude::*};

use super::containers::breakpoint_bins;
use super::difference::{Edit, Target};
use super::raw::set_property;
use super::rehearsal::CHOICES;

/// What puts each thing back.
pub(super) struct Continuity(Vec<Box<dyn FnOnce()>>);

impl Continuity {
    pub fn of(edit: &Edit, objects: &[Option<glib::Object>]) -> Self {
        let mut this = Self(Vec::new());
        let widgets = objects
            .iter()
            .flatten()
            .filter_map(Cast::downcast_ref::<gtk::Widget>);
        let mut roots = Vec::from_iter(widgets.clone().filter_map(WidgetExt::root));
        roots.dedup();
        roots.into_iter().for_each(|it| this.keep_focus(it));
        for scrolled in widgets.filter_map(Cast::downcast_ref::<gtk::ScrolledWindow>) {
            this.keep_scrolled(scrolled.hadjustment());
            this.keep_scrolled(scrolled.vadjustment());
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

    fn keep_focus(&mut self, root: gtk::Root) {
        let Some(focus) = RootExt::focus(&root) else {
            return;
        };
        let text = focus.dynamic_cast_ref::<gtk::Editable>().cloned();
        let ends = ["selection-bound", "cursor-position"];
        let selection = text.map(|text| (ends.map(|it| text.property::<i32>(it)), text));
        self.0.push(Box::new(move || {
            if focus.root().as_ref() == Some(&root)
                && RootExt::focus(&root).as_ref() != Some(&focus)
            {
                root.set_focus(Some(&focus));
                selection.inspect(|([start, end], text)| text.select_region(*start, *end));
            }
        }));
    }

    /// A viewport that has no size yet scrolls to its start.
    fn keep_scrolled(&mut self, it: gtk::Adjustment) {
        let (value, upper, page_size) = (it.value(), it.upper(), it.page_size());
        if value != it.lower() {
            self.0.push(Box::new(move || {
                if it.value() != value {
                    it.configure(
                        value,
                        it.lower(),
                        upper,
                        it.step_increment(),
                        it.page_increment(),
                        page_size,
                    );
                }
            }));
        }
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

    /// Keeps the pages and items that the user or the code has chosen.
    pub fn keep_choices(
        &mut self,
        set_by_code: &BTreeSet<Target>,
        objects: &[Option<glib::Object>],
    ) {
        for (position, name) in set_by_code.iter().filter(|it| CHOICES.contains(&&*it.1)) {
            let Some((object, property)) = (objects[position.0].clone())
                .and_then(|it| Some((it.clone(), it.find_property(name)?)))
            else {
                continue;
            };
            let value = object.property_value(name);
            let item = object
                .has_property("selected-item")
                .then(|| object.property::<Option<glib::Object>>("selected-item"));
            self.0.push(Box::new(move || {
                let has_left = |page: gtk::Widget| {
                    object
                        .downcast_ref::<gtk::Widget>()
                        .is_none_or(|it| !page.is_ancestor(it) || !page.get_visible())
                };
                let has_followed = item.is_some_and(|it| it == object.property("selected-item"));
                if !has_followed
                    && !value
                        .get::<Option<gtk::Widget>>()
                        .is_ok_and(|it| it.is_none_or(has_left))
                {
                    set_property(&object, &property, &value);
                }
            }));
        }
    }

    pub fn restore(self) {
        self.0.into_iter().rev().for_each(|it| it());
    }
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
