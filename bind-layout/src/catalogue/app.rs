//! Classes of the application, as far as they can be read from its source.

use super::{Class, record};
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// A class that the application defines.
///
/// Its properties and signals are checked. Any child or custom tag is accepted.
#[derive(Debug, Clone)]
pub struct AppClass {
    /// Its GType name.
    pub name: String,
    /// Its nearest ancestor in the catalogue, if that is known.
    pub parent: Option<&'static Class>,
    /// The interfaces that it adds to those of that ancestor.
    pub interfaces: Vec<&'static Class>,
    /// The signals that it adds.
    pub signals: Vec<AppSignal>,
    /// Whether the list of signals is complete.
    pub has_no_other_signals: bool,
    /// The properties that it adds to those of that ancestor.
    pub properties: Vec<AppProperty>,
    /// Whether the list of properties is complete, so that any other property is an error.
    pub has_no_other_properties: bool,
}

/// A property of an [`AppClass`].
#[derive(Debug, Clone)]
pub struct AppProperty {
    /// Its name, with dashes.
    pub name: String,
    /// The GType name of its values. If it is unknown, the values are not checked.
    pub type_name: Option<String>,
    /// Whether it can be read.
    pub readable: bool,
    /// Whether it can be set.
    pub writable: bool,
    /// Whether it can be set only at construction.
    pub construct_only: bool,
    /// The least and the greatest value of a number.
    pub range: Option<(f64, f64)>,
}

/// A signal of an [`AppClass`].
#[derive(Debug, Clone)]
pub struct AppSignal {
    /// Its name, with dashes.
    pub name: String,
    /// Whether it may take a detail.
    pub detailed: bool,
    /// The GType name of each value, as far as they are known.
    pub parameters: Option<Vec<Option<&'static str>>>,
    /// The GType name of its answer, or `void`, if that is known.
    pub returns: Option<&'static str>,
}

impl AppClass {
    /// This class in the catalogue's form, if it has no other signals.
    pub fn with_all_signals(&self) -> Option<&'static Class> {
        self.class().filter(|_| self.has_no_other_signals)
    }

    /// This class in the catalogue's form. Equal descriptions share one `Class`.
    pub fn class(&self) -> Option<&'static Class> {
        static MADE: Mutex<BTreeMap<String, Option<&'static Class>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        *made.entry(self.block()).or_insert_with_key(|text| {
            let block = record::blocks(text.clone().leak()).next()?;
            Some(Box::leak(Box::new(Class::new(block))))
        })
    }

    fn block(&self) -> String {
        let parent = self.parent.map_or("GObject", Class::name);
        let interfaces = self.parent.iter().flat_map(|parent| parent.interfaces());
        let interfaces = interfaces.chain(&self.interfaces);
        let interfaces: Vec<_> = interfaces.map(|interface| interface.name()).collect();
        let mut rows: Vec<_> = self.properties.iter().map(AppProperty::row).collect();
        rows.sort();
        for AppSignal { name, detailed, .. } in &self.signals {
            rows.push(format!(
                "signal\t{name}\t{}\n",
                if *detailed { "ad" } else { "a" }
            ));
        }
        format!(
            "@{}\tclass\t-\t{parent}\t{}\n{}",
            self.name,
            interfaces.join(" "),
            rows.concat()
        )
    }
}

impl AppProperty {
    fn row(&self) -> String {
        let letters = [
            (self.readable, 'r'),
            (self.writable, 'w'),
            (self.construct_only, 'o'),
        ];
        let flags: String = letters.iter().filter(|it| it.0).map(|it| it.1).collect();
        let range = self
            .range
            .map(|(least, most)| format!("{least:?} {most:?}"))
            .unwrap_or_default();
        format!(
            "property\t{}\t{}\t{flags}\t{range}\n",
            self.name,
            self.type_name.as_deref().unwrap_or("-")
        )
    }
}
