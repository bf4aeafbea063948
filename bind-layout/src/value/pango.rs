//! Pango markup.

use super::{colour, not_a, number};
use crate::markup::{self, Element};
use crate::model::Problems;
use crate::{Fault, suggest};

const TAGS: [&str; 11] = [
    "b", "big", "i", "s", "small", "span", "sub", "sup", "tt", "u", "markup",
];

/// What the value of an attribute of `<span>` may be.
enum Accepts {
    Anything,
    Colour,
    /// One of these words.
    Word(&'static str),
    /// One of these words, or a number with or without a unit.
    Measure(&'static str),
}

const YES_OR_NO: Accepts = Accepts::Word("true false yes no t f y n");

/// The names of each attribute of `<span>`, and what it accepts.
const SPAN: [(&str, Accepts); 16] = [
    (
        "font font_desc font_family face font_features lang",
        Accepts::Anything,
    ),
    (
        "variant font_variant stretch font_stretch font_width width show segment",
        Accepts::Anything,
    ),
    (
        "foreground fgcolor color background bgcolor",
        Accepts::Colour,
    ),
    (
        "underline_color overline_color strikethrough_color",
        Accepts::Colour,
    ),
    (
        "alpha fgalpha background_alpha bgalpha rise letter_spacing line_height",
        Accepts::Measure(""),
    ),
    (
        "size font_size",
        Accepts::Measure("xx-small x-small small medium large x-large xx-large smaller larger"),
    ),
    (
        "weight font_weight",
        Accepts::Measure(
            "thin ultralight extralight light semilight demilight book regular normal medium \
             semibold demibold bold ultrabold extrabold heavy black ultraheavy extraheavy \
             ultrablack extrablack",
        ),
    ),
    (
        "style font_style",
        Accepts::Word("normal roman oblique italic"),
    ),
    (
        "underline",
        Accepts::Word("none single double low error single-line double-line error-line"),
    ),
    ("overline", Accepts::Word("none single")),
    (
        "strikethrough fallback allow_breaks insert_hyphens",
        YES_OR_NO,
    ),
    ("gravity", Accepts::Word("south east north west")),
    ("gravity_hint", Accepts::Word("natural strong line")),
    (
        "text_transform",
        Accepts::Word("none lowercase uppercase capitalize"),
    ),
    (
        "font_scale",
        Accepts::Word("none superscript subscript small-caps"),
    ),
    (
        "baseline_shift",
        Accepts::Measure("none superscript subscript"),
    ),
];

/// Checks markup. A label also takes `links`.
pub(crate) fn check_markup(text: &str, links: bool) -> Result<(), Fault> {
    if !text.contains(['<', '&']) {
        return Ok(());
    }
    let checked = match markup::parse(&format!("<markup>{text}</markup>")) {
        Ok(roots) => roots.iter().try_for_each(|root| check_element(root, links)),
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

fn check_element(element: &Element, links: bool) -> Result<(), Fault> {
    let mut problems = Problems::default();
    match element.name.as_str() {
        "span" => element
            .attributes
            .iter()
            .try_for_each(|it| check_span(&it.name, &it.value))?,
        "a" if links => problems.attributes(element, &["href!", "title", "class"]),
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
            .try_for_each(|child| check_element(child, links)),
    }
}

fn check_span(name: &str, value: &str) -> Result<(), Fault> {
    let canonical = name.replace('-', "_");
    let Some((_, accepts)) = SPAN
        .iter()
        .find(|(names, _)| names.split(' ').any(|it| it == canonical))
    else {
        let nearest = suggest::nearest(name, SPAN.iter().flat_map(|(names, _)| names.split(' ')));
        return Err(
            Fault::error("markup", format!("`<span>` has no attribute `{name}`"))
                .maybe_help(nearest),
        );
    };
    let words = match accepts {
        Accepts::Anything => return Ok(()),
        Accepts::Colour => return colour::check_pango(value),
        Accepts::Measure(_)
            if number::float(value).is_some_and(|it| matches!(it.1, "" | "pt" | "%")) =>
        {
            return Ok(());
        }
        Accepts::Word(_) if value.parse::<u8>().is_ok() => return Ok(()),
        Accepts::Word(words) | Accepts::Measure(words) => words.split_whitespace(),
    };
    let plain = |word: &str| word.replace('-', "").to_ascii_lowercase();
    if words.clone().any(|word| plain(word) == plain(value)) {
        return Ok(());
    }
    Err(not_a(&format!("a value for `{name}`"), value)
        .maybe_help(suggest::choices(value, words))
        .help("write a number"))
}
