//! The attributes of a `<span>` in Pango markup.

use super::{colour, not_a, number, pango::Dialect};
use crate::catalogue::{self, Enumeration};
use crate::markup::Element;
use crate::{Fault, suggest};

/// One form that the value of an attribute may have.
#[derive(Clone, Copy)]
enum Form {
    Anything,
    Colour,
    /// One of these words.
    Word(&'static str),
    /// One of these words of a font's description, in any case, and with or without its dashes.
    FontWord(&'static str),
    /// The nick of a value of this type, or several between `|` for flags.
    Nick(&'static str),
    /// A whole number from the one to the other.
    Whole(i32, i32),
    /// A number of points between these two.
    Points(f64, f64),
    /// A positive percentage up to this one.
    Percent(f64),
}

use Form::{Anything, Colour, FontWord, Nick, Percent, Points, Whole, Word};

const INTEGER: Form = Whole(i32::MIN, i32::MAX);
const COUNT: Form = Whole(0, i32::MAX);
const LENGTH: Form = Points(f64::MIN, f64::MAX);
const RAISED: Form = Points(1.0, f64::MAX);
const LOWERED: Form = Points(f64::MIN, -1.0);
const ALPHA: &[Form] = &[Whole(1, 0xffff), Percent(100.0)];
const YES_OR_NO: &[Form] = &[Word("true false yes no t f y n")];

const SIZES: Form = Word("xx-small x-small small medium large x-large xx-large smaller larger");
const STYLES: Form = FontWord("normal roman oblique italic");
const VARIANTS: Form =
    FontWord("normal small-caps all-small-caps petite-caps all-petite-caps unicase title-caps");
const WEIGHTS: Form = FontWord(
    "thin ultra-light extra-light light semi-light demi-light book regular normal medium \
     semi-bold demi-bold bold ultra-bold extra-bold heavy black ultra-heavy extra-heavy \
     ultra-black extra-black",
);
const WIDTHS: Form = FontWord(
    "ultra-condensed extra-condensed condensed semi-condensed normal semi-expanded expanded \
     extra-expanded ultra-expanded",
);

/// The names of each attribute, and the forms of its value.
#[rustfmt::skip]
const ATTRIBUTES: &[(&str, &[Form])] = &[
    ("allow_breaks", YES_OR_NO),
    ("alpha fgalpha", ALPHA),
    ("background bgcolor", &[Colour]),
    ("background_alpha bgalpha", ALPHA),
    ("baseline_shift", &[Nick("PangoBaselineShift"), COUNT, Whole(i32::MIN, -1025), RAISED, LOWERED]),
    ("face font_family", &[Anything]),
    ("fallback", YES_OR_NO),
    ("font font_desc", &[Anything]),
    ("font_features", &[Anything]),
    ("font_scale", &[Nick("PangoFontScale"), COUNT]),
    ("foreground fgcolor color", &[Colour]),
    ("gravity", &[Word("south east north west"), Whole(0, 3), Whole(5, i32::MAX)]),
    ("gravity_hint", &[Nick("PangoGravityHint"), COUNT]),
    ("insert_hyphens", YES_OR_NO),
    ("lang", &[Anything]),
    ("letter_spacing", &[INTEGER]),
    ("line_height", &[Anything]),
    ("overline", &[Nick("PangoOverline"), COUNT]),
    ("overline_color", &[Colour]),
    ("rise", &[INTEGER, LENGTH]),
    ("segment", &[Word("word sentence")]),
    ("show", &[Nick("PangoShowFlags"), COUNT]),
    ("size font_size", &[SIZES, Whole(1, i32::MAX), Points(0.0, f64::MAX), Percent(f64::MAX)]),
    ("stretch font_stretch", &[WIDTHS, COUNT]),
    ("strikethrough", YES_OR_NO),
    ("strikethrough_color", &[Colour]),
    ("style font_style", &[STYLES, COUNT]),
    ("text_transform", &[Nick("PangoTextTransform"), COUNT]),
    ("underline", &[Nick("PangoUnderline"), COUNT]),
    ("underline_color", &[Colour]),
    ("variant font_variant", &[VARIANTS, COUNT]),
    ("weight font_weight", &[WEIGHTS, COUNT]),
    ("width font_width", &[WIDTHS, COUNT]),
];

pub(super) fn check(span: &Element, dialect: Dialect) -> Result<(), Fault> {
    let mut given = Vec::new();
    for attribute in &span.attributes {
        let name = attribute.name.as_str();
        let (names, forms) = find(name)?;
        if given.contains(&names) {
            let message = format!("`<span>` has `{name}` twice, under this name or another");
            return Err(Fault::error("markup", message).help("remove one"));
        }
        given.push(names);
        check_value(name, &attribute.value, forms, dialect)?;
    }
    Ok(())
}

fn find(name: &str) -> Result<(&'static str, &'static [Form]), Fault> {
    let canonical = name.replace('-', "_");
    let is_it = |(names, _): &&(&str, _)| names.split(' ').any(|it| it == canonical);
    ATTRIBUTES.iter().find(is_it).copied().ok_or_else(|| {
        let names = ATTRIBUTES.iter().flat_map(|(names, _)| names.split(' '));
        Fault::error("markup", format!("`<span>` has no attribute `{name}`"))
            .maybe_help(suggest::nearest(name, names))
    })
}

fn check_value(name: &str, value: &str, forms: &[Form], dialect: Dialect) -> Result<(), Fault> {
    match forms {
        [Colour] => colour::check_pango(value),
        _ if forms.iter().any(|form| form.accepts(value, dialect)) => Ok(()),
        _ => Err(not_a(&format!("a value for `{name}`"), value)
            .maybe_help(suggest::nearest(
                value,
                forms.iter().flat_map(|it| it.words()),
            ))
            .help(match forms {
                [Whole(least, most), Percent(_)] => {
                    format!("write {least} to {most}, or 1% to 100%")
                }
                [Whole(..), Points(..)] => {
                    "write a whole number, or points as in `2.5pt`".to_owned()
                }
                [Whole(..)] => "write a whole number".to_owned(),
                _ => format!("use {}", suggest::list(forms[0].words())),
            })),
    }
}

impl Form {
    fn accepts(self, value: &str, dialect: Dialect) -> bool {
        let measure = |unit| {
            number::float(value)
                .filter(|it| it.1 == unit)
                .map(|it| it.0)
        };
        match self {
            Anything => true,
            Colour => colour::check_pango(value).is_ok(),
            Nick(name) => catalogue::enumeration(name).is_some_and(|it| names(it, value, dialect)),
            Word(_) => self.words().contains(&value),
            FontWord(_) => self.words().iter().any(|word| is_spelling(value, word)),
            Whole(least, most) => (value.trim_ascii_start().parse())
                .is_ok_and(|number: i32| (least..=most).contains(&number)),
            Points(above, below) => measure("pt").is_some_and(|it| above < it && it < below),
            Percent(most) => measure("%").is_some_and(|number| number > 0.0 && number <= most),
        }
    }

    fn words(self) -> Vec<&'static str> {
        match self {
            Word(words) | FontWord(words) => words.split_whitespace().collect(),
            Nick(name) => catalogue::enumeration(name)
                .into_iter()
                .flat_map(|it| it.values().iter().map(|value| value.nick))
                .collect(),
            _ => Vec::new(),
        }
    }
}

/// Whether `text` is the nick of a value, or those of any number of flags.
fn names(enumeration: &Enumeration, text: &str, dialect: Dialect) -> bool {
    let is_nick = |word: &str| {
        let nick = enumeration.loose_value(word).map_or("", |value| value.nick);
        !nick.is_empty() && (nick == word || (dialect.has_loose_names && nick.len() == word.len()))
    };
    match enumeration.is_flags() {
        true => text.is_empty() || text.split('|').map(str::trim).all(is_nick),
        false => is_nick(text),
    }
}

/// Whether `text` is `word` in any case, less any of its dashes.
fn is_spelling(text: &str, word: &str) -> bool {
    let mut letters = text.bytes().map(|it| it.to_ascii_lowercase()).peekable();
    word.bytes()
        .all(|it| letters.next_if_eq(&it).is_some() || it == b'-')
        && letters.peek().is_none()
}
