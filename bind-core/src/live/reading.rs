//! What GTK makes of a style sheet's file.

use std::{cell::RefCell, collections::HashSet, path::Path, rc::Rc};

use bind_layout::{Diagnostic, Fault, Options, Place, Version, css};
use gtk::{glib, prelude::*};

use crate::saves::local;

#[derive(Clone, PartialEq)]
pub(super) struct Reading {
    pub text: String,
    /// With those of its imports, but without those of a `@media` that does not apply.
    pub rules: glib::GString,
    errors: Vec<Diagnostic>,
}

impl Reading {
    pub fn new(file: &Path, name: &str, text: String) -> Self {
        let (provider, errors) = (gtk::CssProvider::new(), Rc::new(RefCell::new(Vec::new())));
        let (found, own) = (errors.clone(), local(file));
        provider.connect_parsing_error(move |_, section, error| {
            // The mistakes of an imported sheet are its own.
            if error.domain().as_str() != "gtk-css-parser-warning-quark"
                && section.file().is_none_or(|it| it.uri() == own.uri())
            {
                let range = section.start_location().bytes()..section.end_location().bytes();
                found.borrow_mut().push((error.to_string(), range));
            }
        });
        load(&provider, file, &text);
        let placed = |(error, range)| {
            Fault::error("css", error).at(Place::in_text(name, without_bom(&text), range))
        };
        Self {
            rules: provider.to_str(),
            errors: errors.take().into_iter().map(placed).collect(),
            text,
        }
    }

    pub fn is_in(&self, provider: &gtk::CssProvider) -> bool {
        let rules = provider.to_str();
        !rules.is_empty()
            && (rules == self.rules
                || self.text.contains("@media") && rules == self.rules_as_in(provider))
    }

    /// From GTK 4.20 on, the properties of a provider decide which `@media` applies.
    fn rules_as_in(&self, model: &gtk::CssProvider) -> glib::GString {
        let provider = gtk::CssProvider::new();
        provider.connect_parsing_error(|_, _, _| {});
        let properties = model.list_properties();
        for name in properties
            .iter()
            .map(|it| it.name())
            .filter(|it| it.starts_with("prefers-"))
        {
            provider.set_property_from_value(name, &model.property_value(name));
        }
        #[allow(deprecated, reason = "its successor needs GTK 4.12")]
        provider.load_from_data(without_bom(&self.text));
        provider.to_str()
    }

    /// What the build finds, or else what only GTK does.
    pub fn mistakes(&self, name: &str) -> Vec<Diagnostic> {
        let gtk = Version::new(gtk::major_version(), gtk::minor_version());
        let mut found = css::check(
            &self.text,
            name,
            &Options {
                gtk,
                ..Options::default()
            },
        );
        let lines = HashSet::<_>::from_iter(found.iter().map(|it| it.place.line));
        found.extend(
            self.errors
                .iter()
                .filter(|it| !lines.contains(&it.place.line))
                .cloned(),
        );
        found
    }
}

/// GTK resolves `@import` and `url()` only in a file, and cannot read a file that has a BOM.
pub(super) fn load(provider: &gtk::CssProvider, file: &Path, text: &str) {
    match without_bom(text) {
        #[allow(deprecated, reason = "its successor needs GTK 4.12")]
        plain if plain.len() < text.len() => provider.load_from_data(plain),
        _ => provider.load_from_file(&local(file)),
    }
}

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
