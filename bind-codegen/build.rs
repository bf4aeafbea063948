//! Gives the macros a folder for their cache (`OUT_DIR`), and the name of the machine they run on.

fn main() {
    let host = std::env::var("HOST").unwrap_or_default();
    println!("cargo::rustc-env=BIND_HOST={host}");
    println!("cargo::rerun-if-changed=build.rs");
}
