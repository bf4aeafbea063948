//! An object's own steps.

use std::mem::take;

use bind_table::{self as table, Action};

use super::grids;
use super::literals::word;
use super::lowering::{Lowering, Phase};
use super::options::Options;
use super::parts::may_be_widget;
use super::timing::Timing;
use crate::model::{Attachment, Child, Event, Object, ObjectKind, Property, PropertyValue};
use crate::{Layout, names::PLAIN_WIDGET};

const COMPLETION: &str = "enable-emoji-completion";

/// An object whose element is being read.
struct Open<'a> {
    object: &'a Object,
    /// Properties that have been read and not set.
    unset: Vec<table::Property>,
    /// Properties that are set once the view is bound.
    late: Vec<(Timing, table::Property)>,
}

impl<'a> Lowering<'a> {
    /// Gathers the steps of all objects.
    pub fn of(layout: &'a Layout, options: &'a Options) -> Self {
        let mut lowering = Self::new(layout, options);
        layout
            .top_level_as_built()
            .into_iter()
            .for_each(|it| lowering.object(it));
        lowering
    }

    fn object(&mut self, object: &'a Object) {
        if object.kind == ObjectKind::Menu {
            return self.menu(object);
        }
        let mut open = Open {
            object,
            unset: Vec::new(),
            late: Vec::new(),
        };
        let mut timings = self.timings(object).into_iter();
        let attaches = self.is_direct && grids::attaches_children(self.layout, object);
        for event in object.events(self.is_drop_in(object)) {
            match event {
                Event::Read(it) => {
                    self.read(&mut open, it, timings.next().unwrap_or(Timing::InOrder))
                }
                Event::Apply => self.apply(object, take(&mut open.unset)),
                Event::Child(child) => self.child(object, child, attaches),
                Event::Tag(element) => self.tag(object, element),
            }
        }
        let site = self.site(object, object.location);
        if self.class_name(object) == PLAIN_WIDGET {
            self.step(Phase::Late, site, Action::StandIn);
        }
        // A bare text is never disposed while it completes, so its parent has to see to that.
        let with = if object.is_a("GtkText") {
            object.parent
        } else {
            Some(object.index)
        };
        let completes = object.property(COMPLETION).is_some() || object.is_bound(COMPLETION);
        if let Some(with) = with.filter(|_| completes) {
            self.step(Phase::Late, site, Action::EndCompletion { with });
        }
        open.late.sort_by_key(|(timing, _)| *timing);
        for (_, property) in open.late {
            self.step(Phase::Late, site, Action::Set(vec![property]));
        }
        self.bindings(object);
        if !self.options.own_signals {
            self.signals(object);
        }
        if self.is_direct {
            self.step(Phase::End, site, Action::End);
        }
    }

    fn read(&mut self, open: &mut Open<'a>, written: &'a Property, timing: Timing) {
        if let PropertyValue::Object(value) = written.value {
            self.object(&self.layout[value]);
        }
        let own = self.site(open.object, written.name.location);
        let site = self.site_of_property(open.object, written, own);
        let Some(mut property) = self.property(open.object, written, site.part) else {
            return;
        };
        if site.part != own.part {
            let phase = written.text().map_or(Phase::Build, |_| Phase::Late);
            let step = self.step(phase, site, Action::Set(vec![property]));
            step.fills = Some(written.name.replace('_', "-").into());
            return;
        }
        if timing != Timing::InOrder {
            open.late.push((timing, property.clone()));
            property.is_late = true;
        }
        // A late property stays here too, in case it proves to be construct-only.
        open.unset.push(property);
    }

    fn child(&mut self, parent: &'a Object, child: &'a Child, attaches: bool) {
        let Some(inner) = child.object.map(|index| &self.layout[index]) else {
            return;
        };
        self.attached[inner.index.0] = attaches;
        self.object(inner);
        if child.internal.is_some() {
            return;
        }
        let mut site = self.site(parent, child.location);
        let own_part = std::mem::replace(&mut site.part, self.parts.part_of(inner.index));
        let attach = attaches.then(|| grids::attachment(inner)).flatten();
        let add = || Action::Add {
            child: inner.index,
            child_type: child.child_type.as_deref().map(word),
        };
        let slot = self.layout.slot_of(parent, child);
        let step = self.step(Phase::Build, site, attach.unwrap_or_else(add));
        match slot.map(|slot| slot.fills) {
            Some(&[place]) if site.part != own_part => step.fills = Some(place.into()),
            None if may_be_widget(parent) && may_be_widget(inner) => {
                self.step(Phase::Late, site, Action::Release(inner.index));
            }
            _ => {}
        }
    }

    /// Makes `object` unless that has been done, and sets its `properties`.
    fn apply(&mut self, object: &'a Object, mut properties: Vec<table::Property>) {
        let site = self.site(object, object.location);
        if !std::mem::replace(&mut self.made[object.index.0], true) {
            let action = match &object.attachment {
                _ if self.is_drop_in(object) => Action::Extend,
                Attachment::Child {
                    internal: Some(name),
                    ..
                } => Action::Internal {
                    name: word(name),
                    owners: self.layout.ancestors(object).map(|it| it.index).collect(),
                },
                _ => Action::New {
                    class: word(self.class_name(object)),
                    properties: take(&mut properties),
                },
            };
            self.step(Phase::Build, site, action);
        }
        if !properties.is_empty() {
            self.step(Phase::Build, site, Action::Set(properties));
        }
    }
}
