//! The text of a layout, and lines and columns in it.

use crate::Location;
use std::{fmt, ops::Range, sync::OnceLock};

/// A place in the file that the user wrote. It displays as `path:line:column`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Place {
    /// The name that the layout was loaded under.
    pub path: String,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// The line itself, unindented, and clipped around the place if it is long.
    pub excerpt: String,
    /// The characters of the excerpt that are meant.
    pub highlight: Range<usize>,
}

impl Place {
    /// A range of bytes in the `text` of the file `path`.
    pub fn in_text(path: &str, text: &str, range: Range<usize>) -> Self {
        Source::new(path, text).place(Location::at(range.start, range.len()))
    }

    /// A file as a whole.
    pub fn of_file(path: &str) -> Self {
        Self {
            path: path.to_owned(),
            line: 1,
            column: 1,
            excerpt: String::new(),
            highlight: 0..0,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.path, self.line, self.column)
    }
}

/// A file as the user wrote it, less its byte order mark.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    /// The position at every `STRIDE` bytes, so that finding one is quick in a minified file too.
    milestones: OnceLock<Vec<Position>>,
}

const STRIDE: usize = 128;
/// How many characters an excerpt shows on each side of its place.
const CONTEXT: usize = 70;

#[derive(Debug, Clone, Copy)]
struct Position {
    line: usize,
    column: usize,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self {
            name: name.to_owned(),
            text: text.to_owned(),
            milestones: OnceLock::new(),
        }
    }

    pub fn place(&self, location: Location) -> Place {
        let start = self.text.floor_char_boundary(location.start);
        let end = self.text.floor_char_boundary(location.end).max(start);
        let Position { line, column } = self.position(start);
        let mut before = clip(self.text[..start].chars().rev());
        before.truncate(before.trim_end().len());
        let before: String = before.chars().rev().collect();
        let after = clip(self.text[start..].chars());
        let after = after.trim_end();
        let length = self.text[start..end]
            .chars()
            .take(after.chars().count())
            .count();
        let indent = before.chars().count();
        let (path, excerpt) = (self.name.clone(), before + after);
        Place {
            path,
            line,
            column,
            excerpt,
            highlight: indent..indent + length,
        }
    }

    pub fn line(&self, offset: usize) -> usize {
        self.position(offset.min(self.text.len())).line
    }

    fn position(&self, offset: usize) -> Position {
        let milestones = self.milestones.get_or_init(|| {
            let mut milestones = vec![Position { line: 1, column: 1 }];
            for index in 0..self.text.len() / STRIDE {
                let stride = index * STRIDE..(index + 1) * STRIDE;
                milestones.push(self.advance(milestones[index], stride));
            }
            milestones
        });
        let index = offset / STRIDE;
        self.advance(milestones[index], index * STRIDE..offset)
    }

    fn advance(&self, mut position: Position, over: Range<usize>) -> Position {
        let (bytes, mut index) = (self.text.as_bytes(), over.start);
        while index < over.end {
            match bytes[index] {
                b'\r' if bytes.get(index + 1) == Some(&b'\n') => {}
                b'\n' | b'\r' => {
                    position = Position {
                        line: position.line + 1,
                        column: 1,
                    }
                }
                0x80..0xC0 => {}
                _ => position.column += 1,
            }
            index += 1;
        }
        position
    }
}

/// The printable characters up to the end of the line, or up to an ellipsis.
fn clip(characters: impl Iterator<Item = char>) -> String {
    let line = characters.take_while(|character| !matches!(character, '\n' | '\r'));
    (line.take(CONTEXT + 1).enumerate())
        .map(|(index, character)| match character {
            _ if index == CONTEXT => '…',
            _ if character.is_control() => ' ',
            _ => character,
        })
        .collect()
}

/// The `APP_ID` of the first placeholder such as `@APP_ID@`, which the application's build replaces.
pub fn placeholder(text: &str) -> Option<&str> {
    let is_name = |part: &&str| {
        part.starts_with(|first: char| first.is_ascii_alphabetic())
            && part
                .chars()
                .all(|it| it.is_ascii_alphanumeric() || "_-".contains(it))
    };
    text.rsplit_once('@')?.0.split('@').skip(1).find(is_name)
}
