//! Parses the text of a `GVariant` into the shape of its type.

use super::shape::Shape;
use crate::{limits, value::number};

type Result<T = Shape> = std::result::Result<T, &'static str>;

const TYPE_WORDS: [(&str, char); 13] = [
    ("boolean", 'b'),
    ("byte", 'y'),
    ("int16", 'n'),
    ("uint16", 'q'),
    ("int32", 'i'),
    ("uint32", 'u'),
    ("handle", 'h'),
    ("int64", 'x'),
    ("uint64", 't'),
    ("double", 'd'),
    ("string", 's'),
    ("objectpath", 'o'),
    ("signature", 'g'),
];

const MIXED: &str = "its parts have different types";

pub(super) fn parse(text: &str) -> Result {
    let mut parser = Parser {
        rest: text,
        depth: 0,
    };
    let shape = parser.value()?;
    if parser.rest.trim_ascii().is_empty() {
        Ok(shape)
    } else {
        Err("more follows the value")
    }
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn value(&mut self) -> Result {
        if self.depth == limits::DEPTH {
            return Err("it nests too deep");
        }
        self.depth += 1;
        self.rest = self.rest.trim_ascii_start();
        let shape = match self.rest.as_bytes() {
            [b'\'' | b'"', ..] => self.quoted().map(|()| Shape::Text),
            [b'b', b'\'' | b'"', ..] => {
                self.rest = &self.rest[1..];
                self.quoted()
                    .map(|()| Shape::Container('a', vec![Shape::Basic('y')]))
            }
            _ if self.eat('[') => self.array(),
            _ if self.eat('(') => self.tuple(),
            _ if self.eat('{') => self.dictionary(),
            _ if self.eat('<') => self.variant(),
            _ if self.eat('@') => {
                let declared =
                    Shape::read(&mut self.rest, 0).ok_or("the type after `@` is invalid")?;
                self.typed(declared)
            }
            _ => self.word(),
        };
        self.depth -= 1;
        shape
    }

    fn word(&mut self) -> Result {
        let is_end = |it: char| !it.is_ascii_alphanumeric() && !"+-.".contains(it);
        let word;
        (word, self.rest) = self
            .rest
            .split_at(self.rest.find(is_end).unwrap_or(self.rest.len()));
        if let Some((_, letter)) = TYPE_WORDS.iter().find(|(name, _)| *name == word) {
            return self.typed(Shape::Basic(*letter));
        }
        match (word, number::integer(word), number::float(word)) {
            ("true" | "false", ..) => Ok(Shape::Basic('b')),
            ("nothing", ..) => Ok(Shape::Container('m', vec![Shape::Any])),
            ("just", ..) => Ok(Shape::Container('m', vec![self.value()?])),
            (_, Ok((number, "")), _) => Ok(Shape::Integer(number, number)),
            (_, _, Some((_, ""))) if word.contains(['.', 'e', 'n']) => Ok(Shape::Basic('d')),
            ("", ..) => Err("a value is missing"),
            _ => Err("it is not a number or a keyword"),
        }
    }

    fn typed(&mut self, declared: Shape) -> Result {
        self.value()?
            .unify(declared)
            .ok_or("the value does not fit the type before it")
    }

    fn quoted(&mut self) -> Result<()> {
        let mut characters = self.rest.chars();
        let quote = characters.next();
        while let Some(character) = characters.next() {
            if Some(character) == quote {
                self.rest = characters.as_str();
                return Ok(());
            }
            let digits = match (character == '\\').then(|| characters.next()).flatten() {
                Some('u') => 4,
                Some('U') => 8,
                _ => 0,
            };
            if characters
                .by_ref()
                .take(digits)
                .filter(char::is_ascii_hexdigit)
                .count()
                < digits
            {
                return Err("a Unicode escape lacks digits");
            }
        }
        Err("a quote is never closed")
    }

    fn array(&mut self) -> Result {
        let mut item = Shape::Any;
        let mut is_first = true;
        while !self.eat(']') {
            if !std::mem::take(&mut is_first) {
                self.expect(',')?;
            }
            item = item.unify(self.value()?).ok_or(MIXED)?;
        }
        Ok(Shape::Container('a', vec![item]))
    }

    fn tuple(&mut self) -> Result {
        let mut parts = Vec::new();
        while !self.eat(')') {
            if parts.len() > 1 {
                self.expect(',')?;
            }
            parts.push(self.value()?);
            // Even a tuple of one has a comma.
            if parts.len() == 1 {
                self.expect(',')?;
            }
        }
        Ok(Shape::Container('(', parts))
    }

    fn dictionary(&mut self) -> Result {
        let entry = |key: Shape, value| match key.is_basic() {
            true => Ok(Shape::Container('{', vec![key, value])),
            false => Err("a key is not of a basic type"),
        };
        if self.eat('}') {
            return Ok(Shape::Container('a', vec![entry(Shape::Any, Shape::Any)?]));
        }
        let mut key = self.value()?;
        if self.eat(',') {
            let value = self.value()?;
            self.expect('}')?;
            return entry(key, value);
        }
        let mut entries = Shape::Any;
        loop {
            self.expect(':')?;
            entries = entries.unify(entry(key, self.value()?)?).ok_or(MIXED)?;
            if self.eat('}') {
                return Ok(Shape::Container('a', vec![entries]));
            }
            self.expect(',')?;
            key = self.value()?;
        }
    }

    fn variant(&mut self) -> Result {
        self.value()?.resolve()?;
        self.expect('>').map(|()| Shape::Basic('v'))
    }

    fn eat(&mut self, mark: char) -> bool {
        let rest = self.rest.trim_ascii_start().strip_prefix(mark);
        rest.map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, mark: char) -> Result<()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err("a comma, colon or closing bracket is missing")
        }
    }
}
