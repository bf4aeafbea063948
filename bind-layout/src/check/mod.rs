//! Holds a layout against the catalogue.

mod actions;
mod options;

pub use options::{Action, Actions, Options, Parameter};

use crate::model::Problems;
use crate::{Diagnostic, Layout, Severity};

/// Every mistake in a layout, in document order.
pub fn check(layout: &Layout, options: &Options) -> Vec<Diagnostic> {
    let mut problems = Problems::default();
    for layout in layout.with_factories() {
        problems.0.extend(layout.problems.0.iter().cloned());
    }
    let _ = &layout.requires;
    if let Some(actions) = &options.actions {
        actions::check(layout, actions, &mut problems);
    }
    report(layout, problems, options)
}

/// Only the mistakes that [`Options::actions`] adds to [`check`].
pub fn check_actions(layout: &Layout, options: &Options) -> Vec<Diagnostic> {
    let mut problems = Problems::default();
    if let Some(actions) = &options.actions {
        actions::check(layout, actions, &mut problems);
    }
    report(layout, problems, options)
}

/// Whether [`check`] reports a name outside the catalogue as a slip, unless it is among the
/// [`Options::known_classes`].
pub fn is_class_slip(name: &str) -> bool {
    crate::suggest::within(
        name,
        crate::catalogue::classes().iter().map(|it| it.name()),
        1,
    )
    .is_some()
}

fn report(layout: &Layout, Problems(mut problems): Problems, options: &Options) -> Vec<Diagnostic> {
    let is_allowed = |name| options.allow.iter().any(|allowed| allowed == name);
    problems.retain(|(_, fault)| fault.severity == Severity::Error || !is_allowed(fault.name));
    problems.sort_by_key(|(location, _)| location.start);
    problems.dedup();
    problems
        .into_iter()
        .map(|(location, fault)| fault.at(layout.place(location)))
        .collect()
}
