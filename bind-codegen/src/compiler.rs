//! What only Cargo and the compiler can tell. Outside a macro, and in some editors, they do not.

use std::{
    env,
    path::{self, PathBuf},
};

/// The folder of the Cargo.toml that is being built.
pub fn crate_folder() -> PathBuf {
    env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default().into()
}

/// The file that the macro is used in.
pub fn current_file() -> Option<PathBuf> {
    let file = proc_macro::is_available().then(|| proc_macro::Span::call_site().local_file())??;
    path::absolute(file).ok()
}

/// The file and line of a token.
pub fn position(span: proc_macro2::Span) -> Option<(String, usize)> {
    let span = proc_macro::is_available().then(|| span.unwrap())?;
    Some((span.file(), span.line())).filter(|(file, _)| !file.is_empty())
}
