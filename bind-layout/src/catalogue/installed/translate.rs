//! Writes an element of a GIR file as a block of the catalogue.

use super::files::{self, CATALOGUED, Gir};
use crate::catalogue::{self, ValueType};
use crate::markup::Element;

pub(super) fn block(element: &Element, gir: &Gir) -> Option<String> {
    let name = element.attribute("glib:type-name")?;
    let rows: String = match element.name.as_str() {
        "class" | "interface" => class(element, gir)?,
        kind @ ("enumeration" | "bitfield") => {
            let kind = if kind == "bitfield" { "flags" } else { "enum" };
            format!(
                "{kind}\n{}",
                element
                    .children_named("member")
                    .filter_map(member)
                    .collect::<String>()
            )
        }
        _ => return None,
    };
    Some(format!("@{name}\t{rows}"))
}

fn class(element: &Element, gir: &Gir) -> Option<String> {
    let kind = match element.name.as_str() {
        "class" if is_set(element, "abstract") => "abstract",
        kind => kind,
    };
    // An unknown ancestor may have any property, so such a class cannot be checked.
    let known = |name: &str| {
        let name = gtype_name(name, gir);
        (catalogue::class(&name).is_some() || files::defining(&name).is_some()).then_some(name)
    };
    let parent = known(
        element
            .attribute("parent")
            .map_or("GObject.Object", |it| it),
    )?;
    let implemented = element
        .children_named("implements")
        .map(|it| known(it.attribute("name")?));
    let interfaces = implemented.collect::<Option<Vec<_>>>()?.join(" ");

    let mut properties: Vec<_> = element
        .children_named("property")
        .filter_map(|it| property(it, gir))
        .collect();
    properties.sort();
    let signals = element.children_named("glib:signal").filter_map(|signal| {
        let flags = letters(signal, &[("detailed", 'd'), ("action", 'a')]);
        Some(format!("signal\t{}\t{flags}\n", signal.attribute("name")?))
    });
    let members: String = properties.into_iter().chain(signals).collect();
    Some(format!("{kind}\t-\t{parent}\t{interfaces}\n{members}"))
}

fn property(element: &Element, gir: &Gir) -> Option<String> {
    let named = element
        .children_named("type")
        .find_map(|it| it.attribute("name"));
    let type_name = named.map_or("-".to_owned(), |name| gtype_name(name, gir));
    let readable = if element.attribute("readable").is_some_and(|it| *it == "0") {
        ""
    } else {
        "r"
    };
    let flags = letters(
        element,
        &[
            ("writable", 'w'),
            ("construct", 'c'),
            ("construct-only", 'o'),
        ],
    );
    Some(format!(
        "property\t{}\t{type_name}\t{readable}{flags}\n",
        element.attribute("name")?
    ))
}

fn member(element: &Element) -> Option<String> {
    let spelt = element.attribute("name")?.replace('_', "-");
    let nick = element
        .attribute("glib:nick")
        .map_or(spelt.as_str(), |nick| nick);
    Some(format!(
        "{nick}\t{}\t{}\n",
        element.attribute("c:identifier")?,
        element.attribute("value")?
    ))
}

/// `GtkWidget` for `Gtk.Widget`, and `gchararray` for `utf8`. A type that GIR is vague about, as
/// it is about pointers, gets a name that nothing has.
fn gtype_name(name: &str, gir: &Gir) -> String {
    match name.split_once('.') {
        Some((namespace, name)) => {
            let catalogued = CATALOGUED.iter().find(|(known, _)| *known == namespace);
            format!(
                "{}{name}",
                catalogued.map_or(namespace, |(_, prefix)| prefix)
            )
        }
        None if name == "utf8" || name == "filename" => "gchararray".to_owned(),
        None if name != "gpointer" && ValueType::fundamental_names().any(|it| it == name) => {
            name.to_owned()
        }
        None => format!("{}{name}", gir.namespace),
    }
}

fn letters(element: &Element, flags: &[(&str, char)]) -> String {
    flags
        .iter()
        .filter(|(name, _)| is_set(element, name))
        .map(|(_, letter)| letter)
        .collect()
}

fn is_set(element: &Element, attribute: &str) -> bool {
    element
        .attribute(attribute)
        .is_some_and(|value| *value == "1")
}
