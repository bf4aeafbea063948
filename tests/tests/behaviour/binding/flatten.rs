//! `#[flatten]` and `#[bind_child]`.

use bind_core::{prelude::*, testing::*};
use gtk::{gio, prelude::*};

use super::id_of;
use crate::journal::Journal;

#[derive(BindView)]
struct Postcode {
    #[bind_view]
    post_code: gtk::Entry,
    #[inject]
    country: &'static str,
    #[inject]
    journal: Journal,
}

#[handlers]
impl Postcode {
    #[on_text_changed(post_code)]
    async fn look_up(view: &View<Self>, code: &str) {
        let again = view.downgrade().upgrade().unwrap();
        view.journal.add(format!(
            "{}-{code} in {}",
            again.country,
            id_of(view.root())
        ));
    }
}

#[derive(BindView)]
struct Address {
    #[bind_view]
    street: gtk::Entry,
    #[bind_view]
    floor: Option<gtk::Entry>,
    #[flatten(inject(&'static str, Journal))]
    postcode: Postcode,
}

#[handlers]
impl Address {
    #[on_action("form.clear")]
    fn clear(view: &View<Self>) {
        view.quietly(|| {
            view.street.set_text("");
            view.postcode.post_code.set_text("0");
        });
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox" id="order">
  <child><object class="GtkEntry" id="street"/></child>
  <child><object class="GtkEntry" id="post-code"/></child>
  <child><object class="GtkButton" id="clear"><property name="action-name">form.clear</property></object></child>
  <child><object class="GtkButton" id="send"><property name="action-name">form.send</property></object></child>
</object></interface>"#)]
struct Order {
    #[bind_view]
    clear: gtk::Button,
    #[bind_view]
    send: gtk::Button,
    #[bind_action("form.clear")]
    clear_action: gio::SimpleAction,
    #[flatten(inject(&'static str, Journal))]
    address: Address,
}

#[handlers]
impl Order {
    #[on_action("form.send")]
    fn send(&self) {
        self.address
            .postcode
            .journal
            .add(self.address.street.text());
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkGrid" id="profile">
  <child><object class="GtkEntry" id="street"/></child>
  <child><object class="GtkEntry" id="floor"/></child>
  <child><object class="GtkEntry" id="post_code"/></child>
</object></interface>"#)]
struct Profile(#[flatten(inject(&'static str, Journal))] Address);

#[bind_core::test]
fn a_nested_struct_gets_its_values_and_handlers_in_each_host() {
    let journal = Journal::default();
    let order = Order::inflate("CH", journal.clone());
    let profile = Profile::inflate("NL", journal.clone());
    assert!(order.address.floor.is_none() && profile.0.floor.is_some());

    order.address.postcode.post_code.set_text("8000");
    profile.0.postcode.post_code.set_text("1011");
    journal.expect(&["CH-8000 in order", "NL-1011 in profile"]);
}

#[bind_core::test]
fn host_and_flattened_struct_share_a_group_of_actions_and_their_quiet() {
    let journal = Journal::default();
    let order = Order::inflate("CH", journal.clone());
    show(order.root());
    type_text(&order.address.street, "High Street");
    click(&order.send);
    assert_eq!(journal.take(), ["High Street"]);

    click(&order.clear);
    assert_eq!(order.address.postcode.post_code.text(), "0");
    journal.expect_nothing();
    order.clear_action.set_enabled(false);
    assert!(!order.clear.is_sensitive());
}

#[bind_all(inline = r#"<interface><object class="GtkButton" id="button"/></interface>"#)]
struct Footer {
    journal: Journal,
}

#[handlers]
impl Footer {
    #[on_click]
    fn clicked(&self) {
        self.journal.add("footer");
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox" id="column">
  <child><object class="GtkLabel" id="title"/></child>
  <child><object class="GtkFrame" id="frame"/></child>
</object></interface>"#)]
struct Page {
    #[bind_child(frame)]
    #[inject]
    order: View<Order>,
    #[bind_child(column)]
    first: View<Footer>,
    #[bind_child(column)]
    second: View<Footer>,
}

#[bind_core::test]
fn child_views_are_added_in_order_after_the_layouts_own_children() {
    let page = Page::inflate(Order::inflate("CH", Journal::default()));
    let frame = page
        .order
        .root()
        .parent()
        .and_downcast::<gtk::Frame>()
        .unwrap();
    assert_eq!(frame.child().unwrap(), *page.order.root());
    assert_eq!(frame.next_sibling().unwrap(), page.first.button);
    assert_eq!(page.root().last_child().unwrap(), page.second.button);

    show(page.root());
    click(&page.second.button);
    assert_eq!(page.second.journal.take(), ["footer"]);
    page.first.journal.expect_nothing();
}

#[bind_all(inline = r#"<interface><object class="GtkFrame" id="footer"/></interface>"#)]
struct Framed {
    #[bind_child]
    footer: View<Footer>,
}

#[bind_core::test]
fn under_bind_all_a_child_view_may_have_the_name_of_its_place() {
    let framed = Framed::inflate();
    assert_eq!(framed.root().child().unwrap(), framed.footer.button);
}

#[derive(BindView)]
struct Mixed {
    #[bind_view]
    a_b_c: gtk::Label,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="a-b_c"/></interface>"#)]
struct MixedHost {
    #[flatten]
    mixed: Mixed,
}

#[bind_core::test]
fn an_id_with_both_a_dash_and_an_underscore_binds_as_in_a_view() {
    let view = MixedHost::inflate();
    assert_eq!(view.mixed.a_b_c, *view.root());
}

/// Each class would be refused for the other id that the name can mean.
#[derive(BindView)]
struct Alike {
    #[bind_view]
    x_y: gtk::Label,
    #[bind_view]
    p_q_r: gtk::Spinner,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox" id="z">
  <child><object class="GtkImage" id="x-y"/></child>
  <child><object class="GtkSpinner" id="p_q-r"/></child>
  <child><object class="GtkImage" id="xZy"/></child>
  <child><object class="GtkLabel" id="x_y"/></child>
  <child><object class="GtkImage" id="p-q_r"/></child>
</object></interface>"#)]
struct AlikeHost {
    #[flatten]
    alike: Alike,
}

#[bind_core::test]
fn a_name_means_its_exact_id_or_else_the_first_that_is_alike() {
    let view = AlikeHost::inflate();
    assert_eq!(view.alike.x_y.buildable_id().unwrap(), "x_y");
    assert_eq!(view.alike.p_q_r.buildable_id().unwrap(), "p_q-r");
}
