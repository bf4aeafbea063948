//! Writes the words of a table.

use crate::ObjectId;
use crate::model::Translation;

/// A run of words.
#[derive(Debug, Clone, Default)]
pub(super) struct Words(String);

/// Something that has a form in a table.
pub(super) trait Write {
    fn write(&self, table: &mut String);
}

/// The words of each argument in turn.
macro_rules! words {
    ($($item:expr),* $(,)?) => {{
        let mut words = $crate::plan::words::Words::default();
        $(words.push(&$item);)*
        words
    }};
}
pub(super) use words;

impl Words {
    pub fn push(&mut self, item: &dyn Write) {
        item.write(&mut self.0);
    }

    pub fn into_string(self) -> String {
        self.0
    }
}

/// A text that may be translated. GTK does not translate an empty one, which is the key of a
/// catalogue's header.
pub(super) fn text(text: &str, translation: Option<&Translation>) -> Words {
    let translation = translation.filter(|_| !text.is_empty());
    let context = translation.and_then(|it| it.context.as_deref());
    words![text, translation.is_some(), context]
}

impl Write for Words {
    fn write(&self, table: &mut String) {
        table.push_str(&self.0);
    }
}

impl Write for str {
    fn write(&self, table: &mut String) {
        // For GTK too, a text ends at its first NUL.
        table.push_str(&self[..self.find('\0').unwrap_or(self.len())]);
        table.push('\0');
    }
}

impl Write for crate::Text {
    fn write(&self, table: &mut String) {
        self.as_str().write(table);
    }
}

macro_rules! write_in_decimal {
    ($($number:ty),*) => {$(
        impl Write for $number {
            fn write(&self, table: &mut String) {
                table.push_str(&self.to_string());
                table.push('\0');
            }
        }
    )*};
}
write_in_decimal!(usize, u64, i64);

impl Write for bool {
    fn write(&self, table: &mut String) {
        table.push_str(if *self { "1\0" } else { "0\0" });
    }
}

impl Write for ObjectId {
    fn write(&self, table: &mut String) {
        self.0.write(table);
    }
}

impl<T: Write + ?Sized> Write for &T {
    fn write(&self, table: &mut String) {
        (**self).write(table);
    }
}

impl<T: Write> Write for Option<T> {
    fn write(&self, table: &mut String) {
        self.is_some().write(table);
        if let Some(item) = self {
            item.write(table);
        }
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(&self, table: &mut String) {
        self.len().write(table);
        for item in self {
            item.write(table);
        }
    }
}
