//! The boxed types that GtkBuilder can read from text.

use super::{colour, not_a, number};
use crate::catalogue::{self, ValueType};
use crate::{Fault, suggest};

/// Each function of a transform, with the least and the most numbers that it takes.
const TRANSFORMS: [(&str, usize, usize); 21] = [
    ("matrix", 6, 6),
    ("matrix3d", 16, 16),
    ("perspective", 1, 1),
    ("rotate", 1, 1),
    ("rotate3d", 4, 4),
    ("rotateX", 1, 1),
    ("rotateY", 1, 1),
    ("rotateZ", 1, 1),
    ("scale", 1, 2),
    ("scale3d", 3, 3),
    ("scaleX", 1, 1),
    ("scaleY", 1, 1),
    ("scaleZ", 1, 1),
    ("skew", 2, 2),
    ("skewX", 1, 1),
    ("skewY", 1, 1),
    ("translate", 1, 2),
    ("translate3d", 3, 3),
    ("translateX", 1, 1),
    ("translateY", 1, 1),
    ("translateZ", 1, 1),
];

pub(super) fn check(type_name: &str, text: &str) -> Result<(), Fault> {
    match type_name {
        "GdkRGBA" => colour::check_rgba(text),
        "GskTransform" => check_transform(text),
        "GdkContentFormats" => text.split_whitespace().try_for_each(check_format),
        "GDateTime" => check_date(text),
        "PangoAttrList" => check_attribute_list(text),
        "PangoTabArray" => check_tabs(text),
        "GBytes" | "PangoFontDescription" => Ok(()),
        _ if ValueType::named(type_name).is_none() => Ok(()),
        _ => Err(
            Fault::error("value", format!("GTK cannot read a {type_name} from text"))
                .help("set it from code"),
        ),
    }
}

fn check_transform(text: &str) -> Result<(), Fault> {
    let fault = || not_a("a transform", text);
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(());
    }
    let calls = text.trim().strip_suffix(')').unwrap_or(text);
    calls.split(')').try_for_each(|call| {
        let (name, list) = call.split_once('(').unwrap_or((call, ""));
        let name = name.trim_start();
        let Some(&(_, least, most)) = TRANSFORMS.iter().find(|it| it.0.eq_ignore_ascii_case(name))
        else {
            let nearest = suggest::nearest(name, TRANSFORMS.iter().map(|it| it.0));
            return Err(fault()
                .maybe_help(nearest)
                .help("write one like `translate(10, 20) rotate(45)`"));
        };
        let is_number =
            |it: &str| number::float(it).is_some_and(|(_, rest)| rest.trim().is_empty());
        if (least..=most).contains(&list.split(',').count()) && list.split(',').all(is_number) {
            return Ok(());
        }
        let count = if least == most {
            least.to_string()
        } else {
            format!("{least} or {most}")
        };
        Err(fault().help(format!("give `{name}` {count} numbers, without units")))
    })
}

/// A word that is no MIME type must name a type, which may be the application's.
fn check_format(word: &str) -> Result<(), Fault> {
    let may_be_own =
        word.starts_with(char::is_uppercase) && word.chars().all(char::is_alphanumeric);
    if word.contains('/') || may_be_own || ValueType::named(word).is_some() {
        return Ok(());
    }
    Err(not_a("a MIME type or the name of a type", word).help("part them with spaces"))
}

fn check_date(text: &str) -> Result<(), Fault> {
    let (date, time) = text.split_once(['T', 't', ' ']).unwrap_or_default();
    let is_date = date.len() >= 7
        && date
            .chars()
            .all(|it| it.is_ascii_digit() || "-W".contains(it));
    if is_date && time.starts_with(|it: char| it.is_ascii_digit()) && time.contains(['Z', '+', '-'])
    {
        return Ok(());
    }
    Err(not_a("a date and time with a zone", text).help("write one like `2024-05-31T12:00:00Z`"))
}

fn check_attribute_list(text: &str) -> Result<(), Fault> {
    // A quoted value may contain separators, so only the text before the first quote is checked.
    let before_quote = text.split('"').next().unwrap_or_default();
    let kinds = catalogue::enumeration("PangoAttrType");
    let is_attribute = |part: &str| {
        let mut words = part
            .split_whitespace()
            .skip_while(|word| word.parse::<i64>().is_ok());
        part.trim().is_empty()
            || words
                .next()
                .is_some_and(|word| kinds.is_some_and(|kinds| kinds.value(word).is_some()))
    };
    if before_quote.split([',', '\n']).all(is_attribute) {
        return Ok(());
    }
    Err(not_a("a list of Pango attributes", text)
        .help("write one like `0 -1 weight bold, 0 5 scale 1.2`"))
}

fn check_tabs(text: &str) -> Result<(), Fault> {
    let is_stop = |stop: &str| {
        let aligned = |name| stop.strip_prefix(name);
        let position = ["left:", "right:", "center:", "decimal:"]
            .into_iter()
            .find_map(aligned);
        position
            .unwrap_or(stop)
            .starts_with(|it: char| it.is_ascii_digit())
    };
    if text
        .split([',', ' ', '\n', '\t'])
        .filter(|stop| !stop.is_empty())
        .all(is_stop)
    {
        return Ok(());
    }
    Err(not_a("a list of tab stops", text).help("write one like `100px center:200px`"))
}
