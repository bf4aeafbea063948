//! Reports what `bind-layout` finds in a layout, and in the files around it.

use bind_layout::{Fault, Object, Options};
use proc_macro2::Span;

use super::{context::Context, load};
use crate::report::Report;

impl Context {
    pub fn check(&self, options: &Options, report: &mut Report) {
        self.relay(bind_layout::check(self.layout(), options), report);
        // No view owns a style sheet that the application loads, so its window speaks for them.
        if let Some(project) = &options.project
            && self
                .root()
                .is_some_and(|it| it.is_a("GtkApplicationWindow"))
        {
            let found = project.check_style_sheets(options, false);
            self.relay(found, report);
        }
    }

    /// Warns of a handler that input never calls. `event` is a signal or a listener's name.
    pub fn check_event(
        &self,
        object: &Object,
        event: &str,
        at: Span,
        options: &Options,
        report: &mut Report,
    ) {
        if let Some(fault) = bind_layout::never_emitted(self.layout(), object, event, options) {
            self.warn(fault, object, at, report);
        }
    }

    /// Warns at the token `at` of a fault in `object`.
    pub fn warn(&self, fault: Fault, object: &Object, at: Span, report: &mut Report) {
        let place = self.layout().place(object.class_name.location);
        load::relay([fault.at(place)], at, report);
    }
}
