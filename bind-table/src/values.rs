//! The values that a layout gives to properties.

use crate::encoding::{Encoded, Word};

/// The position of an object among those of its layout, in the order of their opening tags.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(pub usize);

impl Encoded for ObjectId {
    fn write(&self, text: &mut String) {
        self.0.write(text);
    }

    fn read(text: &mut &'static str) -> Option<Self> {
        usize::read(text).map(Self)
    }
}

encoded! {
    /// Text of a layout, which may be translated.
    struct Text {
        source: Word,
        translatable: bool,
        context: Option<Word>,
    }

    /// A value that a layout spells out. Members of enumerations and flags are their numbers.
    enum Literal {
        Bool(bool),
        Int(i64),
        UInt(u64),
        Double(f64),
        String(Word),
        /// What only GTK can convert, or only once it is translated.
        Text(Text),
    }

    /// A function that a layout names.
    struct Callback {
        name: Word,
        swapped: bool,
        object: Option<ObjectId>,
    }

    enum Expression {
        Object(ObjectId),
        /// `named` has the value's text as its id. The type says which of the two is meant.
        Constant { type_name: Word, value: Literal, named: Option<ObjectId> },
        /// The zero or null of a type.
        Initial(Word),
        /// `of` has at most one entry.
        Lookup { name: Word, owner: Option<Word>, of: Vec<Expression> },
        Closure { type_name: Word, callback: Callback, arguments: Vec<Expression> },
        Try(Vec<Expression>),
    }

    enum Value {
        /// `named` has the value's text as its id. The property's type says which is meant.
        Literal { value: Literal, named: Option<ObjectId> },
        /// An object written inside the property.
        Object(ObjectId),
        Expression(Expression),
    }

    struct Property {
        line: usize,
        name: Word,
        value: Value,
        /// Whether a later step sets it, unless it is construct-only.
        is_late: bool,
    }
}
