//! Starts each example as a user would, from its `main`.

use bind_core::testing::wait_until;
use std::process::{Command, Stdio};

const PROGRAMS: &[(&str, &str)] = &[
    (env!("CARGO_BIN_EXE_actions"), "Counter"),
    (env!("CARGO_BIN_EXE_async"), "Jobs"),
    #[cfg(feature = "blueprint")]
    (env!("CARGO_BIN_EXE_blueprint"), "Thermometer"),
    (env!("CARGO_BIN_EXE_contacts"), "Contacts"),
    (env!("CARGO_BIN_EXE_drop_in"), "Tea"),
    (env!("CARGO_BIN_EXE_form"), "Sign Up"),
    (env!("CARGO_BIN_EXE_hello"), "Hello"),
    (env!("CARGO_BIN_EXE_list"), "Tasks"),
    (env!("CARGO_BIN_EXE_seven_guis"), "Timer"),
    (env!("CARGO_BIN_EXE_testing"), "Note"),
];

fn is_shown(title: &str) -> bool {
    let mut search = Command::new("xdotool");
    search.args(["search", "--onlyvisible", "--name", &format!("^{title}$")]);
    search.output().unwrap().status.success()
}

#[bind_core::test]
fn every_example_opens_its_window_without_a_warning() {
    let home = tempfile::tempdir().unwrap();
    for (program, title) in PROGRAMS {
        let mut child = Command::new(program)
            .env("XDG_DATA_HOME", home.path())
            .env("LC_ALL", "C")
            // Without a session bus, it cannot hand over to a copy that the user has open.
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        wait_until(|| is_shown(title) || child.try_wait().unwrap().is_some());
        let opened = is_shown(title);
        child.kill().unwrap();
        let logged = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
        assert!(opened, "{program} ended early: {logged}");
        assert_eq!(logged, "", "{program}");
    }
}
