//! The versions that are installed for a target.

use bind_layout::Version;
use bind_layout::target::{Platform, Versions};
use std::{env, fs, process::Command};

const CROSS: Platform = Platform {
    host: "some-host",
    target: "other-target",
};

#[test]
fn a_cross_build_gets_the_targets_version_and_never_the_hosts() {
    // Variables can be set safely only for another process, which runs this test again.
    if let Ok(expected) = env::var("BIND_EXPECTED_GTK") {
        return assert_eq!(Versions::installed(CROSS).gtk, Version::parse(&expected));
    }
    let folder = tempfile::tempdir().unwrap();
    let [host, target] = ["4.20.0", "4.6.1"].map(|version| {
        let place = folder.path().join(version);
        fs::create_dir(&place).unwrap();
        let text = format!("Name: GTK\nDescription:\nVersion: {version}\n");
        fs::write(place.join("gtk4.pc"), text).unwrap();
        place
    });
    let set_up = |path| {
        vec![
            (path, &target),
            ("PKG_CONFIG_SYSROOT_DIR_other_target", &target),
        ]
    };
    for (variables, expected) in [
        (vec![], "none"),
        (set_up("PKG_CONFIG_PATH_other-target"), "4.6"),
        (set_up("PKG_CONFIG_PATH_other_target"), "4.6"),
        (set_up("TARGET_PKG_CONFIG_PATH"), "4.6"),
    ] {
        let output = Command::new(env::current_exe().unwrap())
            .arg("target::a_cross_build")
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("PKG_CONFIG_PATH", &host)
            .env("BIND_EXPECTED_GTK", expected)
            .envs(variables)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stdout);
        assert!(said.contains("ok. 1 passed"), "{said}");
    }
}
