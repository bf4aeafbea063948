//! The errors that an edit has not brought.

use bind_layout::Diagnostic;

/// Those of `found` that are no errors of the text that the program was built or started with.
/// The program runs with that text, so what is wrong there is no reason to refuse an edit.
pub(super) fn without_old_errors(
    mut found: Vec<Diagnostic>,
    old: impl FnOnce() -> Vec<Diagnostic>,
) -> Vec<Diagnostic> {
    if found.iter().any(Diagnostic::is_error) {
        for old in old().into_iter().filter(Diagnostic::is_error) {
            let is_it = |it: &Diagnostic| it.message == old.message;
            let same_line = found
                .iter()
                .position(|it| is_it(it) && it.place.excerpt == old.place.excerpt);
            if let Some(index) = same_line.or_else(|| found.iter().position(is_it)) {
                found.remove(index);
            }
        }
    }
    found
}
