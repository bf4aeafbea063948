//! The steps of a layout, gathered in the order in which GtkBuilder takes them.

use std::collections::HashMap;

use bind_table::{Action, Part, Step};

use super::{direct::fallback, options::Options, parts::Parts};
use crate::model::{Object, ObjectKind};
use crate::names::PLAIN_WIDGET;
use crate::{Diagnostic, Fault, Layout, Location, ObjectId, Text};

pub(super) struct Lowering<'a> {
    pub layout: &'a Layout,
    pub options: &'a Options,
    pub parts: Parts,
    /// The objects whose id a later one has too.
    pub shadowed: HashMap<&'a str, ObjectId>,
    /// Whether steps make the objects, and not GtkBuilder.
    pub is_direct: bool,
    /// For each object, whether a grid attaches it at its cell.
    pub attached: Vec<bool>,
    /// For each object, whether the steps so far make it.
    pub made: Vec<bool>,
    /// The references that lead into a lazy part.
    pub early_uses: Vec<Diagnostic>,
    /// For each part, the steps of each phase.
    steps: Vec<[Vec<Step>; PHASES]>,
}

#[derive(Clone, Copy)]
pub(super) enum Phase {
    /// Objects are made. The view is bound after this.
    Build,
    /// Properties that could run a callback are set.
    Late,
    Bindings,
    Signals,
    Tags,
    End,
}

const PHASES: usize = Phase::End as usize + 1;

/// Where a step goes, and what it acts on.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub part: usize,
    pub object: ObjectId,
    pub location: Location,
}

impl<'a> Lowering<'a> {
    pub fn new(layout: &'a Layout, options: &'a Options) -> Self {
        let parts = Parts::of(layout, options);
        let steps = vec![Default::default(); parts.containers().len()];
        let shadowed = layout.objects().iter().filter_map(|object| {
            let id = object.id.as_deref()?;
            (layout.object(id)?.index != object.index).then_some((id, object.index))
        });
        Self {
            shadowed: shadowed.collect(),
            layout,
            options,
            parts,
            is_direct: fallback(layout).is_none(),
            made: vec![false; layout.objects().len()],
            attached: vec![false; layout.objects().len()],
            early_uses: Vec::new(),
            steps,
        }
    }

    /// Has one step make all objects, in place of those so far.
    pub fn build_only_by(&mut self, action: Action) {
        self.steps[0][Phase::Build as usize].clear();
        self.step(
            Phase::Build,
            self.site(&self.layout[ObjectId(0)], Location::default()),
            action,
        );
    }

    pub fn into_parts(self) -> Vec<Part> {
        let parts = self.parts.containers().iter().zip(self.steps);
        let parts = parts.map(|(&container, phases)| Part {
            container,
            building: phases[Phase::Build as usize].len(),
            steps: phases.into_iter().flatten().collect(),
        });
        parts.collect()
    }

    /// The site of a step that belongs to `object`.
    pub fn site(&self, object: &Object, location: Location) -> Site {
        Site {
            part: self.parts.part_of(object.index),
            object: object.index,
            location,
        }
    }

    pub fn step(&mut self, phase: Phase, site: Site, action: Action) -> &mut Step {
        let step = Step {
            line: self.layout.line(site.location),
            object: site.object,
            fills: None,
            action,
        };
        let steps = &mut self.steps[site.part][phase as usize];
        steps.push(step);
        steps.last_mut().expect("it has just been pushed")
    }

    /// The object that a step of `part` needs.
    pub fn needed(&mut self, id: &Text, part: usize) -> Option<ObjectId> {
        let object = self.layout.object(id.trim_ascii())?.index;
        if !self.parts.is_built_for(object, part) {
            let id = id.trimmed();
            let fault = Fault::error("lazy", format!("`{id}` is needed here before `lazy` builds it"))
                .help("move one of the two, so that both are built together, or connect them in a handler");
            self.early_uses
                .push(fault.at(self.layout.place(id.location)));
        }
        Some(object)
    }

    /// The object that a step acts on, and the site of that step, which waits for it if need be.
    pub fn awaited(&mut self, id: &Text, site: Site) -> Option<(ObjectId, Site)> {
        let inner = self
            .parts
            .part_of(self.layout.object(id.trim_ascii())?.index);
        let part = if self.parts.is_built_for(site.object, inner) {
            inner
        } else {
            site.part
        };
        Some((self.needed(id, part)?, Site { part, ..site }))
    }

    pub fn is_drop_in(&self, object: &Object) -> bool {
        self.options.drop_in && object.kind == ObjectKind::Template
    }

    /// What a type is called at run time, where a template's class may not exist.
    pub fn type_name(&self, written: &'a str) -> &'a str {
        match self.layout.template() {
            Some(template) if !self.options.drop_in && template.class_name == written => {
                let parent = template.parent_class.as_deref();
                parent
                    .filter(|&parent| parent != "GtkWidget")
                    .unwrap_or(PLAIN_WIDGET)
            }
            _ => written,
        }
    }

    /// The class of which `object` is made.
    pub fn class_name(&self, object: &'a Object) -> &'a str {
        match object.kind {
            ObjectKind::Template => self.type_name(&object.class_name),
            _ => &object.class_name,
        }
    }
}
