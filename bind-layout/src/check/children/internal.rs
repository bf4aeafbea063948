//! `<child internal-child="…">`.

use crate::catalogue::{self, Class, Library};
use crate::check::Checker;
use crate::{Fault, Object, Text, buildable, suggest};

impl Checker<'_> {
    pub(crate) fn internal_child(&mut self, object: &Object, name: &Text, inner: &Object) {
        // GTK asks each enclosing object in turn.
        let holders = std::iter::once(object).chain(self.layout.ancestors(object));
        let holders: Vec<_> = holders.map(|holder| holder.class).collect();
        let offered = || {
            holders
                .iter()
                .flatten()
                .flat_map(|class| buildable::internal_children(class))
        };
        let is_known =
            |holder: &Option<&Class>| holder.is_some_and(|it| it.library() != Library::Other);
        if let Some((_, actual)) = offered().find(|(offered, _)| name == offered) {
            self.declared_class(name, actual, inner);
        } else if holders.iter().all(is_known) {
            let message = format!("{} has no internal child `{name}`", object.class_name);
            let help = suggest::choices(name, offered().map(|(name, _)| name));
            self.report(
                name.location,
                Fault::error("child", message)
                    .maybe_help(help)
                    .help("remove `internal-child`"),
            );
        }
    }

    fn declared_class(&mut self, name: &Text, actual: &str, inner: &Object) {
        let Some((declared, actual)) = inner.class.zip(catalogue::class(actual)) else {
            return;
        };
        if !actual.is_a(declared.name()) && !declared.is_a(actual.name()) {
            let message = format!("the internal child `{name}` is a {actual}, not a {declared}");
            self.report(
                name.location,
                Fault::error("child", message).help(format!("write `class=\"{actual}\"`")),
            );
        }
    }
}
