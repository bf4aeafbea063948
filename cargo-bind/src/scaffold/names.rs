//! Rust names for what a layout names.

use std::{collections::HashSet, path::Path};

use bind_codegen::is_identifier;

/// Hands out names that differ from each other.
#[derive(Default)]
pub(super) struct Names(HashSet<String>);

impl Names {
    /// Takes a name as it is, if that is possible.
    pub fn claim(&mut self, name: &str) -> bool {
        is_identifier(name) && self.0.insert(name.to_owned())
    }

    /// A free snake-case name that resembles `text`.
    pub fn derive(&mut self, text: &str) -> String {
        let mut base = words(text).join("_");
        if !base.starts_with(|first: char| first.is_ascii_alphabetic()) {
            base = format!("object_{base}").trim_end_matches('_').to_owned();
        }
        let stem = if is_identifier(&base) {
            base.clone()
        } else {
            format!("{base}_")
        };
        let mut candidates =
            std::iter::once(stem).chain((2..).map(|number| format!("{base}_{number}")));
        candidates.find(|name| self.claim(name)).unwrap_or_default()
    }
}

/// An id as an attribute's argument: bare if it can be, else quoted.
pub(super) fn id_argument(id: &str) -> String {
    if is_identifier(id) && id != "optional" {
        id.to_owned()
    } else {
        format!("{id:?}")
    }
}

/// `LoginForm` for `ui/login-form.ui`.
pub(super) fn of_struct(path: &str) -> String {
    let stem = Path::new(path)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let capitalise = |word: &String| word[..1].to_ascii_uppercase() + &word[1..];
    match words(&stem).iter().map(capitalise).collect::<String>() {
        name if is_identifier(&name) && !TAKEN.contains(&name.as_str()) => name,
        name => format!("My{name}"),
    }
}

/// The names from the preludes that a struct had better not hide.
const TAKEN: [&str; 9] = [
    "Box", "Lazy", "List", "Option", "Result", "Row", "String", "Vec", "View",
];

/// The Rust type that stands for a class from outside the catalogue.
pub(super) fn of_type(class: &str) -> String {
    class
        .chars()
        .filter(|it| it.is_ascii_alphanumeric() || *it == '_')
        .collect()
}

/// The ASCII words of `text` in lower case, parted at marks and at capitals.
fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in text.chars() {
        if previous.is_ascii_lowercase() && character.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if character.is_ascii_alphanumeric() {
            character.to_ascii_lowercase()
        } else {
            ' '
        });
        previous = character;
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
