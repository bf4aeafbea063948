//! The kinds of warning, by the names that silence them.

macro_rules! warnings {
    ($($(#[doc = $doc:literal])+ $variant:ident = $name:literal,)*) => {
        /// A kind of slip that GTK tolerates.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Warning {
            $($(#[doc = $doc])+ $variant,)*
        }

        impl Warning {
            /// The name of every warning.
            pub const NAMES: &[&str] = &[$($name),*];

            /// The name that silences this warning.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

warnings! {
    /// A control or an image has no name, or two mnemonics clash. Given only on request.
    Accessibility = "accessibility",
    /// GTK skips a part of a style sheet.
    Css = "css",
    /// The user's input never emits a signal that has a handler.
    DeadSignal = "dead-signal",
    /// A class, property or signal is deprecated. Given only on request.
    Deprecated = "deprecated",
    /// A menu and an object share an id, or two menu items a `custom` attribute.
    DuplicateId = "duplicate-id",
    /// A property is set twice, to different values.
    DuplicateProperty = "duplicate-property",
    /// Neither GTK, the Adwaita theme nor the project has an icon.
    Icon = "icon",
    /// An attribute, a child's type or an element has no effect.
    Ignored = "ignored",
    /// With no code at hand, a name in a template is one letter from one of its parent's.
    LikelyTypo = "likely-typo",
    /// A widget names an action that takes a parameter, and gives it none.
    MissingTarget = "missing-target",
    /// A name is unknown, but the installed library is newer than the catalogue.
    NewerThanCatalogue = "newer-than-catalogue",
    /// A settings schema cannot be compiled yet, so the program needs it installed.
    NotEmbedded = "not-embedded",
    /// No resource list gives a path.
    Resource = "resource",
    /// A widget is the child of a class that shows it only by accident.
    StrayChild = "stray-child",
    /// Nothing selects a style class, which is nearly one that something does.
    StyleClass = "style-class",
    /// GTK ignores the end of a value, as in `6px`.
    TrailingText = "trailing-text",
    /// Nothing in the program defines an action.
    UnknownAction = "unknown-action",
    /// A class is nearly one of the program's, or has their prefix and is not among them.
    UnknownClass = "unknown-class",
    /// A menu item has an attribute that is nearly one of GTK's.
    UnknownMenuAttribute = "unknown-menu-attribute",
    /// A dialog has no such response, a container no such page, or a schema no such key.
    UnknownName = "unknown-name",
    /// An action belongs to a widget that is not around the one that uses it.
    UnreachableAction = "unreachable-action",
    /// xgettext never sees a translatable text.
    Untranslated = "untranslated",
    /// A widget loads, but cannot work as it is set up.
    Unusable = "unusable",
}
