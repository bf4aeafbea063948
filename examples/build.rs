//! Compiles the translations of the contacts book, as Meson would for an installed application.
//! Layouts and settings need no build script.

use std::error::Error;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const TRANSLATIONS: &str = "src/bin/contacts/po";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={TRANSLATIONS}");
    let locales = PathBuf::from(env::var("OUT_DIR")?).join("locale");
    println!("cargo::rustc-env=LOCALE_DIR={}", locales.display());

    for language in fs::read_to_string(format!("{TRANSLATIONS}/LINGUAS"))?.lines() {
        let folder = locales.join(language).join("LC_MESSAGES");
        fs::create_dir_all(&folder)?;
        let status = Command::new("msgfmt")
            .arg(format!("{TRANSLATIONS}/{language}.po"))
            .arg("--output-file")
            .arg(folder.join("bind-contacts.mo"))
            .status()
            .map_err(|error| format!("cannot run msgfmt, from the package gettext: {error}"))?;
        if !status.success() {
            return Err(format!("msgfmt refused {language}.po").into());
        }
    }
    Ok(())
}
