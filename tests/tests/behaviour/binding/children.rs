//! A child view goes wherever a `<child>` of its class may.

use bind_core::prelude::*;
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="AdwPreferencesGroup"/></interface>"#)]
struct Group;

#[bind_all(inline = r#"<interface><object class="AdwPreferencesPage" id="page"/></interface>"#)]
struct Page {
    #[bind_child(page)]
    first: View<Group>,
    #[bind_child(page)]
    second: View<Group>,
}

#[bind_core::test]
fn groups_go_into_a_preferences_page() {
    let page = Page::inflate();
    let (first, second) = (page.first.root(), page.second.root());
    assert!(first.is_ancestor(page.root()));
    // The page puts its groups in a box of its own, unlike any other child.
    assert!(first.parent().unwrap().is::<gtk::Box>());
    assert_eq!(first.next_sibling().as_ref(), Some(second.upcast_ref()));
}

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Caption;

#[bind_all(inline = r#"<interface><template class="Holder" parent="GtkWidget"/></interface>"#)]
struct Holder {
    #[bind_child(Holder)]
    caption: View<Caption>,
}

#[bind_core::test]
fn any_view_goes_into_a_plain_widget() {
    let holder = Holder::inflate();
    assert_eq!(holder.caption.root().parent().as_ref(), Some(holder.root()));
}

#[bind_all(inline = r#"<interface><object class="GtkPopover"/></interface>"#)]
struct Hint;

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Hinted {
    #[bind_child(label)]
    hint: View<Hint>,
}

#[bind_core::test]
fn a_popover_goes_on_any_widget_and_is_freed_with_it() {
    let view = Hinted::inflate();
    assert_eq!(
        view.hint.root().parent().as_ref(),
        Some(view.root().upcast_ref())
    );
    let leaks = bind_core::testing::Leaks::of_tree(view.root());
    drop(view);
    leaks.assert_finalized();
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="frame"/></interface>"#)]
struct Framed<T: bind_core::Inflate> {
    #[bind_child(frame)]
    inner: View<T>,
}

#[bind_core::test]
fn a_generic_view_may_hold_another_form_of_itself() {
    let outer = Framed::<Framed<Caption>>::inflate();
    assert!(outer.inner.inner.root().is_ancestor(outer.root()));
}

#[cfg(feature = "newest")]
#[bind_core::test]
fn a_page_goes_into_a_navigation_view() {
    #[bind_all(inline = r#"<interface><object class="AdwNavigationPage">
      <property name="title">Start</property>
    </object></interface>"#)]
    struct Start;

    #[bind_all(inline = r#"<interface><object class="AdwNavigationView" id="pages"/></interface>"#)]
    struct Pages {
        #[bind_child(pages)]
        start: View<Start>,
    }

    let view = Pages::inflate();
    assert_eq!(view.pages.visible_page().as_ref(), Some(view.start.root()));
}
