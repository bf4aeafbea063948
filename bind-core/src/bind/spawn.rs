//! `View::spawn`: an async call that no event starts.

use std::pin::Pin;

use gtk::{glib, prelude::*};

use super::Wired;
use crate::{
    handler::{Call, Handler, Method, Overlap, Run},
    view::View,
};

#[diagnostic::on_unimplemented(
    message = "a spawned call returns `()` or `Result<(), _>`, not `{Self}`"
)]
pub trait SpawnOutcome<V> {
    fn report(self, call: &Call<'_>);
}

impl<V> SpawnOutcome<V> for () {
    fn report(self, _: &Call<'_>) {}
}

type Work = Box<dyn for<'a> FnOnce(&'a Call<'a>) -> Pin<Box<dyn Future<Output = ()> + 'a>>>;

impl<T: Wired> View<T> {
    /// Starts `work` on the next turn of the main loop, under the rules of an async handler. It
    /// keeps the view and the application until it ends, and its error goes to `#[on_error]`.
    ///
    /// ```
    /// # use bind_core::prelude::*;
    /// # #[bind_all(inline = r#"<interface><object class="GtkLabel" id="status"/></interface>"#)]
    /// # struct Page;
    /// # bind_core::testing::run(|| {
    /// let page = Page::inflate();
    /// page.spawn(async |page| {
    ///     gtk::glib::timeout_future_seconds(0).await;
    ///     page.status.set_label("Ready");
    /// });
    /// # bind_core::testing::wait_until(|| page.status.label() == "Ready");
    /// # });
    /// ```
    pub fn spawn<R: SpawnOutcome<T>>(&self, work: impl AsyncFnOnce(&Self) -> R + 'static) {
        let work: Work =
            Box::new(move |call| Box::pin(async move { work(&call.view()).await.report(call) }));
        let handler = const {
            &Handler {
                name: T::WIRING.name,
                run: RUN,
                ..Handler::PLAIN
            }
        };
        let (instance, owner) = self.parts();
        let link = Method::new(instance, owner).link(handler, instance.root().upcast_ref());
        link.start(
            instance,
            &[glib::BoxedAnyObject::new(Some(work)).to_value()],
        );
    }
}

const RUN: Run = Run::Async(Overlap::Parallel, |call| {
    Box::pin(async move {
        let work = call
            .value::<glib::BoxedAnyObject>(0)
            .borrow_mut::<Option<Work>>()
            .take();
        work?(call).await;
        None
    })
});
