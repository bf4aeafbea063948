//! Style classes that nothing selects, and that are nearly one that something does.

use super::Assets;
use crate::{Fault, Object, Text, Warning, catalogue, suggest};

/// The classes in an object's `<style>` and `css-classes`.
pub(super) fn named_by(object: &Object) -> impl Iterator<Item = Text> {
    let styles = object.custom().filter(|it| it.name == "style");
    let tagged = styles.flat_map(|style| &style.children);
    let listed = object.property_text("css-classes").into_iter();
    let listed = listed.flat_map(|text| {
        text.lines().map(|line| Text {
            value: line.trim().to_owned(),
            location: text.location,
        })
    });
    let names = tagged.filter_map(|it| it.attribute("name").cloned());
    // Any other is an error already.
    (names.chain(listed)).filter(|name| !name.starts_with('.') && !name.contains(' '))
}

impl Assets<'_> {
    pub(super) fn style_class(&self, name: &str) -> Option<Fault> {
        if catalogue::has_style_class(name) {
            return None;
        }
        let own = self.project.style_classes();
        // With some style sheets out of sight, a short name says too little.
        if own.contains(name) || name.len() < 8 && !self.project.is_whole() {
            return None;
        }
        let of_theme = catalogue::style_classes().map(|it| it as &str);
        let meant = suggest::slip(name, own.iter().map(String::as_str).chain(of_theme))?;
        let selector = format!(".{name}");
        if self.code_has(name) && !name.contains('_')
            || self.code.is_some_and(|it| it.has_in_a_string(&selector))
        {
            return None;
        }
        let message = format!("neither the theme nor the project styles the class `{name}`");
        Some(Fault::warning(Warning::StyleClass, message).help(format!("did you mean `{meant}`?")))
    }
}
