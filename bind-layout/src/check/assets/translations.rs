//! Translatable text that xgettext never sees.

use super::Assets;
use crate::model::Problems;
use crate::{Fault, Layout, Warning};

/// What the rules that GTK installs for xgettext take for true.
const EXTRACTED: [&str; 3] = ["yes", "true", "1"];

fn untranslated(message: impl Into<String>, help: impl Into<String>) -> Fault {
    Fault::warning(Warning::Untranslated, message).help(help)
}

pub(super) fn check_spelling(layout: &Layout, problems: &mut Problems) {
    for (flag, _) in &layout.translatable {
        if !EXTRACTED.contains(&flag.as_str()) {
            let message = format!("xgettext skips text with `translatable=\"{flag}\"`");
            let fault = untranslated(message, "write `translatable=\"yes\"`");
            problems.add(flag.location, fault);
        }
    }
}

impl Assets<'_> {
    /// One warning for each cause is enough, at the first text that it hides.
    pub(super) fn translations(&self, layout: &Layout, problems: &mut Problems) {
        let mut report = |parts: &[&Layout], fault: Fault| {
            let mut texts = parts.iter().flat_map(|it| &it.translatable);
            // The code may mark the same text for translation.
            let hidden = texts.find(|(_, text)| !self.code_has(text));
            problems.0.extend(hidden.map(|it| (it.1.location, fault)));
        };
        let parts = layout.with_factories();
        if parts.iter().all(|it| it.translatable.is_empty()) {
            return;
        }
        let Some(file) = layout.file() else {
            let message = "xgettext does not see the text of an inline layout";
            return report(&parts, untranslated(message, "move the layout to a file"));
        };
        if let Some(list) = self.project.potfiles_without(file) {
            let message = format!("{list} lacks this file, so xgettext does not see its text");
            report(&parts, untranslated(message, "add the file to that list"));
        }
        // xgettext reads a Blueprint as it is written, but takes CDATA for one text.
        if !layout.is_blueprint() {
            let message = "xgettext does not see the text inside a factory's `bytes`";
            let help = "move the factory's layout to a file, and name that in `resource`";
            report(&parts[1..], untranslated(message, help));
        }
    }
}
