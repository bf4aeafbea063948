//! `<signal>`.

use crate::check::checker::Known;
use crate::check::{Checker, gtk3};
use crate::model::Signal;
use crate::{Fault, Object, Text, suggest};

impl Checker<'_> {
    pub(crate) fn signals(&mut self, object: &Object) {
        for signal in object.signals() {
            if let Some(id) = &signal.object {
                self.object(id);
            }
            if let Some(known) = self.class_of(object) {
                self.signal(known, signal);
            }
        }
    }

    fn signal(&mut self, known: Known, signal: &Signal) {
        let (class, location) = (known.class, signal.name.location);
        let (name, detail) = signal.name_and_detail();
        let names = class.signals().map(|signal| signal.name);
        let Some(spec) = class.signal(name) else {
            if !known.has_no_other_signals {
                return self.likely_typo(
                    &Text {
                        value: name.to_owned(),
                        location,
                    },
                    class,
                    names,
                );
            }
            if let Some(fault) = gtk3::signal(class, name) {
                return self.report(location, fault);
            }
            let fault = Fault::error("signal", format!("{class} has no signal `{name}`"))
                .maybe_help(suggest::nearest(name, names))
                .maybe_help(
                    class
                        .property(name)
                        .map(|it| format!("it is a property: use `notify::{}`", it.name)),
                );
            return self.unknown(location, class.library(), fault);
        };
        if known.is_exact && self.has(class.history()) {
            self.history(
                location,
                format_args!("the signal `{name}` of {class}"),
                spec.history,
            );
        }
        match detail {
            Some(detail) if !spec.detailed || detail.is_empty() => {
                let fault = Fault::error(
                    "signal",
                    format!("`{}` is not a signal of {class}", signal.name),
                );
                self.report(location, fault.help(format!("write `{name}`")));
            }
            Some(detail) if spec.name == "notify" => self.notified(
                known,
                Text {
                    value: detail.to_owned(),
                    location,
                },
            ),
            _ => {}
        }
    }

    /// GObject connects to any detail, and emits only the names of properties, with dashes.
    fn notified(&mut self, known: Known, property: Text) {
        if (self.spec(known, &property).is_some() || !known.has_no_other_properties)
            && property.contains('_')
        {
            let fault = Fault::error("signal", format!("`notify::{property}` is never emitted"));
            self.report(
                property.location,
                fault.help(format!("write `notify::{}`", property.replace('_', "-"))),
            );
        }
    }
}
