//! Live reload, in crates that edit their own files.

use std::{
    fs::{self, File},
    path::Path,
    process::Command,
};

use bind_tests::{Scratch, files_below, target_folder, workspace};

fn copy(folder: &Path, app: &Scratch, to: &str) {
    for file in files_below(folder, "") {
        let name = Path::new(to).join(file.strip_prefix(folder).unwrap());
        app.write(name.to_str().unwrap(), fs::read(&file).unwrap());
    }
}

fn read(app: &Scratch, file: &str) -> String {
    fs::read_to_string(app.folder().join(file)).unwrap()
}

fn edit(app: &Scratch, file: &str, from: &str, to: &str) {
    assert!(read(app, file).contains(from), "{file} has no {from}");
    app.write(file, read(app, file).replacen(from, to, 1));
}

/// The crate in `programs/live`.
fn program(name: &str) -> Scratch {
    let app = Scratch::new(name);
    copy(
        &workspace().join("tests/tests/projects/programs/live"),
        &app,
        "",
    );
    let default = if cfg!(feature = "newest") {
        "'newest'"
    } else {
        ""
    };
    let features = format!("[features]\nnewest = []\ndefault = [{default}]\n[workspace]");
    edit(&app, "Cargo.toml", "[workspace]", &features);
    if cfg!(feature = "newest") {
        edit(
            &app,
            "src/kinds.rs",
            "@implements",
            "@implements gtk::Accessible,",
        );
    }
    app
}

/// Runs in the crate, with the standard error in its file `log`.
fn logged<'a>(app: &Scratch, command: &'a mut Command) -> &'a mut Command {
    command
        .current_dir(app.folder())
        .env("CARGO_TARGET_DIR", target_folder())
        .env("CARGO_NET_OFFLINE", "true")
        .stderr(File::create(app.folder().join("log")).unwrap())
}

#[track_caller]
fn succeeds(app: &Scratch, arguments: &[&str]) -> String {
    let output = logged(app, Command::new(env!("CARGO")).args(arguments))
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{}\n{printed}", read(app, "log"));
    printed
}

#[test]
fn a_program_follows_its_layouts_and_style_sheets() {
    let app = program("live");
    succeeds(&app, &["run", "--quiet"]);

    // The program has left a mistake in a layout. rustc indents a macro's message.
    let built = String::from_utf8(app.cargo(&["build"]).stderr).unwrap();
    let said = read(&app, "mistake");
    let error = said.split("\n\n").next().unwrap();
    assert!(
        error.starts_with("error: GtkLabel has no property `xaling`"),
        "{said}"
    );
    assert!(
        built.contains(&error.replace('\n', "\n       ")),
        "{built}\n{said}"
    );
}

#[cfg(not(feature = "newest"))]
mod on_one_gtk {
    use std::{
        thread,
        time::{Duration, Instant},
    };

    use super::*;

    #[test]
    fn the_contacts_example_keeps_text_focus_scrolling_and_selection() {
        let (app, examples) = (Scratch::new("live-contacts"), workspace().join("examples"));
        copy(&examples.join("src/bin/contacts"), &app, "src/bin/contacts");
        app.write("build.rs", fs::read(examples.join("build.rs")).unwrap());
        let dependencies = r#"[dependencies]
anyhow = "1"
csv = "1"
encoding_rs = "0.8"
fastrand = "2"
gettext-rs = { version = "0.8", features = ["gettext-system"] }
rustix = { version = "1", features = ["time"] }
serde = { version = "1", features = ["derive"] }
serde_json = "1"
tempfile = "3"
"#;
        edit(&app, "Cargo.toml", "[dependencies]\n", dependencies);
        let tests = "src/bin/contacts/tests";
        let helpers = read(&app, &format!("{tests}/mod.rs"));
        let helpers = Vec::from_iter(helpers.lines().filter(|it| !it.starts_with("mod ")));
        app.write(
            &format!("{tests}/mod.rs"),
            helpers.join("\n") + "\npub mod reload;",
        )
        .write(
            &format!("{tests}/reload.rs"),
            include_str!("programs/contacts_reload.rs"),
        );
        for handler in [
            "search_for",
            "stop_search",
            "open_card",
            "close_empty_card",
            "delete",
            "sort",
        ] {
            let window = read(&app, "src/bin/contacts/window.rs");
            let start = window
                .lines()
                .find(|it| it.contains(&format!(" fn {handler}(")))
                .unwrap();
            let counted = format!("{start} crate::tests::reload::called({handler:?});");
            edit(&app, "src/bin/contacts/window.rs", start, &counted);
        }
        assert!(succeeds(&app, &["test", "--quiet", "reload"]).contains("1 passed"));
    }

    /// A release profile differs, for the source, only in its debug assertions. Turning those off
    /// for two crates spares an optimised build of gtk4, and leaves the linker less to drop.
    #[test]
    fn a_release_build_holds_no_watcher_and_no_checker() {
        let app = program("live-release");
        let layout = app.folder().join("ui/note.ui").canonicalize().unwrap();
        let signs = [
            "g_file_monitor_directory",
            "gtk-private-changed",
            "BIND_REBUILD_REQUEST",
            "a Qt Designer file",
            "@GtkShortcutsShortcut",
            layout.to_str().unwrap(),
        ];
        let found_with = |options: &[&str]| {
            succeeds(&app, &[&["build"], options].concat());
            let program = fs::read(target_folder().join("debug/live-release")).unwrap();
            let program = String::from_utf8_lossy(&program);
            Vec::from_iter(signs.into_iter().filter(|it| program.contains(it)))
        };
        assert_eq!(found_with(&[]), signs);
        let [core, own] = ["bind-core", "live-release"]
            .map(|it| format!("--config=profile.dev.package.{it}.debug-assertions=false"));
        assert_eq!(found_with(&[&core, &own]), [""; 0]);
    }

    #[test]
    fn without_the_feature_a_program_does_not_depend_on_the_checker() {
        let app = Scratch::new("not-live");
        app.write("src/main.rs", "fn main() {}");
        let linked = || app.succeeds(&["tree", "--edges", "normal,no-proc-macro"]);
        assert!(linked().contains("bind-layout"));
        edit(&app, "Cargo.toml", r#", "live""#, "");
        assert!(!linked().contains("bind-layout") && !linked().contains("cssparser"));
    }

    #[test]
    #[cfg(unix)]
    fn cargo_bind_run_restarts_only_for_an_edit_that_needs_it() {
        struct Runner(std::process::Child);
        impl Drop for Runner {
            fn drop(&mut self) {
                _ = Command::new("sh")
                    .args(["-c", &format!("kill -INT {}", self.0.id())])
                    .status();
                _ = self.0.wait();
            }
        }

        let app = program("live-run");
        edit(&app, "Cargo.toml", r#", "live""#, "");
        let mut command = Command::new(bind_tests::cargo_bind());
        let _runner = Runner(
            logged(&app, command.args(["run", "--quiet", "--", "stay"]))
                .spawn()
                .unwrap(),
        );
        let says = |text: &str| {
            let start = Instant::now();
            while !read(&app, "log").contains(text) {
                assert!(
                    start.elapsed().as_secs() < 900,
                    "no {text:?} in:\n{}",
                    read(&app, "log")
                );
                thread::sleep(Duration::from_millis(50));
            }
        };
        says("starts with built");
        edit(&app, "ui/note.ui", "built", "edited");
        says("shows edited\nbind: reloaded ui/note.ui\n");
        // This is in the program too, which has yet to show it.
        edit(&app, "ui/item.ui", "1 kg", "2 kg");
        // Some editors move the old file away before they write the new one.
        let broken = read(&app, "ui/note.ui").replace("xalign", "xaling");
        fs::remove_file(app.folder().join("ui/note.ui")).unwrap();
        thread::sleep(Duration::from_secs(1));
        app.write("ui/note.ui", broken);
        says("has a mistake");
        assert!(!read(&app, "log").contains("building, since"));

        let button = r#"<interface><object class="GtkButton" id="text"><property name="label">new</property></object></interface>"#;
        app.write("ui/note.ui", button);
        says("bind: building, since an edit needs it");
        says("bind: restarting live-run\nstarts with new");
    }
}
