//! Resolves entities and normalises line ends.

use super::{Error, Location};
use crate::Fault;

/// Appends `raw`, resolved, to `resolved`. An error is located within `raw`.
pub(super) fn append(resolved: &mut String, raw: &str, in_attribute: bool) -> Result<(), Error> {
    let (bytes, mut copied, mut index) = (raw.as_bytes(), 0, 0);
    while index < bytes.len() {
        let line_end = if in_attribute { ' ' } else { '\n' };
        let (character, length) = match bytes[index] {
            b'&' => entity(&raw[index..]).map_err(|fault| (Location::at(index, 1), fault))?,
            b'\r' if bytes.get(index + 1) == Some(&b'\n') => (line_end, 2),
            b'\r' => (line_end, 1),
            b'\n' | b'\t' if in_attribute => (' ', 1),
            _ => {
                index += 1;
                continue;
            }
        };
        resolved.push_str(&raw[copied..index]);
        resolved.push(character);
        index += length;
        copied = index;
    }
    resolved.push_str(&raw[copied..]);
    Ok(())
}

/// The character that `text` begins with, and the length of its entity.
fn entity(text: &str) -> Result<(char, usize), Fault> {
    let is_part = |character: char| character.is_alphanumeric() || "#_-.".contains(character);
    let rest = text[1..].trim_start_matches(is_part);
    let name = &text[1..text.len() - rest.len()];
    if !rest.starts_with(';') {
        let fault = Fault::error("syntax", "`&` does not begin an entity here");
        return Err(fault.help("write `&amp;` for an ampersand"));
    }
    let character = match name {
        "lt" => Some('<'),
        "gt" => Some('>'),
        "amp" => Some('&'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        _ => name.strip_prefix('#').and_then(numbered),
    };
    character
        .map(|character| (character, name.len() + 2))
        .ok_or_else(|| {
            Fault::error("syntax", format!("GTK does not know the entity `&{name};`")).help(
            "write the character itself or its number, as in `&#160;`: GTK expands only `&lt;`, \
             `&gt;`, `&amp;`, `&quot;` and `&apos;`",
        )
        })
}

fn numbered(digits: &str) -> Option<char> {
    let number = match digits.strip_prefix('x') {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => digits.parse(),
    };
    char::from_u32(
        number
            .ok()
            .filter(|number| !matches!(number, 0 | 0xFFFE | 0xFFFF))?,
    )
}
