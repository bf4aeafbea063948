//! What a test process does with its surroundings, seen from outside.

use bind_core::testing::*;
use gtk::prelude::*;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[bind_core::test]
#[ignore = "the other tests of this module run it in a process of its own"]
fn child() {
    let button = gtk::ToggleButton::new();
    show(&button);
    click(&button);
    assert!(button.is_active());
    println!("display={}", button.display().name());
    let settings = button.settings();
    println!(
        "looks={:?} {:?} {:?}",
        button.measure(gtk::Orientation::Horizontal, -1),
        settings.gtk_font_name(),
        settings.gtk_theme_name(),
    );
    if env::var_os("ABORT").is_some() {
        std::process::abort();
    }
}

fn run_child(configure: impl FnOnce(&mut Command) -> &mut Command) -> (bool, String) {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["process::child", "--exact", "--ignored"]);
    let output = configure(&mut command).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.success(), text)
}

fn display_in(output: &str) -> &str {
    let (_, rest) = output.split_once("display=:").expect(output);
    rest.lines().next().unwrap()
}

fn socket_of(display: &str) -> std::path::PathBuf {
    Path::new("/tmp/.X11-unix").join(format!("X{display}"))
}

#[bind_core::test]
fn an_existing_display_is_left_alone() {
    let ours = env::var("DISPLAY").unwrap();
    let (passed, output) = run_child(|child| child.env("GDK_BACKEND", "wayland"));
    assert!(passed, "{output}");
    assert_ne!(display_in(&output), &ours[1..]);
}

#[test]
fn the_desktops_theme_font_and_style_sheet_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let gtk = folder.path().join("gtk-4.0");
    fs::create_dir(&gtk).unwrap();
    fs::write(gtk.join("gtk.css"), "button { min-width: 300px; }").unwrap();
    let settings = "[Settings]\ngtk-font-name=Serif 30\ngtk-theme-name=HighContrast\n";
    fs::write(gtk.join("settings.ini"), settings).unwrap();
    let looks = |(passed, output): (bool, String)| {
        assert!(passed, "{output}");
        let (_, rest) = output.split_once("looks=").expect(&output);
        rest.lines().next().unwrap().to_owned()
    };
    let themed = run_child(|child| {
        child
            .env("XDG_CONFIG_HOME", folder.path())
            .env("XDG_CONFIG_DIRS", folder.path())
            .env("GTK_THEME", "Empty")
    });
    assert_eq!(looks(themed), looks(run_child(|child| child)));
}

#[bind_core::test]
fn the_display_ends_with_a_process_that_crashes() {
    assert!(socket_of(&env::var("DISPLAY").unwrap()[1..]).exists());
    let folder = tempfile::tempdir().unwrap();
    let (passed, output) = run_child(|child| {
        child
            .env_remove("DISPLAY")
            .env("ABORT", "1")
            .current_dir(&folder)
    });
    assert!(!passed);
    wait_until(|| !socket_of(display_in(&output)).exists());
}

#[test]
fn a_missing_program_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (passed, output) = run_child(|child| child.env("PATH", folder.path()));
    assert!(!passed && output.contains("install `xvfb`"), "{output}");

    let server = env::split_paths(&env::var_os("PATH").unwrap())
        .find_map(|folder| fs::canonicalize(folder.join("Xvfb")).ok());
    std::os::unix::fs::symlink(server.unwrap(), folder.path().join("Xvfb")).unwrap();
    let (passed, output) = run_child(|child| child.env("PATH", folder.path()));
    assert!(!passed && output.contains("package `xdotool`"), "{output}");
}
