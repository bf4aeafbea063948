//! Chooses among the files that one resource path leads to, but never by a guess.

use crate::markup::{self, Element};
use crate::{Fault, Layout, blueprint};
use std::fs;
use std::path::{Path, PathBuf};

pub(super) const AMBIGUOUS: &str = "ambiguous-resource";

/// The one layout that all of `files` amount to. Messages name them relative to `root`.
pub(super) fn choose<'a>(
    resource: &str,
    files: &'a [PathBuf],
    root: &Path,
) -> Result<&'a PathBuf, Fault> {
    // Of a Blueprint and the XML that was generated from it, the Blueprint is the source. Without
    // the compiler, though, the application's own build must be using the XML.
    let is_superseded = |file: &PathBuf| {
        let [xml, source] = ["ui", "blp"].map(|ending| file.with_extension(ending));
        let is_pair = files.contains(&xml) && files.contains(&source) && is_generated(&xml);
        is_pair && (*file == xml) == blueprint::installed_compiler().is_some()
    };
    let mut rivals = files.iter().filter(|file| !is_superseded(file));
    let first = rivals.next().unwrap_or(&files[0]);
    let Some(other) = rivals.find(|other| !is_same_layout(first, other)) else {
        return Ok(first);
    };
    let [first, other] = [first, other].map(|it| it.strip_prefix(root).unwrap_or(it).display());
    let message = format!("`{resource}` could be {first} or {other}, and they differ");
    Err(Fault::error(AMBIGUOUS, message).help(
        "remove the file or the list's entry that is not used, or name the layout by its file",
    ))
}

/// `blueprint-compiler` signs its output in a comment before the root.
fn is_generated(file: &Path) -> bool {
    let text = fs::read_to_string(file).unwrap_or_default();
    let head = text.split("<interface").next().unwrap_or_default();
    head.contains("blueprint-compiler")
}

fn is_same_layout(one: &Path, other: &Path) -> bool {
    let elements = |file| markup::parse(Layout::from_file(file, "", None).ok()?.xml()).ok();
    let both = || elements(one).zip(elements(other));
    fs::read(one).ok() == fs::read(other).ok() || both().is_some_and(|(a, b)| are_same(&a, &b))
}

/// Comments, indentation and the order of attributes make no difference.
fn are_same(ones: &[Element], others: &[Element]) -> bool {
    let is_same = |(one, other): (&Element, &Element)| {
        let has = |it: &markup::Attribute| {
            other
                .attribute(&it.name)
                .is_some_and(|value| *value == &*it.value)
        };
        let is_indentation = |it: &Element| !it.children.is_empty() && it.text.trim().is_empty();
        one.name == &*other.name
            && (one.text == &*other.text || (is_indentation(one) && is_indentation(other)))
            && one.attributes.len() == other.attributes.len()
            && one.attributes.iter().all(has)
            && are_same(&one.children, &other.children)
    };
    ones.len() == others.len() && ones.iter().zip(others).all(is_same)
}
