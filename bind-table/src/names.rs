//! How Rust code names the objects of a layout, and the names that are made up for them.

use std::cmp::Ordering;

/// The class that stands in for a `<template>` whose parent is the abstract `GtkWidget`.
pub const PLAIN_WIDGET: &str = "BindPlainWidget";

/// Before the position of an object in its layout, this stands for the id that it lacks.
pub const UNNAMED: char = '\0';

/// How the ids begin that GtkBuilder and the table make up.
pub const MADE_UP: &str = "___";

/// The id that an object without one gets when GtkBuilder builds the layout.
pub fn made_up_id(position: usize) -> String {
    format!("{MADE_UP}object_{position}{MADE_UP}")
}

/// A way in which a name in Rust code can mean an id.
#[derive(Clone, Copy)]
pub enum Spelling {
    /// The id is the name.
    Exact,
    /// The id has `-` for any of the name's `_`, since a Rust name can hold no `-`.
    Dashed,
}

impl Spelling {
    /// A name means the first id of the layout that it matches in the first of these ways.
    pub const IN_ORDER: [Self; 2] = [Self::Exact, Self::Dashed];

    /// Whether `name`, spelt this way, is `id`.
    pub const fn matches(self, name: &str, id: &str) -> bool {
        let (mut name, mut id) = (name.as_bytes(), id.as_bytes());
        while let ([a, name_rest @ ..], [b, id_rest @ ..]) = (name, id) {
            if *a != *b && !matches!((self, a, b), (Self::Dashed, b'_', b'-')) {
                return false;
            }
            (name, id) = (name_rest, id_rest);
        }
        name.is_empty() && id.is_empty()
    }
}

/// An order in which a name is equal to all the ids that it may mean, so that they can be searched.
pub const fn compare(left: &str, right: &str) -> Ordering {
    let (mut left, mut right) = (left.as_bytes(), right.as_bytes());
    // The length comes first because a constant is slow to walk through a text.
    let (mut a, mut b) = (left.len(), right.len());
    while a == b
        && let ([left_rest @ .., x], [right_rest @ .., y]) = (left, right)
    {
        a = if *x == b'-' { b'_' } else { *x } as usize;
        b = if *y == b'-' { b'_' } else { *y } as usize;
        (left, right) = (left_rest, right_rest);
    }
    match (a < b, a > b) {
        (true, _) => Ordering::Less,
        (_, true) => Ordering::Greater,
        _ => Ordering::Equal,
    }
}

/// The id that `name` means and what goes with it. `ids` gives them in the layout's order.
///
/// ```
/// let ids = [("a-b_c", 1), ("d-e", 2), ("d_e", 3)];
/// let find = |name| bind_table::names::find(name, || ids);
/// assert_eq!([find("a_b_c"), find("d_e"), find("a-b-c")], [Some(1), Some(3), None]);
/// ```
pub fn find<'a, T, Ids>(name: &str, ids: impl Fn() -> Ids) -> Option<T>
where
    Ids: IntoIterator<Item = (&'a str, T)>,
{
    let first = |way: Spelling| ids().into_iter().find(|(id, _)| way.matches(name, id));
    Some(Spelling::IN_ORDER.into_iter().find_map(first)?.1)
}
