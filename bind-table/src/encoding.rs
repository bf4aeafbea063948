//! A table as text: words that each end in a NUL.

use std::borrow::Cow;
use std::fmt::{self, Write};

/// A text in a table. A decoded one is borrowed, as copies would slow a layout's first inflation.
pub type Word = Cow<'static, str>;

/// The text is not a table of this version of the crate.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Malformed;

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("this is not a layout's table, or it is that of another version")
    }
}

impl std::error::Error for Malformed {}

/// Something that has a form in a table.
pub(crate) trait Encoded: Sized {
    fn write(&self, text: &mut String);
    /// Takes its words from the start of `text`.
    fn read(text: &mut &'static str) -> Option<Self>;
}

pub(crate) fn write_word(word: &str, text: &mut String) {
    // For GTK too, a text ends at its first NUL.
    text.push_str(&word[..word.find('\0').unwrap_or(word.len())]);
    text.push('\0');
}

pub(crate) fn read_word<'a>(text: &mut &'a str) -> Option<&'a str> {
    let (word, rest) = text.split_at(text.bytes().position(|it| it == 0)?);
    *text = &rest[1..];
    Some(word)
}

/// Declares structs and enums, and has each write and read its fields in their order.
macro_rules! encoded {
    () => {};
    ($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* } $($rest:tt)*) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name { $($(#[$field_doc])* pub $field: $type,)* }

        impl $crate::encoding::Encoded for $name {
            fn write(&self, text: &mut String) {
                $(self.$field.write(text);)*
            }

            fn read(text: &mut &'static str) -> Option<Self> {
                Some(Self { $($field: <$type>::read(text)?,)* })
            }
        }
        encoded!($($rest)*);
    };
    ($(#[$doc:meta])* enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident $(($only:ty))? $({ $($field:ident: $type:ty),* })?,)*
    } $($rest:tt)*) => {
        $(#[$doc])*
        #[derive(Debug, Clone, PartialEq)]
        pub enum $name { $($(#[$variant_doc])* $variant $(($only))? $({ $($field: $type),* })?,)* }

        impl $crate::encoding::Encoded for $name {
            fn write(&self, text: &mut String) {
                match self {$(
                    Self::$variant $((encoded!(only of $only)))? $({ $($field),* })? => {
                        $crate::encoding::write_word(stringify!($variant), text);
                        $(<$only>::write(only, text);)?
                        $($($field.write(text);)*)?
                    }
                )*}
            }

            fn read(text: &mut &'static str) -> Option<Self> {
                match $crate::encoding::read_word(text)? {
                    $(stringify!($variant) => {
                        Some(Self::$variant $((<$only>::read(text)?))? $({ $($field: <$type>::read(text)?),* })?)
                    })*
                    _ => None,
                }
            }
        }
        encoded!($($rest)*);
    };
    // A name for the one field of a variant.
    ($name:ident of $type:ty) => { $name };
}

macro_rules! encoded_in_decimal {
    ($($number:ty),*) => {$(
        impl Encoded for $number {
            fn write(&self, text: &mut String) {
                _ = write!(text, "{self:?}\0");
            }

            fn read(text: &mut &'static str) -> Option<Self> {
                read_word(text)?.parse().ok()
            }
        }
    )*};
}
encoded_in_decimal!(usize, i32, u32, i64, u64, f64);

impl Encoded for bool {
    fn write(&self, text: &mut String) {
        usize::from(*self).write(text);
    }

    fn read(text: &mut &'static str) -> Option<Self> {
        Some(usize::read(text)? != 0)
    }
}

impl Encoded for Word {
    fn write(&self, text: &mut String) {
        write_word(self, text);
    }

    fn read(text: &mut &'static str) -> Option<Self> {
        read_word(text).map(Self::from)
    }
}

impl<T: Encoded> Encoded for Option<T> {
    fn write(&self, text: &mut String) {
        self.is_some().write(text);
        self.iter().for_each(|item| item.write(text));
    }

    fn read(text: &mut &'static str) -> Option<Self> {
        if bool::read(text)? {
            T::read(text).map(Some)
        } else {
            Some(None)
        }
    }
}

impl<T: Encoded> Encoded for Vec<T> {
    fn write(&self, text: &mut String) {
        self.len().write(text);
        self.iter().for_each(|item| item.write(text));
    }

    fn read(text: &mut &'static str) -> Option<Self> {
        // A table is kept for good, so it gets no room to spare. No item is shorter than a byte.
        let count = usize::read(text).filter(|&count| count <= text.len())?;
        let mut items = Self::with_capacity(count);
        for _ in 0..count {
            items.push(T::read(text)?);
        }
        Some(items)
    }
}
