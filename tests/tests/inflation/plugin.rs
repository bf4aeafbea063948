//! A view in a plugin whose libraries are hidden from the program that loads it.

use std::process::Command;

use bind_tests::{Scratch, target_folder};

const PLUGIN: &str = r##"
use adw::prelude::*;
use bind_core::prelude::*;

#[bind_all(allow(deprecated), inline = r#"<interface><object class="AdwMessageDialog">
  <responses><response id="keep">Keep</response></responses>
</object></interface>"#)]
struct Question;

#[unsafe(no_mangle)]
extern "C" fn ask() {
    println!("{}", Question::inflate().root().response_label("keep"));
}
"##;

const HOST: &str = r#"
use std::ffi::{CString, c_char, c_int, c_void};

unsafe extern "C" {
    fn dlopen(file: *const c_char, flags: c_int) -> *mut c_void;
    fn dlsym(module: *mut c_void, name: *const c_char) -> Option<extern "C" fn()>;
}

fn main() {
    const NOW_AND_LOCAL: c_int = 2;
    let file = CString::new(std::env::args().nth(1).unwrap()).unwrap();
    unsafe {
        let plugin = dlopen(file.as_ptr(), NOW_AND_LOCAL);
        assert!(!plugin.is_null());
        assert!(dlsym(std::ptr::null_mut(), c"adw_init".as_ptr()).is_none());
        dlsym(plugin, c"ask".as_ptr()).unwrap()();
    }
}
"#;

#[test]
fn libadwaitas_functions_are_found_under_rtld_local() {
    let project = Scratch::new("plugin_host");
    let manifest = std::fs::read_to_string(project.folder().join("Cargo.toml")).unwrap();
    project
        .write(
            "Cargo.toml",
            manifest + "\n[lib]\nname = \"plugin\"\ncrate-type = [\"cdylib\"]\n",
        )
        .write("src/lib.rs", PLUGIN)
        .write("src/main.rs", HOST)
        .succeeds(&["build"]);

    let built = target_folder().join("debug");
    let output = Command::new("xvfb-run")
        .arg("--auto-servernum")
        .args([built.join("plugin_host"), built.join("libplugin.so")])
        .env("GDK_BACKEND", "x11")
        .env("GTK_A11Y", "none")
        .output()
        .unwrap();
    assert_eq!(
        String::from_utf8_lossy(&output.stdout),
        "Keep\n",
        "{output:?}"
    );
}
