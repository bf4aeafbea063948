//! `Choice`: an enum whose variants are the items, pages or buttons of a widget.

/// An enum with no fields, as a value for widgets that offer a choice. Write `#[derive(Choice)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a choice",
    note = "add `#[derive(Choice)]` to it, if it is an enum with no fields"
)]
pub trait Choice: Sized + 'static {
    /// The names of the variants in kebab case, in their order.
    const NAMES: &'static [&'static str];

    #[doc(hidden)]
    const VARIANTS: &'static [Variant];
    #[doc(hidden)]
    const HAS_LABELS: bool;

    /// The position of this variant, from zero.
    fn position(&self) -> usize;

    /// The variant at `position`.
    fn at(position: usize) -> Option<Self>;

    /// The name of this variant in kebab case: `all-orders` for `AllOrders`.
    fn name(&self) -> &'static str {
        Self::NAMES[self.position()]
    }

    /// The variant with this name in kebab case.
    #[must_use]
    fn named(name: &str) -> Option<Self> {
        Self::at(Self::NAMES.iter().position(|it| *it == name)?)
    }
}

/// What bindings and their checks know of one variant.
pub struct Variant {
    /// As Rust spells it.
    pub ident: &'static str,
    pub name: &'static str,
    /// Its `Display`, if the enum has that.
    pub label: fn() -> Option<String>,
}
