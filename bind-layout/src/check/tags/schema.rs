//! The custom tags of each class, as data.

/// An element that a class parses itself.
pub(super) struct Tag {
    pub name: &'static str,
    /// Each attribute and its GType, empty for text. A required one ends in `!`.
    pub attributes: &'static [(&'static str, &'static str)],
    /// Whether it also takes `translatable`, `context` and `comments`.
    pub is_translatable: bool,
    pub children: &'static [Tag],
}

const fn group(name: &'static str, children: &'static [Tag]) -> Tag {
    Tag {
        name,
        attributes: &[],
        is_translatable: false,
        children,
    }
}

const fn leaf(name: &'static str, attributes: &'static [(&'static str, &'static str)]) -> Tag {
    Tag {
        attributes,
        ..group(name, &[])
    }
}

const fn text(name: &'static str, attributes: &'static [(&'static str, &'static str)]) -> Tag {
    Tag {
        is_translatable: true,
        ..leaf(name, attributes)
    }
}

const NAME: &[(&str, &str)] = &[("name!", "")];

const PANGO_ATTRIBUTES: Tag = group(
    "attributes",
    &[leaf(
        "attribute",
        &[
            ("name!", ""),
            ("value!", ""),
            ("start", "guint"),
            ("end", "guint"),
        ],
    )],
);

const ACTION_WIDGETS: Tag = group(
    "action-widgets",
    &[leaf(
        "action-widget",
        &[("response!", "GtkResponseType"), ("default", "gboolean")],
    )],
);

const RESPONSES: Tag = group(
    "responses",
    &[text(
        "response",
        &[
            ("id!", ""),
            ("appearance", "AdwResponseAppearance"),
            ("enabled", "gboolean"),
        ],
    )],
);

const COLUMNS: Tag = group("columns", &[leaf("column", &[("type!", "")])]);
const CELL: Tag = text("col", &[("id!", "gint")]);

const CONSTRAINT: Tag = leaf(
    "constraint",
    &[
        ("target!", ""),
        ("target-attribute!", "GtkConstraintAttribute"),
        ("relation!", "GtkConstraintRelation"),
        ("source", ""),
        ("source-attribute", "GtkConstraintAttribute"),
        ("multiplier", "gdouble"),
        ("constant", "gdouble"),
        ("strength", "GtkConstraintStrength"),
    ],
);

/// Its attributes are checked as the properties of a `GtkConstraintGuide`.
const GUIDE: Tag = leaf(
    "guide",
    &[
        ("name", ""),
        ("min-width", ""),
        ("nat-width", ""),
        ("max-width", ""),
        ("min-height", ""),
        ("nat-height", ""),
        ("max-height", ""),
        ("strength", ""),
    ],
);

/// The tags that every widget has.
pub(super) const OF_WIDGETS: &[Tag] = &[
    group("style", &[leaf("class", NAME)]),
    group(
        "layout",
        &[leaf(
            "property",
            &[("name!", ""), ("translatable", "gboolean"), ("context", "")],
        )],
    ),
    group(
        "accessibility",
        &[
            text("property", NAME),
            text("relation", NAME),
            text("state", NAME),
        ],
    ),
];

/// The tags beside a cell renderer, in its `<child>`.
pub(super) const OF_CELLS: &[Tag] = &[
    group("attributes", &[leaf("attribute", NAME)]),
    group("cell-packing", &[text("property", NAME)]),
];

/// Each class, and the tags that it adds to those of its parent.
pub(super) const OF_CLASSES: &[(&str, &[Tag])] = &[
    ("GtkWidget", OF_WIDGETS),
    (
        "GtkComboBoxText",
        &[group("items", &[text("item", &[("id", "")])])],
    ),
    (
        "GtkConstraintLayout",
        &[group("constraints", &[CONSTRAINT, GUIDE])],
    ),
    ("GtkDialog", &[ACTION_WIDGETS]),
    ("GtkEntry", &[PANGO_ATTRIBUTES]),
    (
        "GtkFileFilter",
        &[
            group("mime-types", &[leaf("mime-type", &[])]),
            group("patterns", &[leaf("pattern", &[])]),
            group("suffixes", &[leaf("suffix", &[])]),
        ],
    ),
    ("GtkInfoBar", &[ACTION_WIDGETS]),
    ("GtkLabel", &[PANGO_ATTRIBUTES]),
    (
        "GtkLevelBar",
        &[group(
            "offsets",
            &[leaf("offset", &[("name!", ""), ("value!", "gdouble")])],
        )],
    ),
    (
        "GtkListStore",
        &[COLUMNS, group("data", &[group("row", &[CELL])])],
    ),
    (
        "GtkScale",
        &[group(
            "marks",
            &[text(
                "mark",
                &[("value!", "gdouble"), ("position", "GtkPositionType")],
            )],
        )],
    ),
    ("GtkSizeGroup", &[group("widgets", &[leaf("widget", NAME)])]),
    ("GtkStringList", &[group("items", &[text("item", &[])])]),
    ("GtkTreeStore", &[COLUMNS, group("data", &[TREE_ROW])]),
    ("AdwAlertDialog", &[RESPONSES]),
    (
        "AdwBreakpoint",
        &[
            leaf("condition", &[]),
            text("setter", &[("object!", ""), ("property!", "")]),
        ],
    ),
    ("AdwMessageDialog", &[RESPONSES]),
];

/// A tree's row holds rows. A childless entry with its parent's name stands for that recursion.
const TREE_ROW: Tag = group("row", &[CELL, group("row", &[])]);
