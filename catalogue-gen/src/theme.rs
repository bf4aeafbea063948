//! Writes what the catalogue knows of icons and style.

use crate::{Result, names::lines};
use bind_layout::{css, icon_stem};
use gtk::gio::{self, ResourceLookupFlags};
use std::path::PathBuf;
use std::{cell::Cell, collections::BTreeSet, fs, rc::Rc};

/// The icons that GTK and libadwaita have built in, and those in the folders of `themes`.
pub fn icons(themes: &[PathBuf]) -> Result<String> {
    if themes.is_empty() {
        return Err("name the folder of each Adwaita icon theme whose icons count".into());
    }
    let mut files = resources("/org/gtk/libgtk/icons/")?;
    files.extend(resources("/org/gnome/Adwaita/icons/")?);
    let mut pending = themes.to_vec();
    while let Some(folder) = pending.pop() {
        for entry in fs::read_dir(folder)? {
            match entry?.path() {
                path if path.is_dir() => pending.push(path),
                path => files.push(path.display().to_string()),
            }
        }
    }
    let names = files.iter().filter_map(|path| {
        let (name, ending) = path.rsplit('/').next()?.rsplit_once('.')?;
        ["svg", "png"].contains(&ending).then(|| icon_stem(name))
    });
    Ok(lines(names))
}

/// The classes in the style sheets of GTK's default theme and of libadwaita.
pub fn style_classes() -> Result<String> {
    let mut files = resources("/org/gtk/libgtk/theme/Default/")?;
    files.extend(resources("/org/gnome/Adwaita/styles/")?);
    let mut classes = Vec::new();
    for path in files.iter().filter(|it| it.ends_with(".css")) {
        let sheet = gio::resources_lookup_data(path, ResourceLookupFlags::NONE)?;
        classes.extend(css::classes(str::from_utf8(&sheet)?));
    }
    Ok(lines(classes.iter().map(String::as_str)))
}

/// The properties of GTK's CSS. It cannot list them, so the strings in its library are tried, and
/// the ends of those: a linker keeps `color` only as the end of `caret-color`.
pub fn css_properties(library: &[u8]) -> String {
    let is_of_name = |byte: &u8| byte.is_ascii_lowercase() || *byte == b'-';
    let strings = library.split(|&byte| byte == 0);
    let words =
        strings.filter_map(|it| str::from_utf8(it.rsplit(|it| !is_of_name(it)).next()?).ok());
    let ends: BTreeSet<_> = words
        .flat_map(|it| (0..it.len()).map(|start| &it[start..]))
        .collect();
    let (provider, failed) = (gtk::CssProvider::new(), Rc::new(Cell::new(false)));
    let flag = failed.clone();
    provider.connect_parsing_error(move |_, _, _| flag.set(true));
    lines(ends.into_iter().filter(|name| {
        provider.load_from_data(&format!("a {{ {name}: initial; }}"));
        !failed.take() && !name.starts_with("--")
    }))
}

fn resources(folder: &str) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for name in gio::resources_enumerate_children(folder, ResourceLookupFlags::NONE)? {
        match format!("{folder}{name}") {
            path if path.ends_with('/') => files.extend(resources(&path)?),
            path => files.push(path),
        }
    }
    Ok(files)
}
