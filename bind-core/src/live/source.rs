//! What the build knew of a layout, so that an edited one is checked and planned in the same way.

use bind_layout::{
    Diagnostic, Layout, ObjectId, Options, Version, catalogue, plan, target::Versions,
};

use crate::bind::data::Bound;

/// Generated code keeps it in a `static`.
pub struct Source {
    /// The file, with no link in its path. `cargo bind run` looks for this in the program.
    pub file: &'static str,
    /// What messages call it.
    pub name: &'static str,
    pub text: &'static str,
    /// What a Blueprint was compiled to.
    pub xml: Option<&'static str>,
    /// A subclass's `<template>` need not say it.
    pub template_parent: Option<&'static str>,

    pub root: Option<&'static str>,
    pub lazy: &'static [&'static str],
    pub drop_in: bool,
    pub own_signals: bool,
    pub resource_prefix: Option<&'static str>,

    pub gtk: Version,
    pub adw: Version,
    pub pango: Option<Version>,
    /// GTK's and libadwaita's.
    pub stated: [Option<Version>; 2],
    pub allow: &'static [&'static str],
    pub deprecations: bool,
    pub accessibility: bool,

    /// The ids that fields are bound to, with those that the layout may lack.
    pub ids: &'static [&'static str],
    /// The parent of each `#[bind_child]`.
    pub hosts: &'static [&'static str],
    /// What the states of a subclass are bound to. Those of a view are in its `Wiring`.
    pub bound: &'static [Bound],
}

/// A layout, and how the code uses it.
pub(super) struct Planned {
    pub layout: Layout,
    pub plan: plan::Options,
}

impl Source {
    /// The layout that the code was compiled for.
    pub(super) fn compiled(&self) -> Result<Planned, Vec<Diagnostic>> {
        let layout = Layout::from_text(self.xml.unwrap_or(self.text), self.name, None)?;
        Ok(self.planned(layout))
    }

    /// Leaves out a root or a lazy widget that the layout lacks.
    pub(super) fn planned(&self, mut layout: Layout) -> Planned {
        if let Some(parent) = self.template_parent.and_then(catalogue::class) {
            layout.assume_template_parent(parent);
        }
        let index_of = |id: &str| Some(layout.object_named(id)?.index);
        let root: Option<ObjectId> = match self.root {
            Some(id) => index_of(id),
            None => layout.default_root().ok().map(|it| it.index),
        };
        let plan = plan::Options {
            root,
            lazy: self.lazy.iter().filter_map(|id| index_of(id)).collect(),
            drop_in: self.drop_in,
            own_signals: self.own_signals,
            resource_prefix: self.resource_prefix.map(String::from),
        };
        Planned { layout, plan }
    }

    pub(super) fn options(&self) -> Options {
        let [gtk, adw] = self.stated;
        Options {
            gtk: self.gtk,
            adw: self.adw,
            pango: self.pango,
            stated: Versions {
                gtk,
                adw,
                pango: None,
            },
            allow: self.allow.iter().map(ToString::to_string).collect(),
            deprecations: self.deprecations,
            accessibility: self.accessibility,
            ..Options::default()
        }
    }
}
