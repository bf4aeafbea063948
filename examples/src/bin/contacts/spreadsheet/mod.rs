//! Reads contacts from CSV, as spreadsheets and other address books save it.

mod header;
mod names;
mod rows;

use crate::contact::Details;
use anyhow::{Context, Result, ensure};
use gettextrs::gettext;
use gtk::glib;
use header::Header;
use rows::{Row, rows};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// A title or a note may come before the row of column names.
const HEADER_WITHIN: usize = 20;

/// What a file holds beyond the contacts that were read from it.
#[derive(Debug, Default, PartialEq)]
pub struct LeftOut {
    /// The columns with a value that no contact took.
    pub columns: Vec<String>,
    /// The lines below the header that have text, but no contact.
    pub lines: Vec<u64>,
}

/// Passes each contact to `found`, with the fraction of the file that has been read.
pub fn read(bytes: &[u8], mut found: impl FnMut(Details, f64) -> Result<()>) -> Result<LeftOut> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        gettext("It is not Unicode text. Save it as “CSV UTF-8”.")
    );
    // macOS may write an accent as a character of its own.
    let text = glib::normalize(&*text, glib::NormalizeMode::DefaultCompose);
    // The CSV reader counts lines by `\n` alone.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut header, delimiter, start) = find_header(&text).with_context(|| {
        gettext("It needs a row of column names, such as First Name, Last Name, Email and Phone.")
    })?;

    let mut left_out = LeftOut::default();
    let mut is_prose = false;
    for row in rows(&text, delimiter).skip(start) {
        let row = row?;
        let place = || gettext("Line {}").replace("{}", &row.line.to_string());
        row.check_quotes().with_context(place)?;
        let cells = row.cells();
        if row.is_fence() {
            is_prose = !is_prose;
        } else if cells.iter().all(|it| it.is_empty()) {
            // Blank rows are nothing to tell about.
        } else if let Some(next) = next_header(&header, &cells) {
            (header, is_prose) = (next, false);
        } else if is_prose || row.is_remark(header.width()) {
            left_out.lines.push(row.line);
        } else {
            let details = header.details_in(&cells).with_context(place)?;
            if details == Details::default() {
                left_out.lines.push(row.line);
                continue;
            }
            for name in header.left_out(&cells, &details) {
                if !left_out.columns.contains(&name) {
                    left_out.columns.push(name);
                }
            }
            found(details, row.fraction)?;
        }
    }
    Ok(left_out)
}

/// Of the first rows, split in each way, the header is the first with two known names, or else one.
/// With it come its delimiter and the number of rows before it.
fn find_header(text: &str) -> Option<(Header, u8, usize)> {
    let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
        let first: Vec<Row> = rows(text, delimiter)
            .take(HEADER_WITHIN)
            .flatten()
            .collect();
        let headers = first.into_iter().map(|row| Header::new(&row.cells()));
        (headers.enumerate()).map(move |(at, header)| (header, delimiter, at))
    });
    candidates
        .filter(|(header, ..)| header.known() > 0)
        .min_by_key(|(header, _, at)| (header.known() < 2, *at, usize::MAX - header.known()))
}

fn next_header(header: &Header, cells: &[&str]) -> Option<Header> {
    if cells.iter().any(|it| crate::contact::is_email(it)) {
        return None;
    }
    Some(Header::new(cells)).filter(|next| header.is_followed_by(next))
}
