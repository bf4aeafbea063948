//! Follows `docs/shipping.md`, with the files and the commands that the page shows.

use std::{
    env, fs,
    io::{self, Write},
    os::unix::{fs::symlink, process::CommandExt},
    path::{Path, PathBuf},
    process::{Child, Command},
};

use bind_core::testing::wait_until;
use bind_tests::{Scratch, files_below, target_folder, workspace};

const PAGE: &str = include_str!("../../../docs/shipping.md");

/// Each block of the page: the text before it, its language and its lines.
fn blocks() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let parts = PAGE.split("```");
    let pairs = parts.clone().step_by(2).zip(parts.skip(1).step_by(2));
    pairs.map(|(before, block)| {
        let (language, lines) = block.split_once('\n').unwrap();
        (before.trim_end(), language, lines)
    })
}

fn scripts() -> [&'static str; 5] {
    let scripts = blocks().filter(|it| it.1 == "sh").map(|it| it.2);
    Vec::from_iter(scripts).try_into().unwrap()
}

fn write_files(folder: &Path) {
    for (before, _, lines) in blocks().filter(|it| it.1 != "sh" && it.1 != "po") {
        let path = folder.join(before.rsplit('`').nth(1).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, lines).unwrap();
    }
}

fn shell(folder: &Path, script: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .args(["-ec", script])
        .current_dir(folder)
        .env("PWD", folder);
    shell
}

#[track_caller]
fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{said}");
    said
}

/// Each entry that the page translates has to be among those that were extracted.
fn translate(folder: &Path) {
    run(&mut shell(folder, scripts()[0]));
    let file = folder.join("po/de.po");
    let mut text = fs::read_to_string(&file).unwrap();
    for entry in blocks()
        .find(|it| it.1 == "po")
        .unwrap()
        .2
        .trim()
        .split("\n\n")
    {
        let empty = format!("{}msgstr \"\"", entry.split_once("msgstr").unwrap().0);
        assert!(text.contains(&empty), "{text} lacks {empty}");
        text = text.replace(&empty, entry);
    }
    fs::write(file, text).unwrap();
}

/// A shell and the program that it has started.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        run(&mut shell(
            Path::new("/"),
            &format!("kill -TERM -{} || true", self.0.id()),
        ));
        self.0.wait().unwrap();
    }
}

/// Works the installed program on the private display.
fn brew_in_german(folder: PathBuf) {
    let home = tempfile::tempdir().unwrap();
    // A test machine may have no locale but C.
    symlink("/usr/lib/locale/C.utf8", home.path().join("de_DE.UTF-8")).unwrap();
    // Only the installed schema can have this default.
    let schemas = folder.join("_install/share/glib-2.0/schemas");
    assert!(schemas.join("gschemas.compiled").is_file());
    fs::write(
        schemas.join("a.gschema.override"),
        "[org.example.Tea]\ncups=1000000",
    )
    .unwrap();
    run(Command::new("glib-compile-schemas").arg(&schemas));

    let log = home.path().join("log");
    let mut tea = shell(&folder, scripts()[2]);
    tea.envs([("LOCPATH", home.path()), ("XDG_CONFIG_HOME", home.path())]);
    tea.envs([
        ("LC_ALL", "de_DE.UTF-8"),
        ("GSETTINGS_BACKEND", "keyfile"),
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
    ]);
    let _tea = Running(
        tea.stderr(fs::File::create(&log).unwrap())
            .process_group(0)
            .spawn()
            .unwrap(),
    );
    let xdotool = |title: &str, then: &str| {
        let script = format!("xdotool search --onlyvisible --name '^{title}$' {then}");
        shell(&folder, &script).output().unwrap().status.success()
    };
    wait_until(|| xdotool("Teestunde", ""));
    // The button fills the window, but only from the first frame on, which another process cannot see.
    wait_until(|| {
        xdotool("Teestunde", "mousemove --window %1 --polar 0 0 click 1");
        xdotool("Der Tee zieht", "")
    });
    let cups = || {
        let settings = fs::read_to_string(home.path().join("glib-2.0/settings/keyfile")).ok()?;
        settings.split_once("cups=")?.1.trim().parse::<u32>().ok()
    };
    wait_until(|| cups() > Some(1_000_000));
    // A debug build would say that the icon is missing.
    let log = fs::read_to_string(log).unwrap();
    assert!(
        !log.contains("cup-symbolic") && !log.contains("CRITICAL"),
        "{log}"
    );
}

#[test]
fn meson_installs_a_translated_program_with_its_icon_and_its_schema() {
    // With the tests' own dependencies and target folder, gtk4 is not built again.
    let app = Scratch::new("tea");
    let (folder, manifest) = (app.folder(), app.folder().join("Cargo.toml"));
    let ours = fs::read_to_string(&manifest).unwrap();
    write_files(folder);
    let gettext = PAGE
        .lines()
        .find(|it| it.starts_with("gettext-rs"))
        .unwrap();
    app.write(
        "Cargo.toml",
        ours.replace("[dependencies]", &format!("[dependencies]\n{gettext}")),
    );
    app.succeeds(&["tree"]);

    translate(folder);
    symlink(target_folder(), folder.join("_build/target")).unwrap();
    let said = run(&mut shell(folder, scripts()[1]));
    assert!(!said.contains("warning:"), "{said}");
    let folder = folder.to_owned();
    bind_core::testing::run(|| brew_in_german(folder));
}

/// It builds the last commit, and gtk4 in release mode, which takes minutes.
#[test]
fn vendored_and_read_only_sources_build_offline_and_leave_no_path() {
    if env::var_os("BIND_OFFLINE_BUILD").is_none() {
        writeln!(io::stderr(), "skipped: BIND_OFFLINE_BUILD is not set").ok();
        return;
    }
    let outside = tempfile::tempdir().unwrap();
    let (folder, manifest) = (
        outside.path().join("tea"),
        outside.path().join("tea/Cargo.toml"),
    );
    write_files(&folder);
    let source = format!(
        "bind-core = {{ git = \"file://{}\" }}",
        workspace().display()
    );
    let text = fs::read_to_string(&manifest).unwrap();
    fs::write(manifest, text.replace("bind-core = \"0.1\"", &source)).unwrap();
    fs::copy(workspace().join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
    run(&mut shell(&folder, "cargo fetch"));
    translate(&folder);
    run(&mut shell(
        &folder,
        &format!("rm -r _build\n{}", scripts()[3]),
    ));

    // Root can write all the same, so the files are compared too.
    let stamps = || {
        let files = files_below(&folder, "").into_iter();
        Vec::from_iter(files.map(|it| (it.metadata().unwrap().modified().unwrap(), it)))
    };
    let before = stamps();
    let script = format!(
        "chmod -R a-w .; trap 'chmod -R u+w .' EXIT\n{}",
        scripts()[4]
    );
    let said = run(shell(&folder, &script).env("CARGO_HOME", outside.path().join("empty")));
    assert!(!said.contains("warning:"), "{said}");
    assert!(stamps() == before);

    let image = outside.path().join("build/image/app");
    let binary = fs::read(image.join("bin/tea")).unwrap();
    let binary = String::from_utf8_lossy(&binary);
    assert!(binary.contains("data/window.ui") && binary.contains("/app/share/locale"));
    assert!(!binary.contains(outside.path().to_str().unwrap()));
    assert!(!binary.contains(workspace().to_str().unwrap()));
    for file in [
        "tea/tea.gresource",
        "locale/de/LC_MESSAGES/tea.mo",
        "glib-2.0/schemas/org.example.Tea.gschema.xml",
    ] {
        assert!(image.join("share").join(file).is_file(), "{file}");
    }
}
