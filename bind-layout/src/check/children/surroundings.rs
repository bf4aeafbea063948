//! Widgets that work only somewhere inside a certain other.

use crate::check::Checker;
use crate::{Fault, Object, suggest};

/// A class, and those of which it needs one among its ancestors.
const NEEDS: &[(&str, &[&str])] = &[(
    "AdwButtonContent",
    &["GtkButton", "GtkMenuButton", "AdwSplitButton", "AdwToggle"],
)];

impl Checker<'_> {
    pub(crate) fn surroundings(&mut self, object: &Object) {
        let Some((class, holders)) = NEEDS.iter().find(|(class, _)| object.is_a(class)) else {
            return;
        };
        let ancestors = || self.layout.ancestors(object);
        let may_hold = |it: &Object| it.class.is_none() || holders.iter().any(|name| it.is_a(name));
        // Code may later put any other top-level widget inside such a container.
        if ancestors().any(|it| it.is_a("GtkWindow")) && !ancestors().any(may_hold) {
            let fault = Fault::error("child", format!("{class} does not work here"));
            let help = format!("put it in a {}", suggest::list(holders.iter().copied()));
            self.report(object.class_name.location, fault.help(help));
        }
    }
}
