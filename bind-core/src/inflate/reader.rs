//! Reads a table: words that each end in a NUL, so that GTK can use them where they lie.

use std::str::FromStr;

use gtk::glib::GStr;

/// A word of a table.
pub(super) type Word = &'static GStr;

/// Something that `bind_layout::plan` writes into a table.
pub(super) trait Read {
    fn read(reader: &mut Reader) -> Self;
}

pub(super) struct Reader {
    rest: &'static str,
}

impl Reader {
    pub fn new(table: &'static str) -> Self {
        Self { rest: table }
    }

    pub fn read<T: Read>(&mut self) -> T {
        T::read(self)
    }

    pub fn number<T: FromStr>(&mut self) -> T {
        let word = self.keyword();
        word.parse().unwrap_or_else(|_| malformed(word))
    }

    /// The word that says which variant of an enum follows.
    pub fn keyword(&mut self) -> &'static str {
        self.read::<Word>().as_str()
    }
}

/// The macros and this crate are released together, so they agree on every table.
pub(super) fn malformed(word: &str) -> ! {
    unreachable!("a layout table is malformed at `{word}`")
}

impl Read for Word {
    fn read(reader: &mut Reader) -> Self {
        let word = GStr::from_str_until_nul(reader.rest).unwrap_or_else(|_| malformed(reader.rest));
        reader.rest = &reader.rest[word.len() + 1..];
        word
    }
}

impl Read for usize {
    fn read(reader: &mut Reader) -> Self {
        reader.number()
    }
}

impl Read for bool {
    fn read(reader: &mut Reader) -> Self {
        reader.read::<usize>() != 0
    }
}

impl<T: Read> Read for Option<T> {
    fn read(reader: &mut Reader) -> Self {
        reader.read::<bool>().then(|| reader.read())
    }
}

impl<T: Read> Read for Box<T> {
    fn read(reader: &mut Reader) -> Self {
        Self::new(reader.read())
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(reader: &mut Reader) -> Self {
        (0..reader.read::<usize>()).map(|_| reader.read()).collect()
    }
}

/// Declares a struct whose fields stand in a table in the same order. Those after `cache` do not:
/// they start as their default.
macro_rules! record {
    (
        $(#[$doc:meta])*
        struct $name:ident { $($(#[$field_doc:meta])* $vis:vis $field:ident: $type:ty,)* }
        $(cache { $($(#[$cache_doc:meta])* $cache:ident: $cache_type:ty,)* })?
    ) => {
        $(#[$doc])*
        pub(in crate::inflate) struct $name {
            $($(#[$field_doc])* $vis $field: $type,)*
            $($($(#[$cache_doc])* $cache: $cache_type,)*)?
        }

        impl $crate::inflate::reader::Read for $name {
            fn read(reader: &mut $crate::inflate::reader::Reader) -> Self {
                Self {
                    $($field: reader.read(),)*
                    $($($cache: Default::default(),)*)?
                }
            }
        }
    };
}
pub(super) use record;
