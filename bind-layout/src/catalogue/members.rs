//! The properties, signals and actions of a class.

use super::record::Fields;
use super::{Class, History, ValueType};
use std::sync::OnceLock;

/// A property.
#[derive(Debug)]
pub struct Property {
    /// Its name, with dashes.
    pub name: &'static str,
    /// The class or interface that defines it.
    pub owner: &'static Class,
    /// The GType name of its values.
    pub type_name: &'static str,
    /// When it was added and deprecated.
    pub history: History,
    flags: &'static str,
    constraint: &'static str,
    value_type: OnceLock<ValueType>,
}

impl Property {
    pub(super) fn read(owner: &'static Class, mut fields: Fields) -> Self {
        Self {
            owner,
            name: fields.text(),
            type_name: fields.text(),
            flags: fields.text(),
            constraint: fields.text(),
            history: fields.history(owner.library()),
            value_type: OnceLock::new(),
        }
    }

    /// The type of its values.
    pub fn value_type(&self) -> ValueType {
        *self
            .value_type
            .get_or_init(|| match ValueType::named(self.type_name) {
                Some(ValueType::UInt) if self.constraint == "unichar" => ValueType::Unichar,
                Some(ValueType::Variant(_)) if !self.constraint.is_empty() => {
                    ValueType::Variant(Some(self.constraint))
                }
                Some(named) => named,
                None => super::installed::value_type(self.type_name)
                    .unwrap_or(ValueType::Other(self.type_name)),
            })
    }

    /// The least and the greatest value of a number.
    pub fn range(&self) -> Option<(f64, f64)> {
        let (least, greatest) = self.constraint.split_once(' ')?;
        Some((least.parse().ok()?, greatest.parse().ok()?))
    }

    /// Whether it can be read.
    pub fn is_readable(&self) -> bool {
        self.flags.contains('r')
    }

    /// Whether it can be set, if only at construction.
    pub fn is_writable(&self) -> bool {
        self.flags.contains('w')
    }

    /// Whether it has `G_PARAM_CONSTRUCT`.
    pub fn is_construct(&self) -> bool {
        self.flags.contains('c')
    }

    /// Whether it can be set only at construction.
    pub fn is_construct_only(&self) -> bool {
        self.flags.contains('o')
    }
}

/// A signal.
#[derive(Debug)]
pub struct Signal {
    /// Its name, with dashes.
    pub name: &'static str,
    /// The class or interface that defines it.
    pub owner: &'static Class,
    /// Whether it takes a detail, as in `notify::active`.
    pub detailed: bool,
    /// Whether it is an action signal, which a shortcut may emit.
    pub is_action: bool,
    /// Whether the first handler's answer ends the emission, whatever it is.
    pub first_wins: bool,
    /// Whether the Rust types are those of a `connect_*` function, and not derived from GIR.
    pub has_connect_function: bool,
    /// The GType names of its parameters, without the emitter.
    pub parameter_types: Vec<&'static str>,
    /// The GType name of what it returns.
    pub return_type: Option<&'static str>,
    /// The Rust types of the closure's parameters, such as `Option<&gtk::ListBoxRow>`.
    ///
    /// A hand-written binding may have fewer than there are GTypes: it drops the length of a text.
    pub rust_parameters: Vec<&'static str>,
    /// The Rust type that the closure returns, such as `glib::Propagation`.
    pub rust_return: Option<&'static str>,
    /// When it was added and deprecated.
    pub history: History,
}

impl Signal {
    pub(super) fn read(owner: &'static Class, mut fields: Fields) -> Self {
        let (name, flags) = (fields.text(), fields.text());
        Self {
            name,
            owner,
            detailed: flags.contains('d'),
            is_action: flags.contains('a'),
            first_wins: flags.contains('f'),
            has_connect_function: flags.contains('c'),
            parameter_types: fields.list(' '),
            return_type: fields.optional(),
            rust_parameters: fields.list(';'),
            rust_return: fields.optional(),
            history: fields.history(owner.library()),
        }
    }
}

/// An action that a widget class installs.
#[derive(Debug)]
pub struct ClassAction {
    /// Its full name, such as `window.close`.
    pub name: &'static str,
    /// The class that installs it.
    pub owner: &'static Class,
    /// The variant type of its parameter.
    pub parameter: Option<&'static str>,
}

impl ClassAction {
    pub(super) fn read(owner: &'static Class, mut fields: Fields) -> Self {
        Self {
            owner,
            name: fields.text(),
            parameter: fields.optional(),
        }
    }
}
