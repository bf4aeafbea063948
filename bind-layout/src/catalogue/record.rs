//! The format of the catalogue's files: blocks that begin with `@`, of lines of fields.

use super::{History, Library, Version};

/// The lines about one type. The first begins with its name.
#[derive(Clone, Copy)]
pub(super) struct Block {
    pub name: &'static str,
    pub text: &'static str,
}

pub(super) fn blocks(file: &'static str) -> impl Iterator<Item = Block> {
    let block = |text: &'static str| {
        Some(Block {
            name: &text[..text.find('\t')?],
            text,
        })
    };
    file.split('@').filter_map(block)
}

impl Block {
    /// The fields of the first line, after the name.
    pub fn header(self) -> Fields {
        let mut fields = Fields(self.text.lines().next().unwrap_or_default());
        fields.text();
        fields
    }

    pub fn rows(self) -> impl Iterator<Item = Fields> {
        self.text.lines().skip(1).map(Fields)
    }
}

/// The unread fields of a line. Tabs separate them, and `-` stands for an empty field.
pub(super) struct Fields(&'static str);

impl Fields {
    pub fn text(&mut self) -> &'static str {
        let field;
        (field, self.0) = self.0.split_once('\t').unwrap_or((self.0, ""));
        if field == "-" { "" } else { field }
    }

    pub fn optional(&mut self) -> Option<&'static str> {
        Some(self.text()).filter(|field| !field.is_empty())
    }

    pub fn list(&mut self, separator: char) -> Vec<&'static str> {
        self.text().split_terminator(separator).collect()
    }

    pub fn version(&mut self) -> Option<Version> {
        self.optional().and_then(Version::parse)
    }

    pub fn library(&mut self) -> Library {
        Library::of_crate(self.text()).unwrap_or(Library::Other)
    }

    pub fn history(&mut self, library: Library) -> History {
        History {
            library,
            since: self.version(),
            deprecated: self.version(),
        }
    }
}
