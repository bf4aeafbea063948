//! Colours, as GDK and Pango read them.

use super::{not_a, number, unpadded};
use crate::{Fault, catalogue, suggest};

/// Checks a text for `gdk_rgba_parse`.
pub(crate) fn check_rgba(text: &str) -> Result<(), Fault> {
    let is_valid = |text: &str| is_function(text) || is_hexadecimal(text) || is_name(text);
    check(
        text,
        is_valid,
        "write a name, `#rrggbb`, `rgb(r, g, b)` or `rgba(r, g, b, a)`",
    )
}

/// Checks a text for `pango_color_parse_with_alpha`.
pub(crate) fn check_pango(text: &str) -> Result<(), Fault> {
    check(
        text,
        |text| is_hexadecimal(text) || is_name(text),
        "write a name or `#rrggbb`",
    )
}

fn check(text: &str, is_valid: impl Fn(&str) -> bool, forms: &str) -> Result<(), Fault> {
    if is_valid(text) {
        return Ok(());
    }
    Err(not_a("a colour", text)
        .maybe_help(unpadded(text, is_valid))
        .maybe_help((text == "transparent").then(|| "write `#00000000`".to_owned()))
        .maybe_help(suggest::nearest(text, catalogue::colour_names()))
        .help(forms))
}

fn is_name(text: &str) -> bool {
    let name = text.replace(' ', "").to_ascii_lowercase();
    !text.ends_with(' ') && catalogue::colour_names().any(|known| known == name)
}

fn is_hexadecimal(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|digits| {
        matches!(digits.len(), 3 | 4 | 6 | 8 | 9 | 12 | 16)
            && digits.bytes().all(|it| it.is_ascii_hexdigit())
    })
}

fn is_function(text: &str) -> bool {
    let Some((name, list)) = text
        .trim_end_matches(' ')
        .strip_suffix(')')
        .and_then(|it| it.split_once('('))
    else {
        return false;
    };
    let count = match name.trim_end_matches(' ') {
        "rgb" | "hsl" => 3,
        "rgba" | "hsla" => 4,
        _ => return false,
    };
    let is_part = |(index, part)| {
        number::float(part).is_some_and(|(number, rest)| {
            number.is_finite() && (rest.trim().is_empty() || (index < 3 && rest.trim() == "%"))
        })
    };
    list.split(',').count() == count && list.split(',').enumerate().all(is_part)
}
