//! Whether a callback can take the values of a call, and give the answer that it wants.

use crate::bind::{
    flatten::same,
    message::{Message, each},
};

/// A `<signal>` or a `<closure>`.
pub struct CallSite {
    pub function: &'static str,
    /// "the `clicked` signal (window.ui:14)"
    pub shown: &'static str,
    pub values: &'static [Value],
    pub answer: Option<Value>,
    /// The build cannot see the signal, so only the first and the last of the values are listed.
    pub is_unseen: bool,
    /// How to make the first and the last value change places.
    pub swap: &'static str,
}

pub struct Value {
    pub shown: &'static str,
    /// The GType names of all that it is, or none where that is unknown. Any further class that
    /// it may be derives from the first.
    pub types: &'static [&'static str],
    pub certainty: Certainty,
}

/// What else than its `types` a value may be.
#[derive(Clone, Copy)]
pub enum Certainty {
    NoObject,
    Exact,
    MoreInterfaces,
    /// More classes too, but not the template's: a template cannot hold one of its own kind.
    MoreButTheTemplate,
    More,
}

/// A `#[template_callback]`.
pub struct Signature {
    pub name: &'static str,
    pub method: &'static str,
    /// `path:line` of the method.
    pub place: &'static str,
    /// The class whose `imp` struct or wrapper has the method.
    pub class: Option<&'static str>,
    /// How many values come before that of the first parameter.
    pub skipped: usize,
    pub parameters: &'static [Parameter],
    pub returns: Option<Parameter>,
}

pub struct Parameter {
    pub spelt: &'static str,
    /// Its class, if that is defined in Rust. The other fields are then unused.
    pub class: Option<&'static str>,
    /// The GType names that its spelling may stand for.
    pub types: &'static [&'static str],
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Unknown,
    NoObject,
    /// With its ancestors.
    Class(&'static [&'static str]),
    Interface,
    /// One of its `types`, or a namesake from another library.
    LikelyObject,
}

impl Signature {
    /// Notes the first thing that would go wrong in `call`.
    pub(super) const fn compare(&self, call: &CallSite, template: &str, message: &mut Message) {
        let mut index = self.skipped;
        each!(parameter in self.parameters => {
            if call.is_unseen && index > 0 {
                break;
            }
            if index >= call.values.len() || !parameter.holds(&call.values[index], template) {
                return self.refuse(parameter, index, call, template, message);
            }
            index += 1;
        });
        let (returns, spelt, wants, shown) = match (&self.returns, &call.answer) {
            _ if call.is_unseen => return,
            (None, None) => return,
            (Some(given), Some(wanted)) if given.holds(wanted, template) => return,
            (Some(given), Some(wanted)) => (" returns ", given.spelt, " wants ", wanted.shown),
            (Some(given), None) => (" returns ", given.spelt, " takes no answer", ""),
            (None, Some(wanted)) => (" returns nothing", "", " wants ", wanted.shown),
        };
        self.begin(message);
        add(
            message,
            &[returns, spelt, ", but ", call.shown, wants, shown],
        );
    }

    const fn refuse(
        &self,
        parameter: &Parameter,
        index: usize,
        call: &CallSite,
        template: &str,
        message: &mut Message,
    ) {
        self.begin(message);
        add(
            message,
            &[" takes ", parameter.spelt, " where ", call.shown],
        );
        match index < call.values.len() {
            true => add(message, &[" passes ", call.values[index].shown]),
            false => add(message, &[" has no more values"]),
        }
        if let (0, [_, .., last]) = (index, call.values)
            && parameter.is_known_to_hold(last)
            && parameter.holds(last, template)
        {
            return message.line(&["help: ", call.swap]);
        }
        if let (0, [_, second, _, ..]) = (index, call.values)
            && parameter.is_known_to_hold(second)
        {
            return message.line(&["help: `#[template_callback(function)]` skips the first value"]);
        }
        let mut separator = "\nhelp: it passes, in this order, ";
        each!(value in call.values => {
            add(message, &[separator, value.shown]);
            separator = if call.is_unseen { ", the signal's own values, " } else { ", " };
        });
        if self.skipped > 0 {
            add(message, &["; a `function` skips the first"]);
        }
    }

    const fn begin(&self, message: &mut Message) {
        message.line(&["`", self.method, "` (", self.place, ")"]);
    }
}

impl Parameter {
    const fn is_known_to_hold(&self, value: &Value) -> bool {
        if let Some(class) = self.class {
            return contains(value.types, class);
        }
        each!(name in self.types => { if contains(value.types, name) { return true; } });
        false
    }

    /// False only if it is sure not to. GLib checks an object by its actual class.
    const fn holds(&self, value: &Value, template: &str) -> bool {
        use Certainty::{Exact, More, MoreButTheTemplate, MoreInterfaces};
        let [base, ..] = value.types else {
            return true;
        };
        if self.is_known_to_hold(value) {
            return true;
        }
        match (self.class, self.kind, value.certainty) {
            (Some(class), _, MoreButTheTemplate) => !same(class, template),
            (Some(_), _, certainty) => matches!(certainty, More),
            (None, Kind::Unknown, _) => true,
            (None, Kind::NoObject, _) | (None, _, Exact) => false,
            (None, Kind::LikelyObject, _) => true,
            (None, _, Certainty::NoObject) | (None, Kind::Class(_), MoreInterfaces) => false,
            (None, Kind::Interface, _) => true,
            (None, Kind::Class(ancestors), _) => contains(ancestors, base),
        }
    }
}

const fn contains(names: &[&str], name: &str) -> bool {
    each!(known in names => { if same(known, name) { return true; } });
    false
}

const fn add(message: &mut Message, pieces: &[&str]) {
    each!(piece in pieces => { message.push(piece) });
}
