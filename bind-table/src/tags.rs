//! Menus, and the custom tags that need no GtkBuilder.

use crate::encoding::Word;
use crate::values::{Literal, ObjectId, Property, Text};

encoded! {
    enum Tag {
        Style(Vec<Word>),
        Layout(Vec<Property>),
        /// `number` is a member of the group's enumeration.
        Accessible { group: AccessibleGroup, number: i32, type_name: Word, value: Literal },
        /// An accessible relation to one widget.
        Relation { number: i32, widget: ObjectId },
        TextAttributes(Vec<TextAttribute>),
        /// The strings of a list.
        Items(Vec<Text>),
        /// A widget of a size group.
        Member(ObjectId),
        /// A mark on a scale. `is_before` puts it above or to the left.
        Mark { value: f64, is_before: bool, markup: Text },
        Condition(Word),
        Setter { target: ObjectId, property: Property },
        /// `prefix` is how the C functions of the dialog's class begin.
        Response { prefix: Word, id: Word, label: Text, appearance: i32, enabled: bool },
    }

    enum AccessibleGroup {
        Property,
        Relation,
        State,
    }

    /// One of Pango's attributes, for the bytes from `start` to `end`.
    struct TextAttribute {
        kind: TextAttributeKind,
        value: Literal,
        start: u32,
        end: u32,
    }

    enum TextAttributeKind {
        AbsoluteSize,
        Background,
        Family,
        FontDesc,
        FontFeatures,
        Foreground,
        ForegroundAlpha,
        InsertHyphens,
        LetterSpacing,
        Scale,
        Size,
        Strikethrough,
        Style,
        Underline,
        Variant,
        Weight,
    }

    /// An item. A section or submenu is an item with a link of that name.
    struct MenuItem {
        attributes: Vec<MenuAttribute>,
        links: Vec<MenuLink>,
    }

    struct MenuAttribute {
        name: Word,
        variant_type: Option<Word>,
        text: Text,
    }

    struct MenuLink {
        name: Word,
        object: Option<ObjectId>,
        items: Vec<MenuItem>,
    }
}
