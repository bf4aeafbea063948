//! Holds a flattened struct against the layout of its host, at compile time.
//!
//! No macro sees both, so each states its side as a constant and rustc evaluates these functions.

use bind_table::names::Spelling;

use super::{
    data::{Binding, Bound},
    message::{Message, each},
};
use crate::handler::{Handler, On};

/// The entry whose `id` a name means, among entries that are sorted by `names::compare`.
macro_rules! find_by_id {
    ($name:expr, $sorted:expr) => {'found: {
        use bind_table::names::{Spelling, compare};
        let (sorted, mut start, mut end) = ($sorted, 0, $sorted.len());
        while start < end {
            let middle = (start + end) / 2;
            match compare(sorted[middle].id, $name).is_lt() {
                true => start = middle + 1,
                false => end = middle,
            }
        }
        each!(way in &Spelling::IN_ORDER => {
            each!(entry in sorted.split_at(start).1 => {
                if way.matches($name, entry.id) {
                    break 'found Some(entry);
                } else if compare(entry.id, $name).is_ne() {
                    break;
                }
            });
        });
        None
    }};
}
pub(super) use find_by_id;

/// What a struct wants of a layout, and what it offers to one.
pub struct Wiring {
    pub name: &'static str,
    pub has_layout: bool,
    /// The fields of a struct without a layout.
    pub needs: &'static [Need],
    pub block: Block,
    /// From `#[on_click]` on the struct itself.
    pub struct_handlers: &'static [Handler],
    /// What the struct's states and settings are bound to.
    pub bound: &'static [Bound],
    pub flattened: &'static [&'static Wiring],
}

/// A struct's `#[handlers]` block.
pub struct Block {
    pub exists: bool,
    /// The block has errors of its own, so what it seems to lack proves nothing.
    pub broken: bool,
    pub handlers: &'static [Handler],
    pub bindings: &'static [Binding],
}

pub struct Need {
    pub id: &'static str,
    pub optional: bool,
    pub lazy: bool,
    /// Empty where the macro cannot tell the class from the type's name.
    pub classes: &'static [&'static str],
}

/// An object of the host's layout; the root is also listed with an empty id.
pub struct Offer {
    pub id: &'static str,
    pub lazy: bool,
    /// Its class, then all that this is. Empty for a class that the build cannot see.
    pub classes: &'static [&'static str],
}

impl Wiring {
    pub(crate) fn all_handlers(&self) -> impl Iterator<Item = &'static Handler> + use<> {
        let block = self.block.handlers;
        // A state brings its own action, unless the block has one of that name.
        let is_needed = move |own: &&Handler| {
            let name = own.action_name();
            name.is_none() || block.iter().all(|it| it.action_name() != name)
        };
        self.struct_handlers.iter().filter(is_needed).chain(block)
    }

    /// Stops the build unless `layout`, with its `offers`, has all that this struct binds.
    pub const fn fit(&self, layout: &str, offers: &[Offer]) {
        let mut message = Message::new();
        self.collect_misfits(layout, offers, &mut message);
        message.stop_unless_empty();
    }

    const fn collect_misfits(&self, layout: &str, offers: &[Offer], message: &mut Message) {
        if self.has_layout {
            return message.line(&[
                "`",
                self.name,
                "` has a layout of its own; place it with `#[bind_child(id)]`",
            ]);
        }
        each!(need in self.needs => { need.check(self.name, layout, offers, message) });
        each!(handlers in &[self.block.handlers, self.struct_handlers] => {
            each!(handler in handlers => {
                let Handler { id, optional, classes, name, .. } = *handler;
                Need { id, optional, lazy: true, classes }.check(name, layout, offers, message);
                if let On::ContextMenu(id) = handler.on {
                    Need { id, optional, lazy: true, classes: &["GMenuModel"] }.check(name, layout, offers, message);
                }
            });
        });
        each!(inner in self.flattened => { inner.collect_misfits(layout, offers, message) });
    }

    /// Whether the name of an `#[on_action]` here or in a flattened struct is `name`, or begins
    /// with it if that ends in a dot.
    pub const fn has_action(&self, name: &str) -> bool {
        if self.block.broken {
            return !matches!(name.as_bytes().last(), Some(b'.'));
        }
        each!(handlers in &[self.block.handlers, self.struct_handlers] => { each!(handler in handlers => {
            if let On::Action(action) = handler.on {
                let start = match (name.as_bytes().last(), action.name.split_at_checked(name.len())) {
                    (Some(b'.'), Some((start, _))) => start,
                    _ => action.name,
                };
                if same(start, name) {
                    return true;
                }
            }
        }) });
        each!(inner in self.flattened => { if inner.has_action(name) { return true; } });
        false
    }
}

impl Need {
    const fn check(&self, by: &str, layout: &str, offers: &[Offer], message: &mut Message) {
        let Some(offer) = find_by_id!(self.id, offers) else {
            if !self.optional {
                message.line(&[
                    "no id `",
                    self.id,
                    "` in ",
                    layout,
                    ", and `",
                    by,
                    "` needs it",
                ]);
            }
            return;
        };
        if offer.lazy && !self.lazy {
            message.line(&[
                "`",
                self.id,
                "` is in a lazy part of ",
                layout,
                ", so `",
                by,
                "` has to bind it as `Lazy<_>`",
            ]);
        }
        let ([class, ..], [wanted, ..]) = (offer.classes, self.classes) else {
            return;
        };
        each!(wanted in self.classes => {
            each!(class in offer.classes => { if same(class, wanted) { return; } });
        });
        let id = if self.id.is_empty() {
            "the root"
        } else {
            self.id
        };
        message.line(&[
            "`",
            id,
            "` in ",
            layout,
            " is a ",
            class,
            ", and `",
            by,
            "` needs a ",
            wanted,
        ]);
    }
}

pub(crate) const fn same(left: &str, right: &str) -> bool {
    Spelling::Exact.matches(left, right)
}
