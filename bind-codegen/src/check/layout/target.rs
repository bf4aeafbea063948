//! The libraries that the crate at hand is built for.
//!
//! They are asked for while a macro runs. A build script would be too early: Cargo repeats one only
//! for a file with a newer time, which an upgrade need not give, and a macro's own script is built
//! for the host and never learns the target.

use std::{
    env,
    path::{Path, PathBuf},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use bind_layout::{
    Fault, Options,
    target::{Platform, Versions},
};

#[derive(Clone)]
pub struct Target {
    pub options: Options,
    /// The manifests that may state a version, or the mistake in one.
    pub manifests: Result<Vec<PathBuf>, Fault>,
}

/// The answer is kept for a few seconds only, because an editor keeps the macros loaded for days.
pub fn of_crate(folder: &Path) -> Target {
    const GOOD_FOR: Duration = Duration::from_secs(5);
    static KNOWN: Mutex<Option<(PathBuf, Instant, Target)>> = Mutex::new(None);
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.take_if(|(of, asked, _)| of != folder || asked.elapsed() > GOOD_FOR);
    let (.., target) = known.get_or_insert_with(|| (folder.into(), Instant::now(), ask(folder)));
    target.clone()
}

fn ask(folder: &Path) -> Target {
    let host = env!("BIND_HOST");
    let arguments = env::args_os().map(|it| it.to_string_lossy().into_owned());
    let target = target_in(arguments);
    let target = target.as_deref().unwrap_or(host);
    let installed = Versions::installed(Platform { host, target });
    let (mut stated, manifests) = match Versions::stated(folder) {
        Ok((stated, manifests)) => (stated, Ok(manifests)),
        Err(fault) => (Versions::default(), Err(fault)),
    };
    // The program is linked to the installed libraries, so it cannot count on newer ones.
    stated
        .gtk
        .take_if(|it| installed.gtk.is_some_and(|here| here < *it));
    stated
        .adw
        .take_if(|it| installed.adw.is_some_and(|here| here < *it));
    Target {
        options: Options::for_versions(stated, installed),
        manifests,
    }
}

/// The `--target` among the compiler's arguments. Cargo tells a macro of it in no other way.
fn target_in(arguments: impl Iterator<Item = String>) -> Option<String> {
    let mut arguments = crate::compiler::expanded(arguments).into_iter();
    arguments.find(|it| it == "--target")?;
    arguments.next()
}

#[cfg(test)]
mod tests {
    use std::{env, fs, process};

    fn target_in(arguments: &[&str]) -> Option<String> {
        super::target_in(arguments.iter().map(ToString::to_string))
    }

    #[test]
    fn the_target_is_read_from_the_arguments_or_their_file() {
        assert_eq!(target_in(&["rustc", "main.rs"]), None);
        assert_eq!(target_in(&["rustc", "--target", "arm"]).unwrap(), "arm");

        let file = env::temp_dir().join(format!("bind-arguments-{}", process::id()));
        fs::write(&file, "main.rs\n--target\nriscv\n").unwrap();
        let found = target_in(&["rustc", &format!("@{}", file.display())]);
        fs::remove_file(file).unwrap();
        assert_eq!(found.unwrap(), "riscv");
    }
}
