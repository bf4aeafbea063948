//! Turns a file or a text into a [`Layout`].

use crate::model::{self, Origin};
use crate::{
    Diagnostic, Fault, Layout, Location, Place, blueprint, limits, markup, source::Source,
};
use std::{fs::File, io::Read, path::Path, sync::Arc};

impl Layout {
    /// Reads a file: Blueprint if its name ends in `.blp`, else XML. Messages call it `name`.
    ///
    /// Compiled Blueprints are kept in the folder `cache`, by their content.
    ///
    /// # Errors
    /// If the file cannot be read, is not well formed, or is past the [`limits`]. Every other
    /// mistake is left to [`check`](crate::check()).
    pub fn from_file(
        path: &Path,
        name: &str,
        cache: Option<&Path>,
    ) -> Result<Self, Vec<Diagnostic>> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limits::SIZE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| {
                refuse(
                    name,
                    Fault::error("unreadable", format!("cannot read {name}: {error}")),
                )
            })?;
        check_size(bytes.len(), name)?;
        let text = str::from_utf8(&bytes).map_err(|error| {
            let source = Source::new(name, &String::from_utf8_lossy(&bytes));
            let fault = Fault::error("encoding", format!("{name} is not UTF-8 text"))
                .help("save it as UTF-8, the only encoding that GTK reads");
            vec![fault.at(source.place(Location::at(error.valid_up_to(), 0)))]
        })?;
        let is_blueprint = path
            .extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("blp"));
        load(without_bom(text), name, is_blueprint, cache).map(|it| it.read_from(path))
    }

    /// Reads a text: XML if it begins with `<`, else Blueprint. See [`Layout::from_file`].
    ///
    /// # Errors
    /// If the text is not well formed, or is past the [`limits`].
    pub fn from_text(
        text: &str,
        name: &str,
        cache: Option<&Path>,
    ) -> Result<Self, Vec<Diagnostic>> {
        check_size(text.len(), name)?;
        let text = without_bom(text);
        let is_blueprint = text.trim_start().starts_with(|first| first != '<');
        load(text, name, is_blueprint, cache)
    }
}

fn load(
    text: &str,
    name: &str,
    is_blueprint: bool,
    cache: Option<&Path>,
) -> Result<Layout, Vec<Diagnostic>> {
    let source = Source::new(name, text);
    let compiled = is_blueprint
        .then(|| blueprint::Compiled::new(&source, cache))
        .transpose()?;
    let origin = Arc::new(Origin { source, compiled });
    let failure = |(location, fault): (Location, Fault)| vec![fault.at(origin.place(location))];
    let elements = markup::parse(origin.xml()).map_err(|error| failure(*error))?;
    if let Some(root) = elements.first().filter(|root| is_of_qt_designer(root)) {
        let message = format!("{name} is a Qt Designer file, not a GTK layout");
        let fault =
            Fault::error("qt-designer", message).help("GTK's layouts begin with `<interface>`");
        return Err(failure((root.location(), fault)));
    }
    model::read(elements, &origin).map_err(|error| failure(*error))
}

/// The menus of GTK 2 have a `<ui>` too, with neither a version nor a widget.
fn is_of_qt_designer(root: &markup::Element) -> bool {
    root.name.eq_ignore_ascii_case("ui")
        && (root.attribute("version").is_some() || root.children_named("widget").next().is_some())
}

fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn check_size(size: usize, name: &str) -> Result<(), Vec<Diagnostic>> {
    if size <= limits::SIZE {
        return Ok(());
    }
    let message = format!(
        "{name} is larger than the limit of {} MiB",
        limits::SIZE >> 20
    );
    Err(refuse(
        name,
        Fault::error("limit", message).help("split it into several layouts"),
    ))
}

fn refuse(name: &str, fault: Fault) -> Vec<Diagnostic> {
    vec![fault.at(Place::of_file(name))]
}
