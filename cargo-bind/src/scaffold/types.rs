//! Rust types for classes and values, and the imports that they need.

use super::Project;
use bind_layout::catalogue::{Class, RustType, ValueType};
use std::collections::BTreeSet;

pub(super) struct Types<'a> {
    project: &'a Project,
    crates: BTreeSet<&'static str>,
}

impl<'a> Types<'a> {
    pub fn new(project: &'a Project) -> Self {
        Self {
            project,
            crates: BTreeSet::new(),
        }
    }

    /// The type of a class, or of its nearest ancestor that the project's features provide.
    pub fn of_class(&mut self, class: &'static Class) -> String {
        let is_provided = |it: &RustType| {
            it.feature
                .is_none_or(|needed| self.project.features.iter().any(|it| it == needed))
        };
        let found = class
            .ancestors()
            .filter_map(Class::rust_type)
            .find(is_provided);
        let (crate_name, name) = found.map_or(("glib", "Object"), |it| (it.crate_name, it.name));
        self.crates.insert(crate_name);
        format!("{crate_name}::{name}")
    }

    /// The type that holds a value of a GType, where there is a plain one.
    pub fn of_value(&mut self, type_name: &str) -> Option<String> {
        let plain = match ValueType::named(type_name)? {
            ValueType::Bool => "bool",
            ValueType::Int => "i32",
            ValueType::UInt => "u32",
            ValueType::Int64 => "i64",
            ValueType::UInt64 => "u64",
            ValueType::Float => "f32",
            ValueType::Double => "f64",
            ValueType::String => "String",
            ValueType::Strings => "Vec<String>",
            ValueType::Object(class) => return Some(format!("Option<{}>", self.of_class(class))),
            _ => return None,
        };
        Some(plain.to_owned())
    }

    /// The type that holds any value.
    pub fn any_value(&mut self) -> String {
        self.crates.insert("glib");
        "glib::Value".to_owned()
    }

    /// The `use` lines. They go through `bind_core`, as the project may call the crates anything.
    pub fn imports(&self) -> String {
        let import = |name: &&str| match *name {
            "gtk" | "adw" => format!("use bind_core::{name};\n"),
            _ => format!("use bind_core::gtk::{name};\n"),
        };
        let lines: BTreeSet<_> = self.crates.iter().map(import).collect();
        lines.into_iter().collect()
    }
}
