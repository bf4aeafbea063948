//! The `<offsets>` of a `GtkLevelBar`.

use crate::check::Checker;
use crate::{Fault, Object, Text, value};

impl Checker<'_> {
    pub(super) fn offsets<'b>(&mut self, bar: &Object, values: impl Iterator<Item = &'b Text>) {
        let number = |text: &Text| Some(value::parse_float(text).ok()?.value);
        let limit = |name, default| bar.property_text(name).map_or(Some(default), number);
        let Some((least, most)) = limit("min-value", 0.0).zip(limit("max-value", 1.0)) else {
            return;
        };
        for text in values.filter(|it| {
            bar.has_exact_class() && number(it).is_some_and(|it| it < least || it > most)
        }) {
            let fault = Fault::error("range", format!("the offset `{text}` is not on the bar"));
            self.report(
                text.location,
                fault.help(format!("write a number from {least} to {most}")),
            );
        }
    }
}
