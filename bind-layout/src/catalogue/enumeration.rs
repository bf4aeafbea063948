//! An enumeration or a set of flags.

use super::{History, record::Block};
use std::{fmt, sync::OnceLock};

/// An enumeration or a set of flags.
pub struct Enumeration {
    block: Block,
    values: OnceLock<Vec<EnumValue>>,
}

/// One value of an [`Enumeration`].
#[derive(Debug)]
pub struct EnumValue {
    /// Its short name, such as `start`.
    pub nick: &'static str,
    /// Its name in C, such as `GTK_ALIGN_START`.
    pub name: &'static str,
    /// Its number.
    pub number: i64,
    /// When it was added.
    pub history: History,
}

impl Enumeration {
    pub(super) fn new(block: Block) -> Self {
        Self {
            block,
            values: OnceLock::new(),
        }
    }

    /// Its GType name, such as `GtkAlign`.
    pub fn name(&self) -> &'static str {
        self.block.name
    }

    /// Whether its values are flags, which combine.
    pub fn is_flags(&self) -> bool {
        self.block.header().text() == "flags"
    }

    /// Its values.
    pub fn values(&self) -> &[EnumValue] {
        self.values.get_or_init(|| {
            let mut header = self.block.header();
            let (_, library) = (header.text(), header.library());
            (self.block.rows())
                .map(|mut fields| EnumValue {
                    nick: fields.text(),
                    name: fields.text(),
                    number: fields.text().parse().unwrap_or_default(),
                    history: fields.history(library),
                })
                .collect()
        })
    }

    /// The value with this nick or C name.
    pub fn value(&self, name: &str) -> Option<&EnumValue> {
        self.values()
            .iter()
            .find(|value| value.nick == name || value.name == name)
    }

    /// Like [`value`](Self::value), but in any case and with `_` for `-`, as the newest GTK reads.
    pub fn loose_value(&self, name: &str) -> Option<&EnumValue> {
        self.value(name).or_else(|| {
            let fold = |text: &str| text.to_ascii_lowercase().replace('_', "-");
            let name = fold(name);
            self.values()
                .iter()
                .find(|value| fold(value.nick) == name || fold(value.name) == name)
        })
    }
}

impl PartialEq for Enumeration {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Enumeration {}

impl fmt::Debug for Enumeration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
