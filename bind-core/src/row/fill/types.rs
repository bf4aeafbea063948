//! Lets rustc hold rows, columns and item listeners against the items of their list.

use std::{cmp::Ordering, marker::PhantomData, ops::Deref};

use gtk::glib;

use crate::{
    handler::{Call, Shows},
    list::{self, Held, List, Listing},
};

#[diagnostic::on_unimplemented(
    message = "`#[bind_rows]` goes on a `List<_>` or a `Listing<_>`, but this field is a `{Self}`"
)]
pub trait Rows {
    type Item: 'static;
    const HAS_SELECTION: bool;

    fn listing(&self) -> Listing<Self::Item>;
}

impl<T> Rows for List<T> {
    type Item = T;
    const HAS_SELECTION: bool = false;

    fn listing(&self) -> Listing<T> {
        Listing::new(self)
    }
}

impl<T> Rows for Listing<T> {
    type Item = T;
    const HAS_SELECTION: bool = true;

    fn listing(&self) -> Self {
        self.clone()
    }
}

/// `Self` is the `Item` of a row.
#[diagnostic::on_unimplemented(
    message = "this row shows `{Self}`, but the items of the list are `{Listed}`",
    label = "expected a row with `type Item = {Listed}`"
)]
pub trait ItemOfList<Listed> {}

#[diagnostic::do_not_recommend]
impl<T> ItemOfList<T> for T {}

/// Sorts a column by a key, which may borrow from its item. A NaN comes last.
pub fn by_key<'a, T, K: PartialOrd>(a: &'a T, b: &'a T, key: impl Fn(&'a T) -> K) -> Ordering {
    let (a, b, is_nan) = (key(a), key(b), |key: &K| key.partial_cmp(key).is_none());
    (a.partial_cmp(&b)).unwrap_or_else(|| is_nan(&a).cmp(&is_nan(&b)))
}

/// The field of `Self` with the index `FIELD` fills containers with such items.
#[diagnostic::on_unimplemented(
    message = "the list of this column's view has no items of the type `{Item}`",
    label = "expected the item of the field with `#[bind_rows]`"
)]
pub trait Lists<const FIELD: usize, Item> {}

pub fn expect_listed<Host: Lists<FIELD, Item>, const FIELD: usize, Item>() {}

/// The item that an event names.
pub struct Listed<T>(Held<T>);

impl<T> Deref for Listed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Gives a `&T` the item of an item listener's event, or else that of the view's own row.
pub struct ListedProbe<Host, const FIELD: usize, T>(PhantomData<(Host, T)>);

impl<Host: Lists<FIELD, T>, const FIELD: usize, T: 'static> ListedProbe<Host, FIELD, T> {
    pub fn take(call: &Call<'_>) -> Option<Listed<T>> {
        let object = call.value::<Option<glib::Object>>(1)?;
        Some(Listed(Held::new(list::value_in(&object)?)))
    }
}

#[diagnostic::on_unimplemented(
    message = "this handler's event has no `{Item}`",
    label = "expected the item of the field whose `#[bind_rows]` fills this container"
)]
pub trait ShowsItself<Item> {}

#[diagnostic::do_not_recommend]
impl<R: Shows<T>, T> ShowsItself<T> for R {}

pub trait NotListed<Host, T: 'static> {
    fn take<'c>(call: &'c Call<'_>) -> Option<&'c T>
    where
        Host: ShowsItself<T>,
    {
        call.own_item()
    }
}

impl<Host, const FIELD: usize, T: 'static> NotListed<Host, T> for ListedProbe<Host, FIELD, T> {}
