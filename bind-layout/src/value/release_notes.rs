//! The release notes of libadwaita's about dialogs: AppStream's markup of descriptions.

use crate::markup::{self, Element};
use crate::model::Problems;
use crate::{Fault, suggest};

const BLOCKS: &[&str] = &["p", "ul", "ol"];
const INLINE: &[&str] = &["em", "code"];

pub(crate) fn check(text: &str) -> Result<(), Fault> {
    let checked = match markup::parse(text) {
        Ok(blocks) => check_all(&blocks, BLOCKS),
        Err(_) if !text.trim_start().starts_with('<') => {
            Err(Fault::error("markup", "this text is outside a paragraph")
                .help("put it in `<p>`, written `&lt;p>` in XML"))
        }
        Err(error) => Err(error.1),
    };
    checked.map_err(|fault| Fault {
        name: "markup",
        message: format!("invalid release notes: {}", fault.message),
        ..fault
    })
}

fn check_all(elements: &[Element], allowed: &[&str]) -> Result<(), Fault> {
    elements.iter().try_for_each(|element| {
        let name = element.name.as_str();
        if !allowed.contains(&name) {
            let fault = Fault::error("markup", format!("`<{name}>` cannot stand here"));
            return Err(fault.maybe_help(suggest::choices(name, allowed.iter().copied())));
        }
        let mut problems = Problems::default();
        problems.attributes(element, &[]);
        match (problems.0.pop(), name) {
            (Some((_, fault)), _) => Err(fault),
            (_, "ul" | "ol") => check_all(&element.children, &["li"]),
            _ => check_all(&element.children, INLINE),
        }
    })
}
