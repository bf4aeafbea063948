//! Edits to a Rust file. They replace or remove tokens, so comments stay.

use super::imports::{Kind, Statement, Tree};
use super::scopes::File;
use std::{ops::Range, ptr};

const BLANKS: [char; 2] = [' ', '\t'];

pub struct Rewrite<'a> {
    file: &'a File,
    /// Tokens.
    removed: Vec<usize>,
    /// Bytes, and what takes their place.
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Rewrite<'a> {
    pub fn new(file: &'a File) -> Self {
        Self {
            file,
            removed: Vec::new(),
            edits: Vec::new(),
        }
    }

    pub fn replace_path(&mut self, tokens: Range<usize>, name: &str) {
        let last = tokens.end - 1;
        self.removed.extend(tokens.start..last);
        (self.edits).push((self.bytes(last..last + 1), format!("bind_core::{name}")));
    }

    /// Makes these leaves of a statement come from `bind_core`.
    pub fn move_imports(&mut self, statement: &Statement, moved: &[&Tree]) {
        let tree = &statement.tree;
        let is_moved = |tree: &Tree| {
            let leaves = tree.leaves();
            !leaves.is_empty()
                && (leaves.iter()).all(|leaf| moved.iter().any(|it| ptr::eq(*it, *leaf)))
        };
        if is_moved(tree) {
            self.remove_prefixes(tree);
            self.insert(
                self.file.places[tree.after_prefix].start,
                "bind_core::".into(),
            );
        } else if !moved.is_empty() {
            self.remove_members(tree, &is_moved);
            self.add_statement(statement, moved);
        }
    }

    fn remove_prefixes(&mut self, tree: &Tree) {
        self.removed.extend(tree.tokens.start..tree.after_prefix);
        (tree.members().iter()).for_each(|it| self.remove_prefixes(it));
    }

    fn remove_members(&mut self, group: &Tree, is_moved: &impl Fn(&Tree) -> bool) {
        let (gone, kept): (Vec<_>, Vec<_>) = group.members().iter().partition(|it| is_moved(it));
        kept.iter().for_each(|it| self.remove_members(it, is_moved));
        let (Some(last), false) = (kept.last(), gone.is_empty()) else {
            return;
        };
        let (open, close) = (group.after_prefix, group.tokens.end - 1);
        // Each goes with its comma. If the last has none, the new last loses its own.
        for member in gone {
            let Range { start, end } = member.tokens;
            self.removed.extend(start..end);
            self.removed
                .push(if end == close { last.tokens.end } else { end });
        }
        let is_self = last.path == group.path && matches!(last.kind, Kind::Name(_));
        if kept.len() == 1 && !is_self && !self.text(open..close + 1).contains(['\n', '/']) {
            self.removed.extend([open, last.tokens.end, close]);
        }
    }

    /// It goes above the statement that it comes from, with the same attributes and visibility.
    fn add_statement(&mut self, from: &Statement, leaves: &[&Tree]) {
        let names = leaves.iter().map(|leaf| {
            let words = (leaf.after_prefix..leaf.tokens.end).map(|it| self.text(it..it + 1));
            Vec::from_iter(words).join(" ")
        });
        let names = match &Vec::from_iter(names)[..] {
            [only] => only.clone(),
            several => format!("{{{}}}", several.join(", ")),
        };
        let new = format!("{} bind_core::{names};", self.text(from.head.clone()));
        let (text, start) = (&self.file.text, self.file.places[from.head.start].start);
        let mut line = self.line_start(start);
        let indent = &text[line..start];
        if !indent.trim_matches(BLANKS).is_empty() {
            return self.insert(start, new + " ");
        }
        while text[..line].ends_with('\n')
            && let above = self.line_start(line - 1)
            && text[above..].trim_start_matches(BLANKS).starts_with("///")
        {
            line = above;
        }
        let nearest = text[line..]
            .find('\n')
            .map(|it| line + it)
            .or(text.rfind('\n'));
        let is_crlf = nearest.is_some_and(|it| text[..it].ends_with('\r'));
        self.insert(
            line,
            format!("{indent}{new}{}", if is_crlf { "\r\n" } else { "\n" }),
        );
    }

    fn insert(&mut self, at: usize, text: String) {
        self.edits.push((at..at, text));
    }

    fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.file.places[tokens.start].start..self.file.places[tokens.end - 1].end
    }

    fn text(&self, tokens: Range<usize>) -> &'a str {
        &self.file.text[self.bytes(tokens)]
    }

    fn line_start(&self, at: usize) -> usize {
        let before = &self.file.text[..at];
        let first = at - before.trim_start_matches('\u{feff}').len();
        before.rfind('\n').map_or(first, |it| it + 1)
    }

    /// Adds the blanks that removed bytes would leave behind, or their line if it would be empty.
    fn with_blanks(&self, Range { start, end }: Range<usize>) -> Range<usize> {
        let text = &self.file.text;
        let before = text[..start].trim_end_matches(BLANKS).len();
        let rest = text[end..].trim_start_matches(BLANKS);
        let after = text.len() - rest.len();
        match rest.strip_prefix("\r\n").or(rest.strip_prefix('\n')) {
            Some(next) if text[..before].ends_with('\n') => before..text.len() - next.len(),
            Some(_) => before..end,
            None if text[start..].starts_with(',') => start..end,
            None if text[..end].ends_with('}') || rest.starts_with('}') => before..end,
            None => start..after,
        }
    }

    /// The new text, if there are edits.
    pub fn finish(mut self) -> Option<String> {
        let File { text, places, .. } = self.file;
        self.removed.sort();
        self.removed.dedup();
        let gap = |a: usize, b: usize| &text[places[a].end..places[b].start];
        for run in (self.removed)
            .chunk_by(|a, b| b - a == 1 && gap(*a, *b).trim_matches(BLANKS).is_empty())
        {
            let bytes = self.with_blanks(self.bytes(run[0]..run[run.len() - 1] + 1));
            self.edits.push((bytes, String::new()));
        }
        self.edits.sort_by_key(|it| (it.0.start, it.0.end));
        let (mut new, mut done) = (String::new(), 0);
        for (bytes, replacement) in &self.edits {
            new += &text[done..bytes.start.max(done)];
            new += replacement;
            done = bytes.end.max(done);
        }
        (!self.edits.is_empty()).then(|| new + &text[done..])
    }
}
