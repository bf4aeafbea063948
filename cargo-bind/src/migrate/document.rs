//! Edits a TOML file, and keeps the bytes of every line that the edit leaves alone.

use super::changes::{self, Changes};
use similar::{Algorithm, DiffTag, capture_diff_slices};
use std::{io, path::Path};
use toml_edit::{DocumentMut, Item, Table, TableLike, Value};

pub fn edit(path: &Path, changes: &mut Changes, change: impl FnOnce(&mut Table)) -> io::Result<()> {
    let path = path.canonicalize()?;
    let old = changes.text_of(&path)?;
    let text = old.trim_start_matches('\u{feff}');
    let mut document: DocumentMut = text.parse().map_err(|error| {
        io::Error::other(format!("cannot read {}: {error}", changes::name_of(&path)))
    })?;
    let before = document.to_string();
    change(&mut document);
    let after = document.to_string();
    if after != before {
        let mark = &old[..old.len() - text.len()];
        changes.set(
            &path,
            &old,
            mark.to_owned() + &with_line_ends_of(text, &after),
        );
    }
    Ok(())
}

/// Adds a key in its place if the lines of the table are sorted, and else at their end.
pub fn insert(table: &mut dyn TableLike, key: &str, value: Value) {
    let lines = (table.iter()).filter(|it| it.1.as_table().is_none_or(Table::is_dotted));
    let mut later = Vec::from_iter(lines.filter_map(|it| table.key(it.0).cloned()));
    let is_sorted = later.is_sorted();
    later.retain(|it| is_sorted && it.get() > key);
    table.insert(key, value.into());
    for key in later {
        let item = table.remove(&key).unwrap_or_default();
        table.entry_format(&key).or_insert(item);
    }
}

/// Adds a string to a list that lacks it, on a line of its own if the last one has one.
pub fn push(list: &mut Item, value: &str) {
    let lacks = |list: &&mut toml_edit::Array| list.iter().all(|it| it.as_str() != Some(value));
    let Some(list) = list.as_array_mut().filter(lacks) else {
        return;
    };
    let before = list
        .iter()
        .last()
        .and_then(|it| it.decor().prefix()?.as_str());
    let Some(indent) = before.and_then(|it| Some(it[it.rfind('\n')?..].to_owned())) else {
        return list.push(value);
    };
    // What follows the last one may hold its comment.
    let mut end = list.trailing().as_str().unwrap_or_default().to_owned();
    if let Some(last) = list.iter_mut().last() {
        end.insert_str(
            0,
            last.decor()
                .suffix()
                .and_then(|it| it.as_str())
                .unwrap_or_default(),
        );
        last.decor_mut().set_suffix("");
    }
    let (comment, end) = end.split_at(end.rfind('\n').unwrap_or(0));
    list.push_formatted(Value::from(value).decorated(comment.to_owned() + &indent, ""));
    list.set_trailing(end);
}

/// The editor ends every line with a line feed.
fn with_line_ends_of(old: &str, new: &str) -> String {
    let usual = if old.contains("\r\n") { "\r\n" } else { "\n" };
    let whole = Vec::from_iter(old.split_inclusive('\n'));
    let [old_lines, new_lines] = [old, new].map(|it| Vec::from_iter(it.lines()));
    let mut lines = Vec::<&str>::new();
    for step in capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines) {
        match step.as_tag_tuple() {
            (DiffTag::Equal, same, _) => lines.extend(&whole[same]),
            (_, _, changed) => lines.extend(&new_lines[changed]),
        }
    }
    let ended = |it: &str| it.to_owned() + if it.ends_with('\n') { "" } else { usual };
    let text: String = lines.into_iter().map(ended).collect();
    match old.ends_with('\n') {
        true => text,
        false => text.trim_end_matches(['\r', '\n']).to_owned(),
    }
}
