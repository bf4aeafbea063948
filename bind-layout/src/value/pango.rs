//! Pango markup.

use super::span;
use crate::markup::{self, Element};
use crate::model::Problems;
use crate::{Fault, suggest};

const TAGS: [&str; 11] = [
    "b", "big", "i", "s", "small", "span", "sub", "sup", "tt", "u", "markup",
];

/// What the reader of some markup takes.
#[derive(Clone, Copy)]
pub(crate) struct Dialect {
    /// Whether it knows `<a>`, as a label does.
    pub has_links: bool,
    /// Whether it takes the names of values in any case.
    pub has_loose_names: bool,
}

pub(crate) fn check_markup(text: &str, dialect: Dialect) -> Result<(), Fault> {
    if !text.contains(['<', '&']) {
        return Ok(());
    }
    let checked = match markup::parse(&format!("<markup>{text}</markup>")) {
        Ok(roots) => roots
            .iter()
            .try_for_each(|root| check_element(root, dialect)),
        Err(error) => Err(explain_syntax(error.1)),
    };
    checked.map_err(|fault| Fault {
        name: "markup",
        message: format!("invalid markup: {}", fault.message),
        ..fault
    })
}

/// The user wrote no `<markup>`, and escapes twice: once for Pango and once for the layout.
fn explain_syntax(fault: Fault) -> Fault {
    let unclosed = fault
        .message
        .strip_prefix("`</markup>` does not close the open ");
    let stray = fault
        .message
        .strip_suffix(" does not close the open `<markup>`");
    match (unclosed, stray) {
        (Some(tag), _) => Fault {
            message: format!("{tag} is never closed"),
            ..fault
        },
        (_, Some(tag)) => {
            Fault::error(fault.name, format!("{tag} closes nothing")).help("remove it")
        }
        _ if fault.message.starts_with("`&`") => Fault {
            help: Some(
                "write `&amp;amp;` for an ampersand in XML, or `&amp;` in Blueprint".to_owned(),
            ),
            ..fault
        },
        _ if fault.message.starts_with("`<` ") => Fault {
            help: Some(
                "write `&amp;lt;` for a less-than sign in XML, or `&lt;` in Blueprint".to_owned(),
            ),
            ..fault
        },
        _ => fault,
    }
}

fn check_element(element: &Element, dialect: Dialect) -> Result<(), Fault> {
    let mut problems = Problems::default();
    match element.name.as_str() {
        "span" => span::check(element, dialect)?,
        "a" if dialect.has_links => problems.attributes(element, &["href!", "title", "class"]),
        "markup" => {}
        name if TAGS.contains(&name) => problems.attributes(element, &[]),
        name => {
            let fault = Fault::error("markup", format!("Pango has no tag `<{name}>`"));
            return Err(fault.maybe_help(suggest::choices(name, TAGS[..10].iter().copied())));
        }
    }
    match problems.0.pop() {
        Some((_, fault)) => Err(fault),
        None => element
            .children
            .iter()
            .try_for_each(|child| check_element(child, dialect)),
    }
}
