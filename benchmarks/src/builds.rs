//! What the compiler takes for an application of 50 views, written once for each side.

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

use crate::report::{self, Target, Unit};
use crate::timing::{interleave, seconds};

const VIEWS: usize = 50;
const HERE: &str = env!("CARGO_MANIFEST_DIR");
/// In the order of the contenders.
const APPS: [App; 2] = [
    App {
        name: "view",
        module: include_str!("../apps/view.rs.in"),
        signals: &[],
    },
    App {
        name: "template",
        module: include_str!("../apps/template.rs.in"),
        signals: &[
            ("remove", "clicked", "remove"),
            ("title", "notify::label", "retitled"),
        ],
    },
];

struct App {
    name: &'static str,
    module: &'static str,
    /// The id, signal and handler of each `<signal>` that its layouts need.
    signals: &'static [(&'static str, &'static str, &'static str)],
}

pub fn report_rebuilds() {
    let target = scratch().join("check");
    for app in &APPS {
        app.write(VIEWS);
        app.cargo("check", &target);
    }
    let mut edits = 0;
    for (work, edit) in [
        (
            "`cargo check` of 50 views after editing a handler",
            App::write_module as fn(&App, usize, usize),
        ),
        ("… after editing a layout", App::write_layout),
    ] {
        let [ours, theirs] = interleave(7, |index| {
            edits += 1;
            edit(&APPS[index], 0, edits);
            APPS[index].cargo("check", &target)
        });
        report::row(
            work,
            ours,
            ("gtk4-rs template", theirs),
            Unit::Seconds,
            Target::Faster(3.0),
        );
    }
    report_growth(&target);
}

/// Each view is checked against the whole crate, which must not make the time grow faster than the views.
fn report_growth(target: &Path) {
    let [many, few] = [10 * VIEWS, VIEWS].map(|views| {
        APPS[0].write(views);
        APPS[0].cargo("check", target);
        let mut edits = 0;
        let [time] = interleave(3, |_| {
            edits += 1;
            APPS[0].write_module(0, edits);
            APPS[0].cargo("check", target)
        });
        time
    });
    report::row(
        "… of 500 views, after editing a handler",
        many,
        ("50 views", few),
        Unit::Seconds,
        Target::AtMost(10.0),
    );
}

pub fn report_cold_build() {
    let target = scratch().join("cold");
    let [ours, theirs] = APPS.map(|app| {
        app.write(1);
        _ = fs::remove_dir_all(&target);
        app.cargo("build", &target)
    });
    _ = fs::remove_dir_all(&target);
    report::row(
        "Cold `cargo build` of one view",
        ours,
        ("gtk4 alone", theirs),
        Unit::Seconds,
        Target::AtMost(1.1),
    );
}

/// A folder beside this program, so that each GTK has its own.
fn scratch() -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("apps")
}

impl App {
    fn write(&self, views: usize) {
        _ = fs::remove_dir_all(self.folder());
        fs::create_dir_all(self.folder().join("src")).unwrap();
        let bind = format!(
            "bind-core = {{ path = {:?} }}",
            Path::new(HERE).with_file_name("bind-core")
        );
        let bind = if self.module.contains("bind_core") {
            &bind
        } else {
            ""
        };
        let gtk = r#"gtk = { package = "gtk4", version = "0.11" }"#;
        let package = format!("[package]\nname = {:?}\nedition = \"2024\"", self.name);
        // Cargo would compile our crates incrementally, which it never does to those of a registry.
        let profile = "[profile.dev.package.'*']\nincremental = false";
        self.write_file(
            "Cargo.toml",
            &format!("{package}\n[workspace]\n{profile}\n[dependencies]\n{gtk}\n{bind}\n"),
        );
        fs::copy(
            Path::new(HERE).join("Cargo.lock"),
            self.folder().join("Cargo.lock"),
        )
        .unwrap();
        let modules: String = (0..views).map(|view| format!("mod row{view};\n")).collect();
        let calls: String = (0..views)
            .map(|view| format!("row{view}::build();\n"))
            .collect();
        self.write_file(
            "src/main.rs",
            &format!("{modules}fn main() {{\n{calls}}}\n"),
        );
        for view in 0..views {
            self.write_module(view, 0);
            self.write_layout(view, 0);
        }
    }

    fn write_module(&self, view: usize, edit: usize) {
        let module = self
            .module
            .replace("@N@", &view.to_string())
            .replace("@EDIT@", &edit.to_string());
        self.write_file(&format!("src/row{view}.rs"), &module);
    }

    fn write_layout(&self, view: usize, edit: usize) {
        let mut xml = include_str!("../ui/row.ui")
            .replace("BenchRow", &format!("Row{view}"))
            .replace(">Remove<", &format!(">Remove {view} {edit}<"));
        for (id, signal, handler) in self.signals {
            let start = format!(r#"id="{id}">"#);
            xml = xml.replace(
                &start,
                &format!(r#"{start}<signal name="{signal}" handler="{handler}" swapped="yes"/>"#),
            );
        }
        self.write_file(&format!("src/row{view}.ui"), &xml);
    }

    fn write_file(&self, path: &str, contents: &str) {
        fs::write(self.folder().join(path), contents).unwrap();
    }

    fn folder(&self) -> PathBuf {
        scratch().join(self.name)
    }

    /// How long a Cargo command takes, which must have compiled this application.
    fn cargo(&self, command: &str, target: &Path) -> f64 {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args([command, "--offline"])
            .current_dir(self.folder())
            // The application is compiled incrementally, as it is by default.
            .env_remove("CARGO_INCREMENTAL")
            .env("CARGO_TARGET_DIR", target);
        seconds(|| {
            let output = cargo.output().unwrap();
            let log = String::from_utf8_lossy(&output.stderr);
            assert!(
                output.status.success() && log.contains(&format!("ing {} v0", self.name)),
                "{log}"
            );
        })
    }
}
