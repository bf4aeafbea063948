//! What only Cargo and the compiler can tell. Outside a macro, and in some editors, they do not.

use std::{
    env, fs,
    path::{self, Path, PathBuf},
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

/// Where the command would be too long, Cargo puts the arguments in a file, one a line.
pub fn expanded(arguments: impl Iterator<Item = String>) -> Vec<String> {
    let lines = |argument: String| match argument.strip_prefix('@').map(fs::read_to_string) {
        Some(Ok(text)) => text.lines().map(str::to_owned).collect(),
        _ => vec![argument],
    };
    arguments.flat_map(lines).collect()
}

/// The first file of the crate, if this process is the compiler.
pub fn crate_root() -> Option<PathBuf> {
    let arguments = expanded(env::args_os().map(|it| it.to_string_lossy().into_owned()));
    let mut after_name = arguments.iter().skip_while(|it| *it != "--crate-name");
    path::absolute(after_name.find(|it| it.ends_with(".rs"))?).ok()
}

/// What the program may call a file: an absolute path is changed by `--remap-path-prefix`.
pub fn remapped(file: &str) -> String {
    let arguments = env::args_os().map(|it| it.to_string_lossy().into_owned());
    match Path::new(file).is_absolute() {
        true => remapped_by(&expanded(arguments), file),
        false => file.to_owned(),
    }
}

/// As in rustc, the last option that applies wins, and its last `=` ends the prefix.
fn remapped_by(arguments: &[String], file: &str) -> String {
    const OPTION: &str = "--remap-path-prefix";
    let changed = arguments.windows(2).rev().find_map(|pair| {
        let value = match pair[0] == OPTION {
            true => &pair[1],
            false => pair[1].strip_prefix(OPTION)?.strip_prefix('=')?,
        };
        let (from, to) = value.rsplit_once('=')?;
        Some(Path::new(to).join(Path::new(file).strip_prefix(from).ok()?))
    });
    changed.map_or_else(|| file.to_owned(), |it| it.display().to_string())
}

/// Whether rustdoc is compiling one example by itself, whose code is in no file.
pub fn is_lone_doctest() -> bool {
    env::var_os("UNSTABLE_RUSTDOC_TEST_PATH").is_some()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_last_prefix_that_fits_whole_folders_is_remapped() {
        let command = "rustc --remap-path-prefix=/a=first --remap-path-prefix /a/b=c=second";
        let arguments = Vec::from_iter(command.split(' ').map(String::from));
        let remapped =
            ["/a/b=c/x.ui", "/a/x.ui", "/ab/x.ui"].map(|it| super::remapped_by(&arguments, it));
        assert_eq!(remapped, ["second/x.ui", "first/x.ui", "/ab/x.ui"]);
    }
}
