//! What the code for `#[bind_rows]` and `#[column]` names.

use std::{marker::PhantomData, rc::Rc};

pub use crate::row::fill::*;
use crate::{
    bind::{Inflate, data::Follower},
    handler::Call,
    row::{Maker, Row},
    state::{Effect, Phase, Source},
    view::View,
};

/// A function that makes a cell follow the objects which `follow` names. They are watched once for
/// all the cells of a column.
pub fn objects_of_column(
    call: &Call<'_>,
    follow: Option<fn(&Call<'_>, &Follower)>,
) -> impl Fn() + use<> {
    let changes = Rc::new(Source::default());
    if let Some(follow) = follow {
        let changes = changes.clone();
        let effect = Effect::new(call.name(), Phase::Push, move |_| changes.changed());
        follow(call, &Follower::new(&effect, call.instance()));
        call.instance().keep(effect);
    }
    move || changes.read()
}

#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be inflated from `{Injected}`",
    note = "a row has a layout, and gets its `#[inject]` fields, in order, from `inject(self.field, …)`"
)]
pub trait InflatedRow<Injected>: Sized + 'static {
    fn inflate(injected: Injected) -> View<Self>;
}

#[diagnostic::do_not_recommend]
impl<R: Inflate<Injected>, Injected> InflatedRow<Injected> for R {
    fn inflate(injected: Injected) -> View<R> {
        R::inflate_with(injected)
    }
}

/// Makes rows from clones of `injected`.
pub fn maker<Listed, R, Injected>(injected: Injected) -> Maker
where
    R: Row<Item: ItemOfList<Listed>> + InflatedRow<Injected>,
    Injected: Clone + 'static,
{
    Maker::of_rows(move || R::inflate(injected.clone()))
}

/// Of the views that share one `inject(…)`, those without injected fields get nothing.
pub struct InjectProbe<R>(PhantomData<R>);

impl<R: Inflate<()>> InjectProbe<R> {
    pub fn pass<Injected>(_: Injected) {}
}

pub trait TakesInjected {
    fn pass<Injected>(injected: Injected) -> Injected {
        injected
    }
}

impl<R> TakesInjected for InjectProbe<R> {}
