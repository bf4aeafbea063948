//! Blueprint, through the installed `blueprint-compiler`.

mod cache;
mod compiler;

use crate::{Diagnostic, source::Source};
use std::path::Path;

/// The XML for a Blueprint.
pub(crate) fn compile(source: &Source, cache: Option<&Path>) -> Result<String, Vec<Diagnostic>> {
    let program = compiler::find(source)?;
    let entry = cache.and_then(|folder| cache::Entry::new(folder, &program, &source.text));
    if let Some(xml) = entry.as_ref().and_then(cache::Entry::read) {
        return Ok(xml);
    }
    let xml = compiler::run(&program, source)?;
    if let Some(entry) = entry {
        // A cache that cannot be written costs only time.
        let _ = entry.write(&xml);
    }
    Ok(xml)
}
