//! Holds the type of a binding against its target, while rustc evaluates a constant.
//!
//! A macro sees only how a type is spelt, and never the variants of an enum.

use bind_table::wanted;

use super::{Bound, Target};
use crate::{
    bind::{
        flatten::same,
        message::{Message, each},
    },
    state::Variant,
};

/// What a Rust type is to a binding.
#[derive(Clone, Copy)]
pub struct Kind {
    pub(super) sort: Sort,
    is_optional: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Sort {
    Bool,
    Number,
    Text,
    Markup,
    Choice {
        variants: &'static [Variant],
        has_labels: bool,
    },
    /// One of GLib's other types.
    Value,
    Unknown,
}

/// What a target takes.
#[derive(Clone, Copy)]
pub enum Takes {
    Bool,
    Number,
    Text,
    TextOrMarkup,
    /// A word such as "page", and the names that there are. None if the layout does not tell.
    Name(&'static str, &'static [&'static str]),
    Position(Items),
    /// A type of GLib's with this name.
    Value(&'static str),
    /// The reason why it cannot be bound.
    Nothing(&'static str),
}

#[derive(Clone, Copy)]
pub enum Items {
    Count(usize),
    Unknown,
    /// A drop-down without a model.
    Missing,
}

impl Kind {
    pub const VALUE: Self = Self::of(Sort::Value);
    /// For a type that has no name, such as `impl ToValue`.
    pub const UNKNOWN: Self = Self::of(Sort::Unknown);

    pub(super) const fn of(sort: Sort) -> Self {
        let is_optional = false;
        Self { sort, is_optional }
    }

    pub(super) const fn optional(self) -> Self {
        let is_optional = true;
        Self {
            is_optional,
            ..self
        }
    }

    /// Empty unless this is a choice.
    pub const fn variants(self) -> &'static [Variant] {
        match self.sort {
            Sort::Choice { variants, .. } => variants,
            _ => &[],
        }
    }

    /// The position of the first variant that has none of `names`, or else the number of variants.
    pub const fn first_without(self, names: &[&str]) -> usize {
        let (variants, mut position) = (self.variants(), 0);
        while position < variants.len() && has(names, variants[position].name) {
            position += 1;
        }
        position
    }

    pub const fn suits(self, takes: Takes) -> bool {
        match (takes, self.sort) {
            (Takes::Nothing(_), _) => false,
            (_, Sort::Unknown) => true,
            (Takes::Bool, Sort::Bool) | (Takes::Number, Sort::Number) => !self.is_optional,
            (Takes::Text | Takes::TextOrMarkup | Takes::Name(..), Sort::Text)
            | (Takes::TextOrMarkup, Sort::Markup)
            | (Takes::Name(..) | Takes::Position(_), Sort::Choice { .. })
            | (Takes::Position(_), Sort::Number)
            | (Takes::Value(_), Sort::Value) => true,
            _ => false,
        }
    }
}

impl Bound {
    /// Stops the build unless this fits. `place` describes the target.
    #[track_caller]
    pub const fn fit(&self, place: &str, takes: Takes) {
        let mut message = Message::new();
        self.collect_misfit(&[place], takes, &mut message);
        message.stop_unless_empty();
    }

    pub(crate) const fn collect_misfit(&self, place: &[&str], takes: Takes, message: &mut Message) {
        let (by, rust) = (self.by, self.rust_type);
        if !self.kind.suits(takes) {
            message.line(place);
            let wanted: &[&str] = match takes {
                Takes::Nothing(why) => {
                    return message.add(&[" ", why, ", so `", by, "` cannot bind it"]);
                }
                Takes::Bool => &[wanted::BOOL],
                Takes::Number => &[wanted::NUMBER],
                Takes::Text => &[wanted::TEXT],
                Takes::TextOrMarkup => &[wanted::TEXT_OR_MARKUP],
                Takes::Name(..) => &[wanted::NAME],
                Takes::Position(_) => &[wanted::POSITION],
                Takes::Value(name) => &["a ", name],
            };
            message.add(&[" takes "]);
            message.add(wanted);
            return message.add(&[", but `", by, "` gives `", rust, "`"]);
        }
        let Sort::Choice {
            variants,
            has_labels,
        } = self.kind.sort
        else {
            return;
        };
        match takes {
            Takes::Name(noun, names @ [_, ..]) => each!(variant in variants => {
                if !has(names, variant.name) {
                    message.line(place);
                    message.add(&[" has no ", noun, " `", variant.name, "` for the variant `", variant.ident, "` of `", rust, "`"]);
                    message.add(&["\nhelp: its ", noun, "s are"]);
                    each!(name in names => { message.add(&[" `", name, "`"]) });
                }
            }),
            Takes::Position(Items::Count(count)) if count != variants.len() => {
                let than = if count < variants.len() {
                    "fewer"
                } else {
                    "more"
                };
                let noun = if matches!(self.target, Target::Group(_)) {
                    " buttons"
                } else {
                    " items"
                };
                message.line(place);
                message.add(&[
                    " has ",
                    than,
                    noun,
                    " than `",
                    rust,
                    "` has variants\nhelp: give it one for each variant",
                ]);
            }
            Takes::Position(Items::Missing) if !has_labels => {
                message.line(place);
                message.add(&[
                    " has no model to choose from\nhelp: implement `Display` for `",
                    rust,
                    "`, or give the object a `model`",
                ]);
            }
            _ => {}
        }
    }
}

const fn has(names: &[&str], wanted: &str) -> bool {
    each!(name in names => { if same(name, wanted) { return true; } });
    false
}

/// Leads from a position to a type with the name of that variant, for a message. Past the last
/// variant, and for a type that is no choice, that type is `()`.
pub trait VariantAt<const EXISTS: bool, const POSITION: usize> {
    type Name;
}

impl<T: ?Sized, const POSITION: usize> VariantAt<false, POSITION> for T {
    type Name = ();
}

impl<T: VariantAt<true, POSITION>, const POSITION: usize> VariantAt<true, POSITION> for Option<T> {
    type Name = T::Name;
}

pub struct Fit<const HOLDS: bool>;
