//! An object's own steps.
//!
//! GtkBuilder makes an object at its first `<child>` or custom tag, or else at its end, and sets
//! the properties that it has read so far at each `<child>` and at the end.

use super::callbacks::Timing;
use super::grids;
use super::lowering::{Lowering, Phase};
use super::parts::may_be_widget;
use super::words::{Words, words};
use crate::model::{Attachment, Child, Content, Object, ObjectKind, Property, PropertyValue};

/// An object whose element is being read.
struct Open<'a> {
    object: &'a Object,
    /// Properties that have been read and not set.
    fields: Vec<Words>,
}

impl<'a> Lowering<'a> {
    pub fn object(&mut self, object: &'a Object) {
        if object.kind == ObjectKind::Menu {
            return self.menu(object);
        }
        let mut open = Open {
            object,
            fields: Vec::new(),
        };
        if self.is_drop_in(object) {
            self.make(&mut open);
        }
        let mut timings = self.timings(object).into_iter();
        let mut late = Vec::new();
        let attaches = self.is_direct && grids::attaches_children(self.layout, object);
        for content in &object.contents {
            match content {
                Content::Property(property) => {
                    let timing = timings.next().unwrap_or(Timing::InOrder);
                    let field = self.property(&mut open, property, timing);
                    late.extend(field.map(|field| (timing, field)));
                }
                Content::Child(child) => {
                    self.catch_up(&mut open);
                    self.child(object, child, attaches);
                }
                Content::Custom(element) => {
                    self.make(&mut open);
                    self.tag(object, element);
                }
                Content::Signal(_) | Content::Binding(_) => {}
            }
        }
        self.catch_up(&mut open);
        if self.is_direct {
            self.closed.push(object.index);
        }
        late.sort_by_key(|(timing, _)| *timing);
        for (_, field) in late {
            self.step(
                Phase::Late,
                self.site(object, object.location),
                words!["set", vec![field]],
            );
        }
        self.bindings(object);
        self.signals(object);
    }

    /// Returns the field if it is to be set late.
    fn property(
        &mut self,
        open: &mut Open<'a>,
        property: &'a Property,
        timing: Timing,
    ) -> Option<Words> {
        let owner = open.object;
        if let PropertyValue::Object(value) = property.value {
            self.object(&self.layout[value]);
        }
        let own = self.site(owner, property.name.location);
        let site = self.site_of_property(owner, property, own);
        let field = self.field(owner, property, site.part)?;
        if site.part != own.part {
            let phase = if property.text().is_some() {
                Phase::Late
            } else {
                Phase::Build
            };
            let place = property.name.replace('_', "-");
            let set = words!["set", vec![words![false, field]]];
            self.step(phase, site, words!["unless", place.as_str(), set]);
            return None;
        }
        // A late field stays here too, in case it proves to be construct-only.
        let is_late = timing != Timing::InOrder;
        open.fields.push(words![is_late, field]);
        is_late.then(|| words![false, field])
    }

    fn child(&mut self, parent: &'a Object, child: &'a Child, attaches: bool) {
        let Some(index) = child.object else { return };
        self.attached[index.0] = attaches;
        self.object(&self.layout[index]);
        if child.internal.is_none() {
            let mut site = self.site(parent, child.location);
            site.part = self.parts.part_of(index);
            let action = match attaches.then(|| grids::cell(&self.layout[index])).flatten() {
                Some(cell) => words!["attach", index, cell],
                None => words!["add", index, child.child_type],
            };
            let slot = self.layout.slot_of(parent, child);
            let action = match slot.map(|slot| slot.fills) {
                Some([place]) if site.part != self.parts.part_of(parent.index) => {
                    words!["unless", place, action]
                }
                _ => action,
            };
            self.step(Phase::Build, site, action);
            if slot.is_none() && may_be_widget(parent) && may_be_widget(&self.layout[index]) {
                self.step(Phase::Late, site, words!["release", index]);
            }
        }
    }

    fn catch_up(&mut self, open: &mut Open<'a>) {
        self.make(open);
        self.set(open);
    }

    fn make(&mut self, open: &mut Open<'a>) {
        if std::mem::replace(&mut self.made[open.object.index.0], true) {
            return;
        }
        let object = open.object;
        let action = match &object.attachment {
            _ if self.is_drop_in(object) => words!["extend"],
            Attachment::Child {
                internal: Some(name),
                ..
            } => {
                let owners: Vec<_> = self.layout.ancestors(object).map(|it| it.index).collect();
                words!["internal", name, owners]
            }
            _ => words![
                "new",
                self.class_name(object),
                self.exact_class(object).is_some(),
                std::mem::take(&mut open.fields)
            ],
        };
        self.step(Phase::Build, self.site(object, object.location), action);
        self.set(open);
    }

    fn set(&mut self, open: &mut Open<'a>) {
        if !open.fields.is_empty() {
            let site = self.site(open.object, open.object.location);
            self.step(
                Phase::Build,
                site,
                words!["set", std::mem::take(&mut open.fields)],
            );
        }
    }
}
