//! A subclass together with what it inherits from the application's other classes.

use std::sync::Arc;

use bind_layout::{AppClass, AppProperty};

use super::subclass::Subclass;
use crate::source::Package;

pub(super) fn describe(package: &Package, class: &Arc<Subclass>) -> AppClass {
    const DEEPEST: usize = 16;
    let of_type = |path: &[String]| package.index().class_of_type(path);
    let parent = |it: &Arc<Subclass>| match it.parent {
        Some(_) => None,
        None => super::named(package, of_type(&it.parent_path)?),
    };
    let line = Vec::from_iter(std::iter::successors(Some(class.clone()), parent).take(DEEPEST));
    // A property that the source does not show may hide one of the parent.
    let shows_properties = line.iter().all(|it| it.properties.is_some());
    let parent = line
        .last()
        .and_then(|it| it.parent)
        .filter(|_| shows_properties);
    // An interface, or a function that `class_init` calls, may install more.
    let is_whole = parent.is_some()
        && line
            .iter()
            .all(|it| it.interfaces.is_some() && it.setup.callbacks.is_some());
    let mut properties = Vec::<AppProperty>::new();
    for own in line.iter().map_while(|it| it.properties.as_ref()).flatten() {
        if properties.iter().all(|it| it.name != own.described.name) {
            let held = || of_type(&own.type_path).map(str::to_owned);
            properties.push(AppProperty {
                type_name: own.described.type_name.clone().or_else(held),
                ..own.described.clone()
            });
        }
    }
    let interfaces = line.iter().flat_map(|it| it.interfaces.iter().flatten());
    AppClass {
        name: class.name.clone(),
        parent,
        interfaces: interfaces.copied().filter(|_| shows_properties).collect(),
        properties,
        signals: line
            .iter()
            .flat_map(|it| it.signals.iter().flatten())
            .cloned()
            .collect(),
        has_no_other_properties: is_whole,
        has_no_other_signals: is_whole && line.iter().all(|it| it.signals.is_some()),
    }
}
