//! What a layout takes from the files around it: icons, resources, style classes and translations.

mod icons;
mod resources;
mod styles;
mod translations;

use crate::markup::Element;
use crate::model::{ObjectKind, Problems};
use crate::project::{Code, Project};
use crate::{Fault, Layout, Object, Options, Text};
use std::collections::HashMap;

struct Assets<'a> {
    project: &'a Project,
    code: Option<&'a dyn Code>,
}

pub(super) fn check(layout: &Layout, options: &Options, problems: &mut Problems) {
    let code = options.code.as_deref();
    translations::check_spelling(layout, problems);
    let Some(project) = options.project.as_deref() else {
        return;
    };
    let assets = Assets { project, code };
    assets.translations(layout, problems);
    let objects = || layout.objects_with_factories().map(|(_, object)| object);
    let icons = objects().flat_map(Object::icons);
    judge_each(icons, |name| assets.icon(name), problems);
    let paths = objects().flat_map(resources::named_by);
    judge_each(paths, |path| assets.resource(path), problems);
    let classes = objects().flat_map(styles::named_by);
    judge_each(classes, |name| assets.style_class(name), problems);
}

/// A verdict is slow to reach, and a name often repeats.
fn judge_each(
    names: impl Iterator<Item = Text>,
    judge: impl Fn(&str) -> Option<Fault>,
    problems: &mut Problems,
) {
    let mut verdicts = HashMap::new();
    for Text { value, location } in names {
        let verdict = verdicts
            .entry(value)
            .or_insert_with_key(|name| judge(name).filter(|_| crate::placeholder(name).is_none()));
        problems.0.extend(verdict.clone().map(|it| (location, it)));
    }
}

impl Assets<'_> {
    fn code_has(&self, word: &str) -> bool {
        self.code.is_some_and(|code| code.has_together(&[word]))
    }
}

/// The `<attribute>` elements of a menu, at any depth.
fn menu_attributes(object: &Object) -> Vec<&Element> {
    let is_menu = object.kind == ObjectKind::Menu;
    let mut pending: Vec<_> = object.custom().filter(|_| is_menu).collect();
    let mut found = Vec::new();
    while let Some(element) = pending.pop() {
        pending.extend(&element.children);
        found.extend((element.name == "attribute").then_some(element));
    }
    found
}
