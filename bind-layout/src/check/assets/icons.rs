//! Icons that neither GTK, the Adwaita theme nor the project has.

use super::{Assets, menu_attributes};
use crate::markup::Element;
use crate::project::icon_stem;
use crate::{Fault, Object, Text, Warning, catalogue, suggest};

/// Code that mentions one of these finds icons that no resource list gives.
const FINDS_FILES: [&str; 4] = [
    "add_search_path",
    "set_search_path",
    "from_directory",
    "include_gresource_from_dir",
];

/// Code that mentions one of these has icons from elsewhere.
const BRINGS_ICONS: [&str; 4] = [
    "relm4_icons",
    "relm4_icons_build",
    "set_gtk_icon_theme_name",
    "set_theme_name",
];

impl Object {
    /// The names of the icons that it shows.
    pub fn icons(&self) -> Vec<Text> {
        // With `use-fallback`, GTK tries ever shorter names.
        let properties = self.properties().filter(|property| {
            let spec = self.spec(&property.name);
            spec.is_some_and(|it| it.name.ends_with("icon-name") || it.name == "application-icon")
                && self.flag("use-fallback") != Some(true)
        });
        let is_icon = |it: &&Element| {
            let name = it.attribute("name");
            name.is_some_and(|name| *name == "icon" || *name == "verb-icon")
                && it.attribute("type").is_none()
                && !it.text.contains(['/', ' '])
        };
        let of_menu = menu_attributes(self).into_iter().filter(is_icon);
        let names = properties.filter_map(|it| it.text());
        let names = names.chain(of_menu.map(|it| &it.text));
        names.filter(|it| !it.trim().is_empty()).cloned().collect()
    }
}

impl Assets<'_> {
    pub(super) fn icon(&self, name: &str) -> Option<Fault> {
        let stem = icon_stem(name);
        if catalogue::has_icon(stem) {
            return None;
        }
        let icons = self.project.icons();
        if icons.listed.contains(stem) {
            return None;
        }
        // An icon in reverse domain notation is an application's, and is installed with it.
        let is_an_applications = stem.contains('.') && !stem.ends_with(".svg");
        let fault = |message: String| Fault::warning(Warning::Icon, message);
        if let Some(file) = self.project.icon_file(stem) {
            // Where no list gives anything, the application's build writes the list.
            let is_forgotten = self.project.is_whole()
                && !self.project.resources().is_empty()
                && !is_an_applications
                && !icons.may_be_installed(stem)
                && !icons.may_install_folders()
                && !FINDS_FILES.iter().any(|it| self.code_has(it));
            let message = format!("no resource list gives the icon `{name}`");
            return is_forgotten.then(|| fault(message).help(format!("add {file} to one")));
        }
        let own = icons.listed.iter().chain(icons.on_disk.keys());
        let known = own
            .map(String::as_str)
            .chain(catalogue::icon_names().map(|it| it as &str));
        let meant = suggest::slip(stem, known);
        let may_be_elsewhere = || {
            !self.project.is_whole()
                || is_an_applications
                || BRINGS_ICONS.iter().any(|it| self.code_has(it))
        };
        if icons.may_be_installed(stem) || (meant.is_none() && may_be_elsewhere()) {
            return None;
        }
        if BRINGS_ICONS.iter().any(|it| self.code_has(it)) && self.code_has(stem) {
            return None;
        }
        let message =
            format!("neither GTK, the Adwaita theme nor the project has the icon `{name}`");
        let meant = meant.map(|it| format!("did you mean `{it}{}`?", &name[stem.len()..]));
        let fault = fault(message).maybe_help(meant);
        Some(fault.help("add its file to the application's resources, under `icons/`"))
    }
}
