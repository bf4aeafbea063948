//! The reader itself. It loops over bytes by hand, as it runs unoptimised inside macros.

use super::{Attribute, Element, Error, Location, Text, unescape};
use crate::{Fault, limits};

/// How offsets in the text become locations, for a document that stands inside another.
#[derive(Clone, Copy)]
pub(crate) enum Mapping {
    /// The text stands as it is, from this offset on.
    Shifted(usize),
    /// The text is escaped, so all of it has one location.
    Fixed(Location),
}

pub(crate) fn parse_mapped(xml: &str, mapping: Mapping) -> Result<Vec<Element>, Error> {
    let document = Element::default();
    let mut reader = Reader {
        xml,
        at: 0,
        mapping,
        nodes: 0,
        open: Vec::new(),
        document,
    };
    if let Some(offset) = xml.find('\0') {
        reader.at = offset;
        return Err(reader.error(1, "the text holds a NUL character", "save it as UTF-8 text"));
    }
    while reader.at < xml.len() {
        reader.text()?;
        reader.tag()?;
    }
    match reader.open.pop() {
        Some(Element { name, .. }) => {
            let fault = Fault::error("syntax", format!("`<{name}>` is never closed"));
            Err((
                name.location,
                fault.help(format!("close it with `</{name}>`")),
            )
                .into())
        }
        None => Ok(reader.document.children),
    }
}

struct Reader<'a> {
    xml: &'a str,
    at: usize,
    mapping: Mapping,
    nodes: usize,
    open: Vec<Element>,
    document: Element,
}

impl Reader<'_> {
    /// Reads up to the next `<`.
    fn text(&mut self) -> Result<(), Error> {
        let start = self.at;
        self.skip_space();
        if self.open.is_empty() {
            return match self.peek() {
                b'<' | 0 => Ok(()),
                _ if self.document.children.is_empty() => Err(self.error(
                    1,
                    "this text is not XML",
                    "a layout begins with `<interface>`, or is Blueprint in a `.blp` file",
                )),
                _ => Err(self.error(1, "this text is outside every element", "remove it")),
            };
        }
        let first = self.at;
        if self.peek() != b'<' {
            self.at = self.xml[first..]
                .find('<')
                .map_or(self.xml.len(), |length| first + length);
            self.note_text(first, self.at);
        }
        let mut value = std::mem::take(&mut self.innermost().text.value);
        self.unescape(&mut value, start, false)?;
        self.innermost().text.value = value;
        Ok(())
    }

    /// Extends the location of the innermost element's text over a part that is not blank.
    fn note_text(&mut self, start: usize, end: usize) {
        let end = start + self.xml[start..end].trim_ascii_end().len();
        let part = self.locate(start, end);
        let location = &mut self.innermost().text.location;
        let is_first = location.start == location.end;
        *location = if is_first {
            part
        } else {
            Location {
                end: part.end,
                ..*location
            }
        };
    }

    fn tag(&mut self) -> Result<(), Error> {
        let rest = &self.xml.as_bytes()[self.at..];
        if let [_, b'?' | b'!', ..] = rest {
            self.innermost().is_text_in_pieces = true;
        }
        match rest {
            [] => Ok(()),
            [_, b'/', ..] => self.closing_tag(),
            [_, b'?', ..] => self.skip_to("?>", "this `<?`"),
            [_, b'!', b'-', b'-', ..] => self.skip_to("-->", "this comment"),
            [_, b'!', ..] if rest.starts_with(b"<![CDATA[") => self.cdata(),
            [_, b'!', ..] if rest.starts_with(b"<!DOCTYPE") => self.doctype(),
            _ => self.opening_tag(),
        }
    }

    fn cdata(&mut self) -> Result<(), Error> {
        let (xml, start) = (self.xml, self.at + "<![CDATA[".len());
        self.skip_to("]]>", "this CDATA section")?;
        let end = self.at - "]]>".len();
        self.note_text(end - xml[start..end].trim_ascii_start().len(), end);
        self.innermost().text.value.push_str(&xml[start..end]);
        Ok(())
    }

    fn doctype(&mut self) -> Result<(), Error> {
        let mut depth = 0;
        let length = self.xml[self.at..].bytes().position(|byte| {
            depth += i32::from(byte == b'<') - i32::from(byte == b'>');
            depth == 0
        });
        let unclosed = || self.error(2, "this `<!DOCTYPE` is never closed", "close it with `>`");
        self.at += length.ok_or_else(unclosed)? + 1;
        Ok(())
    }

    fn opening_tag(&mut self) -> Result<(), Error> {
        self.at += 1;
        let name = self.name(
            "`<` does not begin a tag here",
            "write `&lt;` for a less-than sign",
        )?;
        if self.open.len() == limits::DEPTH {
            let message = format!("elements nest deeper than the limit of {}", limits::DEPTH);
            return Err((name.location, Fault::error("limit", message)).into());
        }
        let mut attributes = Vec::new();
        self.skip_space();
        while !matches!(self.peek(), b'/' | b'>') {
            attributes.push(self.attribute()?);
            self.skip_space();
        }
        let is_empty = self.eat(b'/');
        self.expect(b'>', "the tag does not end here")?;
        let text = Text {
            value: String::new(),
            location: self.locate(self.at, self.at),
        };
        let element = Element {
            name,
            attributes,
            children: Vec::new(),
            text,
            is_text_in_pieces: false,
        };
        if is_empty {
            self.innermost().children.push(element)
        } else {
            self.open.push(element)
        }
        Ok(())
    }

    fn attribute(&mut self) -> Result<Attribute, Error> {
        let name = self.name(
            "the tag is not closed",
            "write an attribute, `>` or `/>` here",
        )?;
        self.skip_space();
        self.expect(b'=', "the attribute has no value")?;
        self.skip_space();
        let quote = self.peek();
        if quote != b'"' && quote != b'\'' {
            return Err(self.error(
                1,
                format!("the value of `{name}` has no quotes"),
                "put it in `\"`",
            ));
        }
        let start = self.at + 1;
        let Some(length) = self.xml[start..].find(quote as char) else {
            return Err(self.error(
                1,
                format!("the value of `{name}` never ends"),
                "close its quote",
            ));
        };
        self.at = start + length;
        let mut value = Text {
            value: String::new(),
            location: self.locate(start, self.at),
        };
        self.unescape(&mut value.value, start, true)?;
        self.at += 1;
        Ok(Attribute { name, value })
    }

    fn closing_tag(&mut self) -> Result<(), Error> {
        self.at += 2;
        let start = self.at;
        self.skip_name();
        let (name, location) = (&self.xml[start..self.at], self.locate(start, self.at));
        let fault = match self.open.pop() {
            Some(element) if element.name == name => {
                self.innermost().children.push(element);
                self.skip_space();
                return self.expect(b'>', "the tag does not end here");
            }
            Some(Element { name: open, .. }) => Fault::error(
                "syntax",
                format!("`</{name}>` does not close the open `<{open}>`"),
            )
            .help(format!("close that with `</{open}>`")),
            None => Fault::error("syntax", format!("`</{name}>` closes nothing")).help("remove it"),
        };
        Err((location, fault).into())
    }

    fn name(&mut self, message: &str, help: &str) -> Result<Text, Error> {
        let start = self.at;
        if !matches!(self.peek(), b'0'..=b'9' | b'.' | b'-') {
            self.skip_name();
        }
        if self.at == start {
            return Err(self.error(1, message, help));
        }
        let location = self.locate(start, self.at);
        self.nodes += 1;
        if self.nodes > limits::NODES {
            let message = format!(
                "more elements and attributes than the limit of {}",
                limits::NODES
            );
            return Err((location, Fault::error("limit", message)).into());
        }
        Ok(Text {
            value: self.xml[start..self.at].to_owned(),
            location,
        })
    }

    fn skip_name(&mut self) {
        loop {
            self.at += match self.peek() {
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.' | b':' => 1,
                0..0x80 => return,
                _ => match self.xml[self.at..].chars().next() {
                    Some(letter) if letter.is_alphabetic() => letter.len_utf8(),
                    _ => return,
                },
            };
        }
    }

    fn skip_space(&mut self) {
        let bytes = self.xml.as_bytes();
        while self.at < bytes.len() && matches!(bytes[self.at], b' ' | b'\n' | b'\t' | b'\r') {
            self.at += 1;
        }
    }

    fn skip_to(&mut self, end: &str, what: &str) -> Result<(), Error> {
        let unclosed = || {
            self.error(
                2,
                format!("{what} is never closed"),
                &format!("close it with `{end}`"),
            )
        };
        self.at += self.xml[self.at..].find(end).ok_or_else(unclosed)? + end.len();
        Ok(())
    }

    /// The next byte, or 0 at the end.
    fn peek(&self) -> u8 {
        let bytes = self.xml.as_bytes();
        if self.at < bytes.len() {
            bytes[self.at]
        } else {
            0
        }
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        self.at += usize::from(found);
        found
    }

    fn expect(&mut self, byte: u8, message: &str) -> Result<(), Error> {
        if self.eat(byte) {
            return Ok(());
        }
        Err(self.error(1, message, &format!("write `{}` here", byte as char)))
    }

    fn innermost(&mut self) -> &mut Element {
        self.open.last_mut().unwrap_or(&mut self.document)
    }

    /// Appends the text from `start` to here.
    fn unescape(&self, value: &mut String, start: usize, in_attribute: bool) -> Result<(), Error> {
        unescape::append(value, &self.xml[start..self.at], in_attribute).map_err(|mut error| {
            error.0 = self.locate(start + error.0.start, start + error.0.end);
            error
        })
    }

    fn locate(&self, start: usize, end: usize) -> Location {
        match self.mapping {
            Mapping::Shifted(by) => Location {
                start: start + by,
                end: end + by,
            },
            Mapping::Fixed(location) => location,
        }
    }

    fn error(&self, length: usize, message: impl Into<String>, help: &str) -> Error {
        let location = self.locate(self.at, self.at + length);
        (location, Fault::error("syntax", message).help(help)).into()
    }
}
