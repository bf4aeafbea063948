//! Checks a layout against the catalogue. Each folder checks one kind of element.

mod actions;
mod assets;
mod bindings;
mod checker;
mod children;
mod gtk3;
mod menus;
mod objects;
mod options;
mod properties;
mod tags;
mod timeline;
mod usability;
mod versions;

pub use objects::{is_installed_class, is_misspelt_class};
pub use options::{Action, Actions, Options, Parameter};
pub use usability::never_emitted;

use crate::model::{ObjectKind, Problems};
use crate::{Diagnostic, Layout};
use checker::Checker;

/// Every mistake in a layout, in document order.
pub fn check(layout: &Layout, options: &Options) -> Vec<Diagnostic> {
    let mut problems = Problems::default();
    for part in layout.with_factories() {
        let completed = part.with_installed_classes();
        problems.0.extend(part.problems.0.iter().cloned());
        check_part(&mut Checker::new(
            completed.as_ref().unwrap_or(part),
            layout,
            options,
            &mut problems,
        ));
    }
    usability::check(layout, options, &mut problems);
    assets::check(layout, options, &mut problems);
    actions::check_built_in(layout, &mut problems);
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

fn check_part(checker: &mut Checker) {
    checker.requirements();
    checker.ids();
    checker.factories();
    checker.parents();
    for object in checker.layout.objects() {
        if object.kind == ObjectKind::Menu {
            checker.menu(object);
            continue;
        }
        checker.classes(object);
        checker.properties(object);
        checker.texts(object);
        checker.bindings(object);
        checker.signals(object);
        checker.children(object);
        checker.pages(object);
        checker.surroundings(object);
        checker.popover(object);
        checker.setter_rules(object);
        checker.tags(object);
    }
}

fn report(layout: &Layout, Problems(mut problems): Problems, options: &Options) -> Vec<Diagnostic> {
    problems.retain(|(_, fault)| !options.silences(fault.severity, fault.name));
    problems.sort_by_key(|(location, _)| location.start);
    problems.dedup();
    problems
        .into_iter()
        .map(|(location, fault)| fault.at(layout.place(location)))
        .collect()
}
