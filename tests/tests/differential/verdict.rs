//! Compares our verdict on a layout with GtkBuilder's, and keeps count.

use crate::{oracle::Oracle, rules};
use bind_layout::{Diagnostic, Fault, Layout, Options, check};
use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

/// The options for the libraries that the tests are linked with.
pub static INSTALLED: LazyLock<Options> = LazyLock::new(|| Options {
    code: Some(Arc::new(bind_tests::NoCode)),
    ..Options::installed()
});

/// What a view gets for a layout, when its code defines no classes.
pub fn ours(xml: &str) -> Vec<Diagnostic> {
    let layout = match Layout::from_text(xml, "mutant.ui", None) {
        Ok(layout) => layout,
        Err(errors) => return errors,
    };
    let mut found = check(&layout, &INSTALLED);
    let foreign = layout.foreign_classes();
    found.extend(
        foreign
            .iter()
            .map(|it| Fault::error("class", "no Rust type").at(layout.place(it.name.location))),
    );
    found
}

#[derive(Default)]
pub struct Tally {
    gtk: Oracle,
    counts: BTreeMap<String, usize>,
    disagreements: Vec<String>,
}

impl Tally {
    /// One for which GTK also shows each window.
    pub fn showing() -> Self {
        let mut tally = Self::default();
        tally.gtk.shows = true;
        tally
    }

    pub fn compare(&mut self, xml: &str) {
        let ours = ours(xml);
        let outcome = judge(xml, &ours, self.gtk.complaint(xml)).or_else(|_| {
            // GTK warns of some things only once, and an earlier layout may have harmed it.
            self.gtk.restart();
            judge(xml, &ours, self.gtk.complaint(xml))
        });
        let outcome = outcome.unwrap_or_else(|disagreement| {
            self.disagreements.push(format!("{disagreement}\n{xml}"));
            "disagree".to_owned()
        });
        *self.counts.entry(outcome).or_default() += 1;
    }

    pub fn conclude(self) {
        self.counts
            .iter()
            .for_each(|(outcome, count)| println!("{count:7} {outcome}"));
        assert!(
            self.disagreements.is_empty(),
            "\n{}",
            self.disagreements.join("\n\n")
        );
        assert!(self.counts.contains_key(BOTH_ACCEPT) && self.counts.contains_key(BOTH_REPORT));
    }
}

const BOTH_ACCEPT: &str = "agree: no error";
const BOTH_REPORT: &str = "agree: both report";

/// The kind of agreement, or the disagreement.
fn judge(xml: &str, ours: &[Diagnostic], complaint: Option<String>) -> Result<String, String> {
    let errors: Vec<_> = ours.iter().filter(|it| it.is_error()).collect();
    match complaint {
        Some(_) if !ours.is_empty() => Ok(BOTH_REPORT.to_owned()),
        Some(text) => match rules::beyond_a_layout(&text) {
            Some(reason) => Ok(format!("only GTK can tell: {reason}")),
            None => Err(format!("MISSED {text}")),
        },
        // One change makes one mistake, so a rule for any of the errors explains the others.
        None => match (
            errors.first(),
            errors.iter().find_map(|error| rules::stricter(error, xml)),
        ) {
            (None, _) => Ok(BOTH_ACCEPT.to_owned()),
            (_, Some(reason)) => Ok(format!("we are stricter: {reason}")),
            (Some(error), None) => Err(format!("FALSE {} [{}]", error.message, error.name)),
        },
    }
}
