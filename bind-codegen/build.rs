//! Asks pkg-config for the installed libraries, which decide what is too new for a layout.

use std::{env, process::Command};

fn main() {
    for variable in [
        "PKG_CONFIG",
        "PKG_CONFIG_PATH",
        "PKG_CONFIG_LIBDIR",
        "PKG_CONFIG_SYSROOT_DIR",
    ] {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    for (package, variable) in [
        ("gtk4", "BIND_GTK_VERSION"),
        ("libadwaita-1", "BIND_ADW_VERSION"),
        ("pango", "BIND_PANGO_VERSION"),
    ] {
        // Without the library, as when only documenting, layouts are held to the catalogue's.
        println!(
            "cargo::rustc-env={variable}={}",
            ask(package, "--modversion").unwrap_or_default()
        );
        if let Some(folder) = ask(package, "--variable=pcfiledir") {
            println!("cargo::rerun-if-changed={folder}/{package}.pc");
        }
    }
    let compiler = ask("gio-2.0", "--variable=glib_compile_schemas");
    println!(
        "cargo::rustc-env=BIND_COMPILE_SCHEMAS={}",
        compiler.unwrap_or_default()
    );
}

fn ask(package: &str, question: &str) -> Option<String> {
    let program = env::var_os("PKG_CONFIG").unwrap_or_else(|| "pkg-config".into());
    let output = Command::new(program)
        .args([question, package])
        .output()
        .ok()?;
    output
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
}
