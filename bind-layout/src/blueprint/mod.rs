//! Blueprint, through the installed `blueprint-compiler`.

mod cache;
mod compiler;
mod tokens;
mod trace;

pub(crate) use compiler::installed as installed_compiler;

use crate::{Diagnostic, Location, source::Source};
use std::{path::Path, sync::OnceLock};

/// The XML for a Blueprint.
#[derive(Debug)]
pub(crate) struct Compiled {
    pub xml: String,
    trace: OnceLock<trace::Trace>,
}

impl Compiled {
    pub fn new(source: &Source, cache: Option<&Path>) -> Result<Self, Vec<Diagnostic>> {
        Ok(Self {
            xml: compile(source, cache)?,
            trace: OnceLock::new(),
        })
    }

    /// The part of the Blueprint that a part of the XML came from.
    pub fn trace(&self, location: Location, blueprint: &str) -> Location {
        let trace = self
            .trace
            .get_or_init(|| trace::Trace::new(&self.xml, blueprint));
        trace.origin(location, &self.xml, blueprint)
    }
}

fn compile(source: &Source, cache: Option<&Path>) -> Result<String, Vec<Diagnostic>> {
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
