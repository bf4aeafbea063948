//! `insert-text` passes a text that may go on beyond what is inserted, and then a length.

use gtk::glib;

use super::emission::Stage;

/// The emission's `values` with only the inserted text, if they have more than that.
pub(super) fn cut_to_length(
    emitter: &glib::Object,
    values: &[glib::Value],
) -> Option<Vec<glib::Value>> {
    let is_text_and_length = |pair: &[glib::Value]| pair[0].is::<String>() && pair[1].is::<i32>();
    let index = values.windows(2).position(is_text_and_length)?;
    Stage::current(emitter).filter(|it| it.signal.name() == "insert-text")?;
    let (text, length) = (
        values[index].get::<&str>().ok()?,
        values[index + 1].get::<i32>().ok()?,
    );
    let inserted = text.get(..length.try_into().ok()?)?;
    (inserted.len() < text.len()).then(|| {
        let mut values = values.to_vec();
        values[index] = inserted.into();
        values
    })
}
