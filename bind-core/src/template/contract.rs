//! Checks the functions that a template names against its callbacks, at compile time.
//!
//! The callbacks may be on any type, in any module, so no macro sees both sides. Each states its
//! own as a constant, and rustc evaluates these functions.

use gtk::subclass::widget::TemplateCallback;

use super::signature::{CallSite, Signature};
use crate::bind::{
    flatten::same,
    message::{Message, each},
};

/// The items whose `$key` is `$name`, in a slice that is sorted by that key. To search it all for
/// each callback would take seconds in a large template.
macro_rules! named {
    ($slice:expr, $key:ident, $name:expr) => {{
        let (mut rest, mut length) = ($slice, $slice.len());
        while length > 0 {
            let half = length / 2;
            (rest, length) = match comes_before(rest[half].$key, $name) {
                true => (rest.split_at(half + 1).1, length - half - 1),
                false => (rest, half),
            };
        }
        while length < rest.len() && same(rest[length].$key, $name) {
            length += 1;
        }
        rest.split_at(length).0
    }};
}

const fn comes_before(left: &str, right: &str) -> bool {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right) {
        if *a != *b {
            return *a < *b;
        }
        (left, right) = (left_rest, right_rest);
    }
    !right.is_empty()
}

/// The side of the template.
pub struct Contract {
    pub class: &'static str,
    /// Sorted by `function`.
    pub calls: &'static [CallSite],
    /// In the order that they join the scope, where a later name replaces an earlier one.
    pub callbacks: &'static [Callbacks],
    /// `class_init` adds no other callbacks.
    pub is_complete: bool,
}

/// The callbacks of one type.
pub struct Callbacks {
    pub prefix: &'static str,
    /// `None` for a type that has no `#[template_callbacks]`, ours or gtk4-rs's.
    pub functions: Option<&'static [TemplateCallback]>,
    /// Sorted by `name`.
    pub signatures: &'static [Signature],
    /// `class_init` names the type, so without `functions` it adds callbacks by some other way.
    pub is_named: bool,
}

enum Found {
    Nothing,
    NameOnly,
    Signature(&'static Signature),
}

impl Contract {
    pub const NONE: Self = Self {
        class: "",
        calls: &[],
        callbacks: &[],
        is_complete: false,
    };

    /// Stops the build unless a callback of the subclass or its wrapper fits all of its calls.
    #[track_caller]
    pub const fn check_callback(&self, name: &str, place: &str) {
        each!(call in named!(self.calls, function, name) => {
            if let Found::Signature(found) = self.find(name)
                && same(found.place, place)
            {
                let mut message = Message::new();
                found.compare(call, self.class, &mut message);
                message.stop_unless_empty();
            }
        });
    }

    /// Stops the build unless a call has a callback, and fits it. `check_callback` sees to the
    /// latter where it can, since it is blamed on the method. `missing` is the error for a call
    /// without a callback, or empty if an earlier call has given it.
    #[track_caller]
    pub const fn check_call(&self, index: usize, missing: &str) {
        let (call, mut message) = (&self.calls[index], Message::new());
        match self.find(call.function) {
            Found::Nothing if !missing.is_empty() && self.knows_all_callbacks(call.function) => {
                message.line(&[missing]);
                self.suggest(call.function, &mut message);
            }
            Found::Signature(found) => {
                let is_own = matches!(found.class, Some(class) if same(class, self.class));
                if !is_own || !same(found.name, call.function) {
                    found.compare(call, self.class, &mut message);
                }
            }
            _ => {}
        }
        message.stop_unless_empty();
    }

    const fn find(&self, function: &str) -> Found {
        let mut found = Found::Nothing;
        each!(callbacks in self.callbacks => {
            if let Some((prefix, name)) = function.split_at_checked(callbacks.prefix.len())
                && let Some(functions) = callbacks.functions
                && same(prefix, callbacks.prefix)
            {
                if callbacks.signatures.len() < functions.len() {
                    each!((known, _) in functions => { if same(known, name) { found = Found::NameOnly; } });
                }
                if let [.., last] = named!(callbacks.signatures, name, name) {
                    found = Found::Signature(last);
                }
            }
        });
        found
    }

    const fn knows_all_callbacks(&self, function: &str) -> bool {
        let mut has_rust_scope = false;
        each!(callbacks in self.callbacks => {
            has_rust_scope |= callbacks.functions.is_some();
            if callbacks.is_named && callbacks.functions.is_none() {
                return false;
            }
        });
        // Without any callbacks, GTK looks a name up among the symbols of the C libraries.
        let is_c_function = matches!(
            function.as_bytes(),
            [b'g', b'_', ..] | [b'g', b't' | b'd', b'k', b'_', ..] | [b'a', b'd', b'w', b'_', ..]
        );
        self.is_complete && (has_rust_scope || !is_c_function)
    }

    const fn suggest(&self, function: &str, message: &mut Message) {
        each!(callbacks in self.callbacks => {
            if let (Some(functions), false) = (callbacks.functions, callbacks.is_named) {
                each!((name, _) in functions => {
                    if named!(self.calls, function, name).is_empty() {
                        message.line(&["help: nothing names the callback `", name, "`; did you mean it?"]);
                        return;
                    }
                });
            }
        });
        message.line(&[
            "help: add `#[template_callback] fn ",
            function,
            "` to a `#[template_callbacks]` block of the subclass",
        ]);
    }
}
