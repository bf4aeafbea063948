//! A value on its way between the user's code and a widget, and the Rust types that give one.

use std::{borrow::Cow, rc::Rc};

use gtk::{glib, pango};

use super::fit::{Kind, Sort};
use crate::state::{Choice, Markup};

#[derive(Clone, Debug)]
pub enum Datum {
    Nothing,
    Bool(bool),
    Whole(i128),
    Real(f64),
    Text(String),
    Markup(Markup),
    /// A variant's position and name.
    Choice(usize, &'static str),
    Other(glib::Value),
}

impl Datum {
    /// `None` for values that have no plain comparison, such as objects.
    #[inline]
    pub(super) fn equals(&self, other: &Self) -> Option<bool> {
        Some(match (self, other) {
            (Self::Other(a), Self::Other(b)) => return crate::base::values::plainly_equal(a, b),
            (Self::Nothing, Self::Nothing) => true,
            (Self::Bool(a), Self::Bool(b)) => a == b,
            (Self::Whole(a), Self::Whole(b)) => a == b,
            (Self::Real(a), Self::Real(b)) => a == b || (a.is_nan() && b.is_nan()),
            (Self::Text(a), Self::Text(b)) => a == b,
            (Self::Markup(a), Self::Markup(b)) => a == b,
            (Self::Choice(a, _), Self::Choice(b, _)) => a == b,
            _ => false,
        })
    }

    /// The nearest whole number.
    pub(super) fn whole(&self) -> Option<i128> {
        match *self {
            Self::Whole(number) => Some(number),
            Self::Real(number) if !number.is_nan() => Some(number.round() as i128),
            Self::Choice(position, _) => Some(position as i128),
            _ => None,
        }
    }

    pub(super) fn real(&self) -> Option<f64> {
        match *self {
            Self::Real(number) => Some(number),
            _ => Some(self.whole()? as f64),
        }
    }

    /// GLib's strings end at a NUL.
    pub(super) fn text(&self) -> Option<Cow<'_, str>> {
        let text = match self {
            Self::Text(text) => text,
            Self::Markup(markup) => markup.as_str(),
            Self::Choice(_, name) => name,
            _ => return None,
        };
        Some(match text.contains('\0') {
            true => text.replace('\0', "\u{fffd}").into(),
            false => text.into(),
        })
    }
}

/// A type that bindings convert by themselves. Any other has to be one of GLib's.
pub trait Plain {
    const KIND: Kind;

    fn into_datum(self) -> Datum;
}

/// A plain type that a widget can give back.
pub trait PlainBothWays: Plain + Sized {
    /// `None` if the value does not fit.
    fn from_datum(datum: Datum) -> Option<Self>;
}

macro_rules! plain {
    ($sort:ident: $($type:ty),* => |$value:ident| $into:expr $(, |$datum:ident| $from:expr)?) => {
        plain!(@each $sort, [$($type),*], |$value| $into, [$(|$datum| $from)?]);
    };
    (@each $sort:ident, [$($type:ty),*], |$value:ident| $into:expr, $back:tt) => {$(
        impl Plain for $type {
            const KIND: Kind = Kind::of(Sort::$sort);

            #[inline]
            fn into_datum(self) -> Datum {
                let $value = self;
                $into
            }
        }

        plain!(@back $type, $back);
    )*};
    (@back $type:ty, []) => {};
    (@back $type:ty, [|$datum:ident| $from:expr]) => {
        impl PlainBothWays for $type {
            fn from_datum($datum: Datum) -> Option<Self> {
                $from
            }
        }
    };
}

plain!(Bool: bool => |it| Datum::Bool(it), |datum| match datum {
    Datum::Bool(it) => Some(it),
    _ => None,
});
plain!(Number: i8, u8, i16, u16, i32, u32, i64, u64, isize, usize
    => |it| Datum::Whole(it as i128), |datum| datum.whole()?.try_into().ok());
plain!(Number: f32 => |it| Datum::Real(it.into()), |datum| {
    Some(datum.real()? as f32).filter(|it| it.is_finite())
});
plain!(Number: f64 => |it| Datum::Real(it), |datum| datum.real());
plain!(Text: String => |it| Datum::Text(it), |datum| plain_text(datum));
plain!(Text: glib::GString, Box<str>, Rc<str>, Cow<'_, str>
    => |it| Datum::Text(it.to_string()), |datum| plain_text(datum).map(Into::into));
plain!(Text: &str, &String => |it| Datum::Text(it.into()));
plain!(Markup: Markup => |it| Datum::Markup(it), |datum| match datum {
    Datum::Markup(markup) => Some(markup),
    other => Some(Markup::escape(&plain_text(other)?)),
});

fn plain_text(datum: Datum) -> Option<String> {
    match datum {
        Datum::Nothing => Some(String::new()),
        Datum::Text(text) => Some(text),
        Datum::Markup(markup) => Some(pango::parse_markup(&markup, '\0').ok()?.1.into()),
        _ => None,
    }
}

impl<T: Choice> Plain for T {
    const KIND: Kind = Kind::of(Sort::Choice {
        variants: T::VARIANTS,
        has_labels: T::HAS_LABELS,
    });

    fn into_datum(self) -> Datum {
        Datum::Choice(self.position(), self.name())
    }
}

impl<T: Choice> PlainBothWays for T {
    fn from_datum(datum: Datum) -> Option<Self> {
        match datum {
            Datum::Text(name) => T::named(&name),
            number => T::at(number.whole()?.try_into().ok()?),
        }
    }
}

impl<T: Plain> Plain for Option<T> {
    const KIND: Kind = T::KIND.optional();

    fn into_datum(self) -> Datum {
        self.map_or(Datum::Nothing, T::into_datum)
    }
}

impl<T: PlainBothWays> PlainBothWays for Option<T> {
    fn from_datum(datum: Datum) -> Option<Self> {
        match datum {
            Datum::Nothing => Some(None),
            Datum::Text(text) if text.is_empty() => Some(None),
            some => T::from_datum(some).map(Some),
        }
    }
}

impl std::fmt::Display for Datum {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Nothing => f.write_str("None"),
            Self::Bool(it) => it.fmt(f),
            Self::Whole(it) => it.fmt(f),
            Self::Real(it) => it.fmt(f),
            Self::Other(it) => write!(f, "{it:?}"),
            _ => write!(f, "{:?}", self.text().unwrap_or_default()),
        }
    }
}
