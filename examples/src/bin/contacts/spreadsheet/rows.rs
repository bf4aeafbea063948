//! The rows of a CSV file, each with its place and its own text.

use anyhow::{Result, ensure};
use csv::{ReaderBuilder, StringRecord};
use gettextrs::gettext;

pub struct Row<'a> {
    record: StringRecord,
    source: &'a str,
    delimiter: char,
    pub line: u64,
    /// How much of the file has been read after this row.
    pub fraction: f64,
}

pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row<'_>>> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false);
    let mut reader = builder.flexible(true).from_reader(text.as_bytes());
    let mut next = move || {
        let (start, mut record) = (reader.position().clone(), StringRecord::new());
        if !reader.read_record(&mut record)? {
            return Ok(None);
        }
        let end = usize::try_from(reader.position().byte())?;
        let with_blank_lines = &text[start.byte().try_into()?..end];
        let source = with_blank_lines.trim_start_matches('\n');
        Ok(Some(Row {
            record,
            source,
            delimiter: delimiter.into(),
            line: start.line() + (with_blank_lines.len() - source.len()) as u64,
            #[expect(clippy::cast_precision_loss, reason = "it only moves a progress bar")]
            fraction: end as f64 / text.len() as f64,
        }))
    };
    std::iter::from_fn(move || next().transpose())
}

impl Row<'_> {
    pub fn cells(&self) -> Vec<&str> {
        self.record.iter().map(tidy).collect()
    }

    /// The reader forgives a quotation mark that is never closed, and reads later rows as part of
    /// the value. So a value that needs quotes has to stand in the file with both of them.
    pub fn check_quotes(&self) -> Result<()> {
        let is_quoted =
            |it: &str| (self.source).contains(&format!("\"{}\"", it.replace('"', "\"\"")));
        let values = self.record.iter();
        let mut needing_quotes = values.filter(|it| it.contains([self.delimiter, '\n']));
        ensure!(
            needing_quotes.all(|it| is_quoted(it) || is_quoted(it.trim_end_matches(' '))),
            gettext("A value runs on past its column. Is a quotation mark missing?")
        );
        Ok(())
    }

    /// Text that was copied from a chat or a web page has a Markdown fence around it.
    pub fn is_fence(&self) -> bool {
        ["```", "~~~"]
            .iter()
            .any(|it| self.source.trim_start().starts_with(it))
    }

    /// A comment, or a sentence that has none of a wider table's delimiters.
    pub fn is_remark(&self, width: usize) -> bool {
        let is_lone = self.record.len() == 1 && width > 1;
        let is_sentence = self
            .source
            .contains(|it: char| it == ':' || it.is_numeric());
        self.source.starts_with("# ") || (is_lone && is_sentence && !self.source.contains('@'))
    }
}

/// Drops the padding, the quotes that follow padding, and the dashes that stand for no value.
fn tidy(cell: &str) -> &str {
    let cell = cell.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    let unquoted = cell.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
    match unquoted.filter(|it| !it.contains('"')).unwrap_or(cell) {
        filler if filler.chars().all(|it| "-–—:".contains(it)) => "",
        cell => cell,
    }
}
