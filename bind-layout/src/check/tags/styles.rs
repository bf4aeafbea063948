//! `<style>`.

use crate::check::Checker;
use crate::{Fault, Text};

impl Checker<'_> {
    pub(super) fn style_class(&mut self, name: &Text) {
        let help = match name.as_str() {
            "" => "remove it",
            _ if name.starts_with('.') => "leave out the dot",
            _ if name.trim().contains(' ') => "give each class a `<class>` of its own",
            _ => return,
        };
        self.report(
            name.location,
            Fault::error(
                "value",
                format!("`{name}` is not the name of a style class"),
            )
            .help(help),
        );
    }
}
