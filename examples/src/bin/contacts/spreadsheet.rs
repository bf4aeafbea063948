//! Reads contacts from CSV, as spreadsheets and other address books save it.

use crate::contact::Details;
use anyhow::{Context, Result, ensure};
use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use gettextrs::gettext;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A title or a note may come before the row of column names.
const HEADER_WITHIN: usize = 20;

/// Passes each contact to `found`, with the fraction of the file that has been read.
pub fn read(bytes: &[u8], mut found: impl FnMut(Details, f64) -> Result<()>) -> Result<()> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        gettext("It is not Unicode text. Save it as “CSV UTF-8”.")
    );
    let (columns, mut reader) = find_header(&text).with_context(|| {
        gettext("It needs a row of column names, such as First Name, Last Name, Email and Phone.")
    })?;
    let mut row = StringRecord::new();
    while reader.read_record(&mut row)? {
        let details = columns.details_in(&row).with_context(|| {
            let line = row.position().map_or(0, csv::Position::line);
            gettext("Line {}").replace("{}", &line.to_string())
        })?;
        // Files that were joined together repeat their header.
        if details != Details::default() && row != columns.names {
            #[expect(clippy::cast_precision_loss, reason = "it only moves a progress bar")]
            found(details, reader.position().byte() as f64 / text.len() as f64)?;
        }
    }
    Ok(())
}

/// Of the first rows, split in each way, the header is the one with the most known names.
fn find_header(text: &str) -> Option<(Columns, Reader<&[u8]>)> {
    let reader = |delimiter| {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false);
        (builder.flexible(true).trim(Trim::All)).from_reader(text.as_bytes())
    };
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        let rows = reader(delimiter).into_records().take(HEADER_WITHIN);
        (rows.flatten().enumerate()).map(move |(at, row)| (Columns::new(row), delimiter, at))
    });
    let (columns, delimiter, at) = candidates
        .filter(|(columns, ..)| columns.known() > 0)
        .min_by_key(|(columns, _, at)| (usize::MAX - columns.known(), *at))?;
    let mut reader = reader(delimiter);
    reader.records().nth(at);
    Some((columns, reader))
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    FullName,
    FirstName,
    LastName,
    Email,
    Phone,
}

impl Column {
    /// Knows the names that Google, Outlook and Thunderbird export, such as `E-mail 1 - Value`.
    fn named(name: &str) -> Option<Self> {
        let name = name
            .to_lowercase()
            .replace(|it: char| !it.is_alphabetic(), "");
        let stem = name.trim_end_matches("value");
        let stem = stem.trim_end_matches("address").trim_end_matches("number");
        Some(match stem {
            "name" | "fullname" | "displayname" => Self::FullName,
            "firstname" | "givenname" | "first" => Self::FirstName,
            "lastname" | "familyname" | "surname" | "last" => Self::LastName,
            "mobile" | "tel" => Self::Phone,
            _ if stem.ends_with("email") => Self::Email,
            _ if stem.ends_with("phone") => Self::Phone,
            _ => return None,
        })
    }
}

struct Columns {
    names: StringRecord,
    meanings: Vec<Option<Column>>,
}

impl Columns {
    fn new(names: StringRecord) -> Self {
        let meanings = names.iter().map(Column::named).collect();
        Self { names, meanings }
    }

    fn known(&self) -> usize {
        self.meanings.iter().flatten().count()
    }

    fn details_in(&self, row: &StringRecord) -> Result<Details> {
        ensure!(
            row.iter().skip(self.names.len()).all(str::is_empty),
            gettext("It has more values than there are columns.")
        );
        // Of several columns with one meaning, the first that is filled in counts.
        let value = |wanted| {
            let mut cells = self.meanings.iter().zip(row);
            let cell = cells.find(|(meaning, text)| **meaning == Some(wanted) && !text.is_empty());
            let text = cell.map_or("", |(_, text)| text);
            ensure!(
                !text.contains(['\n', '\r']),
                gettext("A value runs over several lines. Is a quotation mark missing?")
            );
            Ok(text.to_owned())
        };
        let (first_name, last_name) = match (value(Column::FirstName)?, value(Column::LastName)?) {
            (first, last) if first.is_empty() && last.is_empty() => {
                split(&value(Column::FullName)?)
            }
            both => both,
        };
        Ok(Details {
            first_name,
            last_name,
            email: value(Column::Email)?,
            phone: value(Column::Phone)?,
        })
    }
}

fn split(full_name: &str) -> (String, String) {
    let (first, last) = full_name.rsplit_once(' ').unwrap_or((full_name, ""));
    (first.to_owned(), last.to_owned())
}
