//! The README's program and the command line work from what a release gives people.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use bind_tests::{target_folder, workspace};
use tempfile::TempDir;

const CRATES: [&str; 6] = [
    "bind-codegen",
    "bind-table",
    "bind-layout",
    "bind-macros",
    "bind-core",
    "cargo-bind",
];
const VERSION: &str = env!("CARGO_PKG_VERSION");

#[test]
fn from_the_output_of_cargo_package() {
    let outside = TempDir::new().unwrap();
    let mut package = cargo(workspace());
    package
        .args(["package", "--no-verify", "--allow-dirty", "--target-dir"])
        .arg(outside.path());
    run(package.args(CRATES.iter().flat_map(|name| ["--package", name])));

    // Until they are published, the crates find each other through a patch.
    let unpacked = |name: &str| outside.path().join(format!("{name}-{VERSION}"));
    let mut patches = String::from("[patch.crates-io]\n");
    for name in CRATES {
        let archive = outside
            .path()
            .join(format!("package/{name}-{VERSION}.crate"));
        run(Command::new("tar")
            .arg("xf")
            .arg(archive)
            .current_dir(&outside));
        assert!(unpacked(name).join("LICENSE").is_file());
        patches += &format!("{name} = {{ path = {:?} }}\n", unpacked(name));
    }
    write(&outside.path().join(".cargo/config.toml"), &patches);

    run_readme_program(outside.path(), &format!("version = \"{VERSION}\""));
    install_and_check(
        outside.path(),
        &["--path", &unpacked("cargo-bind").to_string_lossy()],
    );
}

#[test]
fn from_a_git_url() {
    let outside = TempDir::new().unwrap();
    // A commit of the files as they are now, and not as they were last committed.
    let repository = outside.path().join("bind.git");
    let git = |arguments: &[&str]| {
        let mut git = Command::new("git");
        git.env("GIT_DIR", &repository)
            .env("GIT_WORK_TREE", workspace())
            .env_remove("GIT_INDEX_FILE");
        git.args([
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.org",
            "-c",
            "commit.gpgsign=false",
        ]);
        run(git.current_dir(workspace()).args(arguments));
    };
    git(&["init", "--quiet"]);
    git(&["add", "--all"]);
    git(&["commit", "--quiet", "--no-verify", "--message", "Release"]);
    let url = format!("file://{}", repository.display());

    run_readme_program(outside.path(), &format!("git = {url:?}"));
    install_and_check(outside.path(), &["--git", &url, "cargo-bind"]);
}

fn run_readme_program(outside: &Path, source: &str) {
    let readme = fs::read_to_string(workspace().join("README.md")).unwrap();
    let block = |language: &str| {
        readme
            .split(&format!("```{language}"))
            .nth(1)?
            .split_once('\n')?
            .1
            .split("```")
            .next()
    };
    let dependencies = block("toml").unwrap().lines();
    let dependencies = dependencies.map(|line| {
        if line.starts_with("bind-core") {
            format!("bind-core = {{ {source} }}")
        } else {
            line.into()
        }
    });
    let manifest = format!(
        "[package]\nname = \"readme\"\nedition = \"2024\"\n\n[profile.dev]\ndebug = false\n\n{}\n",
        dependencies.collect::<Vec<_>>().join("\n")
    );
    let app = outside.join("readme");
    write(&app.join("Cargo.toml"), &manifest);
    write(&app.join("src/main.rs"), block("rust").unwrap());
    write(&app.join("ui/hello.ui"), block("xml").unwrap());
    fs::copy(workspace().join("Cargo.lock"), app.join("Cargo.lock")).unwrap();
    run(cargo(&app).arg("fetch"));

    // Both tests build a program of this name.
    static ONE_AT_A_TIME: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    // Offline, from another folder and into another, as Meson and Flatpak build.
    run(cargo(outside)
        .args(["build", "--offline", "--manifest-path"])
        .arg(app.join("Cargo.toml")));
    let shows_its_window = r#""$0" & timeout 120 xdotool search --sync --onlyvisible --name Hello; found=$?; kill $!; exit $found"#;
    let mut display = Command::new("xvfb-run");
    display
        .env("GDK_BACKEND", "x11")
        .env("G_DEBUG", "fatal-criticals")
        .env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    run(display
        .args(["--auto-servernum", "sh", "-c", shows_its_window])
        .arg(builds().join("debug/readme")));

    // Here, because no other test has a build without the feature.
    write(
        &app.join("ui/hello.ui"),
        &block("xml").unwrap().replace("GtkWindow", "AdwWindow"),
    );
    let errors = String::from_utf8(cargo(&app).arg("build").output().unwrap().stderr).unwrap();
    assert!(errors.contains("turn on the `adw` feature"), "{errors}");
    assert!(errors.contains("due to 1 previous error"), "{errors}");
}

fn install_and_check(outside: &Path, source: &[&str]) {
    let root = outside.join("installed");
    // `cargo install` reads no configuration from the current folder.
    let configuration = outside.join(".cargo/config.toml");
    let mut install = cargo(outside);
    install
        .args(["install", "--debug", "--root"])
        .arg(&root)
        .args(source);
    run(if configuration.exists() {
        install.arg("--config").arg(configuration)
    } else {
        &mut install
    });

    write(
        &outside.join("wrong.ui"),
        r#"<interface><object class="GtkLabl"/></interface>"#,
    );
    let path = format!(
        "{}:{}",
        root.join("bin").display(),
        std::env::var("PATH").unwrap()
    );
    let output = cargo(outside)
        .env("PATH", path)
        .args(["bind", "check", "--format", "short", "wrong.ui"])
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(
        printed.starts_with("wrong.ui:1:27: error: ") && printed.contains("GtkLabl"),
        "{printed}"
    );
}

fn builds() -> PathBuf {
    target_folder().join("packages")
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).env("CARGO_TARGET_DIR", builds());
    cargo
}

fn write(path: &Path, text: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

#[track_caller]
fn run(command: &mut Command) {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?} failed:\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}
