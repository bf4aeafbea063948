//! What is known of a value's type while that is being inferred.

use crate::limits;

const INTEGERS: [(char, i128, i128); 8] = [
    ('y', 0, u8::MAX as i128),
    ('n', i16::MIN as i128, i16::MAX as i128),
    ('q', 0, u16::MAX as i128),
    ('i', i32::MIN as i128, i32::MAX as i128),
    ('h', i32::MIN as i128, i32::MAX as i128),
    ('u', 0, u32::MAX as i128),
    ('x', i64::MIN as i128, i64::MAX as i128),
    ('t', 0, u64::MAX as i128),
];

#[derive(Clone)]
pub(super) enum Shape {
    /// Nothing is known, as of the items of `[]`.
    Any,
    /// Whole numbers between these two bounds. Any numeric type that can hold them fits.
    Integer(i128, i128),
    /// Quoted text, which may be a string, an object path or a signature.
    Text,
    /// A basic type or a variant, by its letter.
    Basic(char),
    /// A container, by the character that opens its type, and its parts.
    Container(char, Vec<Shape>),
}

impl Shape {
    pub fn of_type(mut text: &str) -> Option<Self> {
        Self::read(&mut text, 0).filter(|_| text.is_empty())
    }

    /// Takes one type from the start of `text`.
    pub fn read(text: &mut &str, depth: usize) -> Option<Self> {
        let letter = text.chars().next().filter(|_| depth < limits::DEPTH)?;
        *text = &text[letter.len_utf8()..];
        let closer = match letter {
            '*' | '?' | 'r' => return Some(Self::Any),
            'a' | 'm' => return Some(Self::Container(letter, vec![Self::read(text, depth + 1)?])),
            '(' => ')',
            '{' => '}',
            _ => {
                return "bynqiuxthdsogv"
                    .contains(letter)
                    .then_some(Self::Basic(letter));
            }
        };
        let mut parts = Vec::new();
        while !text.starts_with(closer) {
            parts.push(Self::read(text, depth + 1)?);
        }
        *text = &text[1..];
        let is_valid = letter == '(' || (parts.len() == 2 && parts[0].is_basic());
        is_valid.then_some(Self::Container(letter, parts))
    }

    pub fn is_basic(&self) -> bool {
        !matches!(self, Self::Container(..) | Self::Basic('v'))
    }

    /// The shape that fits both.
    pub fn unify(self, other: Self) -> Option<Self> {
        use Shape::{Any, Basic, Container, Integer, Text};
        match (self, other) {
            (Any, shape) | (shape, Any) => Some(shape),
            (Integer(a, b), Integer(c, d)) => Some(Integer(a.min(c), b.max(d))),
            (Integer(least, most), Basic(letter)) | (Basic(letter), Integer(least, most)) => {
                (letter == 'd' || holds(letter, least, most)).then_some(Basic(letter))
            }
            (Text, Text) => Some(Text),
            (Text, Basic(letter)) | (Basic(letter), Text) => {
                "sog".contains(letter).then_some(Basic(letter))
            }
            (Basic(a), Basic(b)) => (a == b).then_some(Basic(a)),
            (Container(a, left), Container(b, right)) if a == b && left.len() == right.len() => {
                let parts = left
                    .into_iter()
                    .zip(right)
                    .map(|(left, right)| left.unify(right));
                Some(Container(a, parts.collect::<Option<_>>()?))
            }
            // `just` may be left out.
            (Container('m', mut parts), shape) | (shape, Container('m', mut parts)) => {
                Some(Container('m', vec![parts.pop()?.unify(shape)?]))
            }
            _ => None,
        }
    }

    /// The type, with GLib's defaults for what is still open.
    pub fn resolve(&self) -> Result<String, &'static str> {
        Ok(match self {
            Self::Any => return Err("its type is ambiguous; begin it with a type, as in `@as []`"),
            Self::Integer(least, most) if holds('i', *least, *most) => "i".to_owned(),
            Self::Integer(..) => return Err("the number is too large for an `int32`"),
            Self::Text => "s".to_owned(),
            Self::Basic(letter) => letter.to_string(),
            Self::Container(opener, parts) => {
                let parts: String = parts.iter().map(Self::resolve).collect::<Result<_, _>>()?;
                let closer = match opener {
                    '(' => ")",
                    '{' => "}",
                    _ => "",
                };
                format!("{opener}{parts}{closer}")
            }
        })
    }
}

fn holds(letter: char, least: i128, most: i128) -> bool {
    INTEGERS
        .iter()
        .any(|&(it, min, max)| it == letter && min <= least && most <= max)
}
