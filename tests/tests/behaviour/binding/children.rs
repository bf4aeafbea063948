//! A child view goes wherever a `<child>` of its class may.

use bind_core::prelude::*;
use gtk::prelude::*;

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
