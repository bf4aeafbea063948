//! A table and its steps.

use crate::encoding::{Encoded, Malformed, Word};
use crate::tags::{MenuItem, Tag};
use crate::values::{Callback, Expression, ObjectId, Property};

encoded! {
    /// All that is needed to build a layout.
    struct Table {
        /// What messages call the layout.
        path: Word,
        domain: Option<Word>,
        /// The folder of the layout's resource, in which images are looked up.
        resource_prefix: Option<Word>,
        /// Whether the layout, or a list item template in it, can name a callback.
        has_callbacks: bool,
        root: Option<ObjectId>,
        template: Option<ObjectId>,
        /// The top-level objects other than the root.
        top_level: Vec<ObjectId>,
        referrers_of_root: Vec<Reference>,
        objects: Vec<Declaration>,
        /// The first part is built at once, and the others are lazy. Outer ones come first.
        parts: Vec<Part>,
    }

    struct Declaration {
        id: Option<Word>,
        /// The part that builds the object.
        part: usize,
    }

    /// A property whose text is the id of an object.
    struct Reference {
        owner: ObjectId,
        property: Word,
        /// The owner, or the outermost object around it.
        top_level: ObjectId,
    }

    /// The objects that are built together.
    struct Part {
        /// The widget that a lazy part fills.
        container: Option<ObjectId>,
        steps: Vec<Step>,
        /// How many of the steps make the objects. These run no callback, and a view is bound after
        /// them. The rest relate the objects: bindings, signals and custom tags.
        building: usize,
    }

    struct Step {
        line: usize,
        /// The object that the step makes or acts on.
        object: ObjectId,
        /// The property of a lazy part's container that the step fills, unless code has done so.
        fills: Option<Word>,
        action: Action,
    }

    enum Action {
        /// Has GtkBuilder make all objects from XML, for a tag that only its class can read.
        Parse(Word),
        New { class: Word, properties: Vec<Property> },
        /// Takes the instance that the layout is the template of.
        Extend,
        /// Has a [plain widget](crate::names::PLAIN_WIDGET) show and free its children.
        StandIn,
        /// Takes an internal child from the nearest of `owners` that has it.
        Internal { name: Word, owners: Vec<ObjectId> },
        Menu(Vec<MenuItem>),
        Set(Vec<Property>),
        Add { child: ObjectId, child_type: Option<Word> },
        /// Adds a child to a grid.
        Attach { child: ObjectId, column: i32, row: i32, width: i32, height: i32 },
        /// Unparents a child when the widget is disposed, as its class will not.
        Release(ObjectId),
        /// Turns the widget's emoji completion off when `with` is disposed.
        EndCompletion { with: ObjectId },
        /// A `<property>` with a `bind-source`. `flags` are those of `GBindingFlags`.
        Bind { name: Word, source: ObjectId, source_name: Word, flags: u32 },
        /// A `<binding>`.
        Watch { name: Word, this: Option<ObjectId>, expression: Expression },
        Signal { name: Word, after: bool, callback: Callback },
        Tag(Tag),
        /// Tells an object that the layout is complete.
        End,
    }
}

impl Table {
    /// The table as one string.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    /// The table that [`encode`](Self::encode) has made `text` of.
    pub fn decode(mut text: &'static str) -> Result<Self, Malformed> {
        Self::read(&mut text)
            .filter(|_| text.is_empty())
            .ok_or(Malformed)
    }
}
