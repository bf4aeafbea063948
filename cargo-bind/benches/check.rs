//! Times `cargo bind check` against `gtk4-builder-tool validate` on the layouts in `BIND_CORPUS`,
//! and shows how its time and memory grow. It needs a display, and GNU `time`.

use bind_layout::{Layout, model::ObjectKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const CHECK: [&str; 6] = [
    env!("CARGO_BIN_EXE_cargo-bind"),
    "check",
    "--gtk=4.22",
    "--adw=1.9",
    "--format=short",
    "--",
];

fn main() {
    let Some(corpus) = env::var_os("BIND_CORPUS") else {
        return eprintln!("skipped: BIND_CORPUS is not set");
    };
    let walk = ignore::WalkBuilder::new(corpus)
        .standard_filters(false)
        .build();
    let paths = walk.map(|entry| entry.unwrap().into_path());
    let files: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|it| it == "ui"))
        .collect();
    compare(&files);
    grow(
        files
            .iter()
            .max_by_key(|path| path.metadata().unwrap().len())
            .unwrap(),
    );
}

fn compare(files: &[PathBuf]) {
    let ours = median(|| time(Command::new(CHECK[0]).args(&CHECK[1..]).args(files)));
    let validate = |file| time(Command::new("gtk4-builder-tool").arg("validate").arg(file));
    let theirs: Duration = files.iter().map(validate).sum();
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!(
        "{} layouts: {ours:.0?}, against {theirs:.1?} for gtk4-builder-tool ({ratio:.0} times)",
        files.len()
    );
}

fn grow(largest: &Path) {
    let layout = Layout::from_file(largest, "largest", None).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for copies in [1, 10, 100] {
        let path = folder.path().join("copies.ui");
        let objects: String = (0..copies).map(|number| copy(&layout, number)).collect();
        fs::write(&path, format!("<interface>{objects}</interface>")).unwrap();
        let elapsed = median(|| time(Command::new(CHECK[0]).args(&CHECK[1..]).arg(&path)));
        let run = Command::new("time")
            .args(["--format", "%M"])
            .args(CHECK)
            .arg(&path)
            .output()
            .unwrap();
        assert!(
            run.status.success(),
            "{}",
            String::from_utf8_lossy(&run.stdout)
        );
        let peak = String::from_utf8_lossy(&run.stderr);
        println!(
            "{copies:3} times the largest, {:5} KiB: {elapsed:6.1?}, {} KiB at most",
            objects.len() / 1024,
            peak.trim()
        );
    }
}

/// The contents of a layout, with its template as an object, and with ids of their own.
fn copy(layout: &Layout, number: usize) -> String {
    let (_, inside) = layout
        .xml()
        .split_once("<interface")
        .and_then(|(_, rest)| rest.split_once('>'))
        .unwrap();
    let mut xml = inside
        .replace("</interface>", "")
        .replace("</template>", "</object>");
    for (id, object) in layout.ids() {
        let own = format!("{id}_{number}");
        if object.kind == ObjectKind::Template {
            let start = xml.find("<template").unwrap();
            let end = start + xml[start..].find('>').unwrap();
            xml.replace_range(start..end, &format!("<object class='{id}' id='{own}'"));
        }
        for (before, after) in [
            ("id=\"", "\""),
            ("bind-source=\"", "\""),
            ("object=\"", "\""),
            ("<widget name=\"", "\""),
            (">", "</"),
        ] {
            xml = xml.replace(
                &format!("{before}{id}{after}"),
                &format!("{before}{own}{after}"),
            );
        }
    }
    xml
}

fn time(command: &mut Command) -> Duration {
    let start = Instant::now();
    command
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status()
        .unwrap();
    start.elapsed()
}

fn median(mut measure: impl FnMut() -> Duration) -> Duration {
    let mut times: [_; 9] = std::array::from_fn(|_| measure());
    times.sort();
    times[times.len() / 2]
}
