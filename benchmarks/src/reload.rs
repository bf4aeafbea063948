//! From saving a layout of the contacts example to the frame that shows it, in a debug build.

use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::{env, fs, thread, time::Duration};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds};

const SOURCE: &str = "examples/src/bin/contacts";
const HINT: &str = "Search contacts";

/// Takes the place of the example's last line. It prints the search entry's hint once that is painted.
const PROBE: &str = r#"
    if !file.exists() {
        let contacts = Vec::from_iter((0..200).map(samples::nth).map(contact::Contact::new));
        storage::save(&file, &[], &contacts).unwrap();
    }
    let app = application(file);
    app.connect_window_added(|_, window| _ = window.connect_realize(|window| {
        let entry = bind_core::testing::find::<gtk::SearchEntry>(window, "search");
        window.frame_clock().unwrap().connect_after_paint(move |_| println!("{}", entry.placeholder_text().unwrap()));
    }));
    Ok(app.run())"#;

/// A copy of the example, and its process.
struct App {
    name: &'static str,
    features: &'static str,
    layout: PathBuf,
    text: String,
    edits: usize,
    running: Option<(Child, Lines<BufReader<ChildStdout>>)>,
}

pub fn report() {
    let mut plain = App::copy("plain", "").started();
    let mut live = App::copy("live", "bind-core/live").started();
    let first = live.reload();
    let [reload, restart] = interleave(9, |index| match index {
        0 => live.reload(),
        _ => plain.rebuild_and_restart(),
    });
    for (work, time) in [
        (
            "From saving an XML layout to its frame, with `live`",
            reload,
        ),
        ("… the first time", first),
    ] {
        let peer = ("rebuild and restart", restart);
        report::row(work, time, peer, Unit::Seconds, Target::Faster(10.0));
    }

    let Some(mut blueprint) = App::copy("blueprint", "bind-core/live").in_blueprint() else {
        return eprintln!(
            "no row for Blueprint: it needs a `blueprint-compiler` that can decompile"
        );
    };
    let [both, xml, compiler] = interleave(9, |index| match index {
        0 => blueprint.reload(),
        1 => live.reload(),
        _ => seconds(|| _ = blueprint_compiler("compile", &blueprint.layout).unwrap()),
    });
    let peer = ("XML, and the compiler alone", xml + compiler);
    report::row(
        "… a Blueprint",
        both,
        peer,
        Unit::Seconds,
        Target::AtMost(1.1),
    );
}

fn blueprint_compiler(command: &str, file: &Path) -> Option<String> {
    let output = Command::new("blueprint-compiler")
        .arg(command)
        .arg(file)
        .output()
        .ok()?;
    String::from_utf8(output.stdout)
        .ok()
        .filter(|_| output.status.success())
}

/// A folder beside this program, so that each GTK has its own.
fn scratch() -> PathBuf {
    env::current_exe().unwrap().with_file_name("reload")
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::copy(from, to).unwrap();
    }
}

fn edit(file: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(from), "{} has no {from}", file.display());
    fs::write(file, text.replace(from, to)).unwrap();
}

impl App {
    /// The copy has the workspace's profile, whose links are faster than those of Cargo's default.
    fn copy(name: &'static str, features: &'static str) -> Self {
        let (workspace, folder) = (
            Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap(),
            scratch().join(name),
        );
        _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(folder.join("examples")).unwrap();
        for part in [
            "Cargo.toml",
            "Cargo.lock",
            "examples/Cargo.toml",
            "examples/build.rs",
            "examples/src",
        ] {
            copy(&workspace.join(part), &folder.join(part));
        }
        let manifest = folder.join("Cargo.toml");
        edit(&manifest, "members = [", "members = [\"examples\"] # ");
        edit(
            &manifest,
            "path = \"",
            &format!("path = \"{}/", workspace.display()),
        );
        // Cargo would take the copies for one package.
        edit(&folder.join("examples/Cargo.toml"), "bind-examples", name);
        edit(
            &folder.join(SOURCE).join("main.rs"),
            "Ok(application(file).run())",
            PROBE,
        );
        let layout = folder.join(SOURCE).join("ui/window.ui");
        let text = fs::read_to_string(&layout).unwrap();
        Self {
            name,
            features,
            layout,
            text,
            edits: 0,
            running: None,
        }
    }

    fn in_blueprint(mut self) -> Option<Self> {
        self.text = blueprint_compiler("decompile", &self.layout)?;
        fs::remove_file(&self.layout).unwrap();
        self.layout.set_extension("blp");
        edit(
            &scratch().join(self.name).join(SOURCE).join("window.rs"),
            "window.ui",
            "window.blp",
        );
        Some(self.started())
    }

    fn started(mut self) -> Self {
        self.rebuild_and_restart();
        self
    }

    fn reload(&mut self) -> f64 {
        self.until_painted(|_| {})
    }

    fn rebuild_and_restart(&mut self) -> f64 {
        self.until_painted(|app| {
            let (folder, target) = (scratch().join(app.name), scratch().join("target"));
            let mut cargo = Command::new(env!("CARGO"));
            cargo.env_remove("CARGO_INCREMENTAL");
            cargo.args([
                "build",
                "--quiet",
                "--bin",
                "contacts",
                "--features",
                app.features,
            ]);
            let status = cargo
                .current_dir(&folder)
                .env("CARGO_TARGET_DIR", &target)
                .status();
            assert!(status.unwrap().success());
            app.stop();
            let mut program = Command::new(target.join("debug/contacts"));
            program
                .env("XDG_DATA_HOME", folder)
                .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
            let mut child = program
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            let painted = BufReader::new(child.stdout.take().unwrap()).lines();
            app.running = Some((child, painted));
        })
    }

    /// Saves another hint, does `then`, and waits for a frame with that hint.
    fn until_painted(&mut self, then: impl FnOnce(&mut Self)) -> f64 {
        // The programs finish what the last sample has begun.
        thread::sleep(Duration::from_millis(700));
        self.edits += 1;
        let hint = format!("Search {}", self.edits);
        assert!(self.text.contains(HINT));
        seconds(|| {
            fs::write(&self.layout, self.text.replace(HINT, &hint)).unwrap();
            then(self);
            let (_, painted) = self.running.as_mut().unwrap();
            assert!(
                painted.any(|it| it.unwrap() == hint),
                "the program has ended"
            );
        })
    }

    fn stop(&mut self) {
        if let Some((mut child, _)) = self.running.take() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.stop();
    }
}
