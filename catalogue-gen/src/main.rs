//! Generates the catalogue of GTK and libadwaita from three sources: the running libraries, their
//! GIR files, and the source of their Rust bindings. See `docs/checks.md` for the command.

mod bindings;
mod classes;
mod enums;
mod ffi;
mod gir;
mod names;
mod nearest;
mod signals;
mod theme;

use std::path::{Path, PathBuf};
use std::{env, fs, process::Command};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    adw::init()?;
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let data = workspace.join("bind-layout/src/catalogue/data");
    let gtk_folder = |variable| output("pkg-config", &["--variable", variable, "gtk4"]);
    let prefix = gtk_folder("prefix")?;

    let gir = gir::Gir::read(&Path::new(&prefix).join("share/gir-1.0"))?;
    let bindings = bindings::Bindings::read()?;
    let classes = classes::all(&gir);
    let keysyms = Path::new(&gtk_folder("includedir")?).join("gtk-4.0/gdk/gdkkeysyms.h");
    let pango = Path::new(&gtk_folder("libdir")?).join("libpango-1.0.so");
    let gtk_library = Path::new(&gtk_folder("libdir")?).join("libgtk-4.so");
    let icon_themes: Vec<_> = env::args_os().skip(1).map(PathBuf::from).collect();
    let versions = format!(
        "{}.{} {}.{}\n",
        gtk::major_version(),
        gtk::minor_version(),
        adw::major_version(),
        adw::minor_version()
    );

    fs::create_dir_all(&data)?;
    for (file, text) in [
        ("classes.txt", classes::write(&classes, &gir, &bindings)),
        ("enums.txt", enums::write(&classes, &gir)),
        ("boxed.txt", names::boxed(&gir)),
        ("keys.txt", names::keys(&fs::read_to_string(keysyms)?)),
        ("colours.txt", names::colours(&fs::read(pango)?)),
        ("icons.txt", theme::icons(&icon_themes)?),
        ("style-classes.txt", theme::style_classes()?),
        (
            "css-properties.txt",
            theme::css_properties(&fs::read(gtk_library)?),
        ),
        ("versions.txt", versions),
    ] {
        fs::write(data.join(file), text)?;
    }
    let nearest = nearest::write(&classes, &gir, &bindings);
    Ok(fs::write(
        workspace.join("bind-core/src/private/nearest.rs"),
        nearest,
    )?)
}

/// What a command prints, trimmed.
fn output(program: &str, arguments: &[&str]) -> Result<String> {
    let output = Command::new(program).args(arguments).output()?;
    if !output.status.success() {
        return Err(format!("{program}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?.trim().to_owned())
}

/// One line of a catalogue file: fields between tabs, with `-` for an empty one.
fn row(fields: &[&str]) -> String {
    let filled = fields
        .iter()
        .map(|&field| if field.is_empty() { "-" } else { field });
    filled.collect::<Vec<_>>().join("\t") + "\n"
}
