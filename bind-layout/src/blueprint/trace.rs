//! Traces places in compiled XML back to the Blueprint.
//!
//! The compiler gives no source map, but it keeps the order. So the n-th `<object>` is the n-th
//! object block, and each other element is the next token, before the next block, that names it.

use super::tokens;
use crate::Location;
use crate::markup::{self, Element, Mapping};

/// How many tokens after an element's own are searched for one of its values.
const REACH: usize = 64;

#[derive(Debug)]
pub(super) struct Trace {
    tokens: Vec<Location>,
    /// For each element in order: where it starts in the XML, where its text does, and its token.
    anchors: Vec<(usize, usize, usize)>,
}

impl Trace {
    pub fn new(xml: &str, blueprint: &str) -> Self {
        let tokens = tokens::split(blueprint);
        let words: Vec<_> = tokens
            .iter()
            .map(|it| &blueprint[it.start..it.end])
            .collect();
        let blocks = object_blocks(&words);
        let mut walk = Walk {
            words,
            blocks,
            cursor: 0,
            anchors: Vec::new(),
        };
        for root in markup::parse(xml).unwrap_or_default() {
            walk.element(&root, 0);
        }
        Self {
            tokens,
            anchors: walk.anchors,
        }
    }

    pub fn origin(&self, location: Location, xml: &str, blueprint: &str) -> Location {
        let before = self
            .anchors
            .partition_point(|anchor| anchor.0 <= location.start);
        let &(_, text_start, anchor) = self.anchors[..before].last().unwrap_or(&(0, 0, 0));
        let wanted = xml.get(location.start..location.end).unwrap_or_default();
        let word = |token: &Location| &blueprint[token.start..token.end];
        let near = self.tokens.iter().skip(anchor).take(REACH);
        let statement: Vec<_> = near
            .take_while(|it| !matches!(word(it), ";" | "{"))
            .collect();

        let value = statement.iter().skip_while(|it| word(it) != ":").skip(1);
        let value = value
            .copied()
            .find(|it| !matches!(word(it), "_" | "C_" | "("));
        let named = statement
            .iter()
            .copied()
            .find(|it| is_same(word(it), wanted));
        let found = named.or(value.filter(|_| location.start == text_start));
        found
            .or(self.tokens.get(anchor))
            .copied()
            .unwrap_or_default()
    }
}

struct Walk<'a> {
    words: Vec<&'a str>,
    /// The class token of each object block that is still to come, last first.
    blocks: Vec<usize>,
    cursor: usize,
    anchors: Vec<(usize, usize, usize)>,
}

impl Walk<'_> {
    fn element(&mut self, element: &Element, parent: usize) {
        let found = if element.name == "object" {
            self.next_block(element)
        } else {
            self.find(element)
        };
        self.cursor = found.map_or(self.cursor, |found| found + 1);
        let is_child = element.name == "child";
        let anchor = found
            .or(self.blocks.last().copied().filter(|_| is_child))
            .unwrap_or(parent);
        self.anchors.push((
            element.location().start,
            element.text.location.start,
            anchor,
        ));
        for child in &element.children {
            self.element(child, anchor);
        }
        if element
            .attribute("name")
            .is_some_and(|name| *name == "bytes")
        {
            let mapping = Mapping::Shifted(element.text.location.start);
            for root in markup::parse_mapped(element.text.trim_ascii(), mapping).unwrap_or_default()
            {
                self.element(&root, anchor);
            }
        }
    }

    fn next_block(&mut self, object: &Element) -> Option<usize> {
        let class = object.attribute("class")?;
        let position = self
            .blocks
            .iter()
            .rposition(|&index| class.ends_with(self.words[index]))?;
        self.blocks.drain(position..).next()
    }

    fn find(&self, element: &Element) -> Option<usize> {
        let attribute = |name| element.attribute(name).map(|it| it.as_str());
        let (key, follower) = match element.name.as_str() {
            "property" | "binding" | "attribute" | "state" | "relation" => {
                (attribute("name")?, ":")
            }
            "signal" => (attribute("name")?.split("::").next()?, ""),
            "child" => (attribute("type").or(attribute("internal-child"))?, "]"),
            "lookup" | "class" | "widget" => (attribute("name")?, ""),
            "closure" => (attribute("function")?, "("),
            "setter" => (attribute("object")?, "."),
            "response" => (attribute("id")?, ":"),
            "style" => ("styles", "["),
            name => (name, ""),
        };
        let end = self.blocks.last().copied().unwrap_or(self.words.len());
        let is_followed =
            |index: usize| follower.is_empty() || self.words.get(index + 1) == Some(&follower);
        (self.cursor..end).find(|&index| is_same(self.words[index], key) && is_followed(index))
    }
}

/// The class token of each `Class {` and `Class id {`, last first.
fn object_blocks(words: &[&str]) -> Vec<usize> {
    let is_class = |index: &usize| {
        let is_custom = words[..*index].last() == Some(&"$");
        is_custom || words[*index].starts_with(char::is_uppercase)
    };
    let block = |brace: usize| {
        let mut head = words[..brace]
            .iter()
            .rev()
            .take_while(|it| !matches!(**it, ";" | "{" | "}"));
        let class = (brace.saturating_sub(2)..brace).find(is_class)?;
        (!head.any(|word| *word == "template")).then_some(class)
    };
    (0..words.len())
        .rev()
        .filter(|&index| words[index] == "{")
        .filter_map(block)
        .collect()
}

fn is_same(word: &str, wanted: &str) -> bool {
    let word = word.trim_matches(['"', '\'']);
    word.len() == wanted.len() && word.replace('_', "-") == wanted.replace('_', "-")
}
