//! The theme, and the crate's own icons and style sheets.

use crate::source::Source;
use bind_layout::catalogue::Library;
use bind_layout::{Diagnostic, Layout, Options, css};
use gtk::{gdk, prelude::*};
use std::{fs, path::PathBuf};

pub struct Look {
    is_dark: bool,
    /// Whether every layout gets libadwaita's style, and not only one that has its classes.
    prefers_adw: bool,
    sheets: Vec<Sheet>,
}

#[derive(Clone)]
pub struct Sheet {
    pub file: PathBuf,
    pub name: String,
    provider: gtk::CssProvider,
    options: Options,
}

impl Look {
    pub fn new(source: &Source, display: &gdk::Display, is_dark: bool) -> Self {
        let add = |provider: &gtk::CssProvider| {
            let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
            gtk::style_context_add_provider_for_display(display, provider, priority);
        };
        let ours = gtk::CssProvider::new();
        load_text(&ours, include_str!("placeholder.css"));
        add(&ours);

        let (options, mut sheets) = (&source.options, Vec::new());
        if let Some((project, folder)) = options.project.as_ref().zip(source.crate_folder.as_ref())
        {
            let icons = gtk::IconTheme::for_display(display);
            (project.icon_folders().into_iter()).for_each(|it| icons.add_search_path(it));
            let mut files = project.sheets_for_gtk(options.code.as_deref());
            // By libadwaita's convention, as in `style-dark.css` and `style-hc.css`.
            let is_for = |file: &PathBuf, variant: &str| {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                stem.split(['-', '_']).any(|it| it == variant)
            };
            files.retain(|it| {
                !is_for(it, "hc") && !is_for(it, if is_dark { "light" } else { "dark" })
            });
            files.sort_by_key(|it| is_for(it, "dark"));
            sheets.extend(files.into_iter().map(|file| {
                Sheet {
                    name: file
                        .strip_prefix(folder)
                        .unwrap_or(&file)
                        .display()
                        .to_string(),
                    provider: gtk::CssProvider::new(),
                    options: options.clone(),
                    file,
                }
            }));
        }
        for sheet in &sheets {
            sheet.load(&fs::read_to_string(&sheet.file).unwrap_or_default());
            add(&sheet.provider);
        }
        let manifest = source.crate_folder.as_ref().map(|it| it.join("Cargo.toml"));
        let manifest = manifest.and_then(|it| fs::read_to_string(it).ok());
        Self {
            is_dark,
            prefers_adw: manifest.is_none_or(|it| it.contains("adw")),
            sheets,
        }
    }

    pub fn sheets(&self) -> Vec<Sheet> {
        self.sheets.clone()
    }

    pub fn prepare_for(&self, layout: &Layout, settings: &gtk::Settings) {
        let mut objects = layout
            .with_factories()
            .into_iter()
            .flat_map(Layout::objects);
        let has_adw = objects.any(|it| it.class.is_some_and(|it| it.library() == Library::Adw));
        if adw::is_initialized() {
            return;
        }
        if self.prefers_adw || has_adw {
            // libadwaita takes this setting over, and warns if it is set.
            settings.reset_property("gtk-application-prefer-dark-theme");
            adw::init().expect("GTK has started");
            adw::StyleManager::default().set_color_scheme(match self.is_dark {
                true => adw::ColorScheme::ForceDark,
                false => adw::ColorScheme::ForceLight,
            });
        } else {
            settings.set_property("gtk-application-prefer-dark-theme", self.is_dark);
        }
    }
}

impl Sheet {
    pub fn reload(&self) -> Result<(), Vec<Diagnostic>> {
        let text = fs::read_to_string(&self.file).unwrap_or_default();
        let mut errors = css::check(
            text.trim_start_matches('\u{feff}'),
            &self.name,
            &self.options,
        );
        errors.retain(Diagnostic::is_error);
        if !errors.is_empty() {
            return Err(errors);
        }
        self.load(&text);
        Ok(())
    }

    /// GTK resolves `@import` and `url()` only in a file, and cannot read a file that has a BOM.
    fn load(&self, text: &str) {
        match text.strip_prefix('\u{feff}') {
            Some(text) => load_text(&self.provider, text),
            None => self.provider.load_from_path(&self.file),
        }
    }
}

#[allow(deprecated, reason = "its successor needs GTK 4.12")]
fn load_text(provider: &gtk::CssProvider, text: &str) {
    provider.load_from_data(text);
}
