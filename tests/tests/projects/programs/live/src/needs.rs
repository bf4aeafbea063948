//! The edits that the compiled code can follow, and those that it cannot.

use std::cell::Cell;

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::{refuses, reloads};

const FILE: &str = "ui/order.ui";

#[derive(Choice, Clone, Copy, Default, PartialEq)]
enum Size {
    #[default]
    Small,
    Large,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkSpinner"/></interface>"#)]
struct Inner {}

#[derive(BindView)]
struct Footer {
    #[bind_view]
    _footer: gtk::Label,
}

#[derive(BindView)]
#[layout("ui/order.ui")]
struct Order {
    #[bind_view]
    customer: gtk::Entry,
    #[bind_view(coupon)]
    _coupon: Option<gtk::Entry>,
    #[bind_state(pages.visible_child_name)]
    _page: State<Size>,
    #[bind_state(sizes.selected)]
    _item: State<Size>,
    #[bind_state(small, large)]
    _button: State<Size>,
    #[bind_child(slot)]
    _inner: View<Inner>,
    #[bind_rows(lines, Line)]
    _lines: List<u32>,
    #[flatten]
    _footer: Footer,
    sent: Cell<u32>,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Line {}

impl Row for Line {
    type Item = u32;
}

#[handlers]
impl Order {
    #[handler]
    fn send(&self) {
        self.sent.update(|it| it + 1);
    }

    #[handler]
    fn shout(&self, text: &str) -> String {
        text.to_uppercase()
    }

    #[on_click(cancel)]
    #[on_action("order.cancel")]
    fn cancel(&self) {}

    #[bind_to(total.label)]
    fn total(&self) -> String {
        "9".into()
    }
}

/// What is replaced, by what, and why that needs a rebuild.
const REFUSED: &[(&str, &str, &str)] = &[
    (
        r#" id="customer""#,
        r#" id="client""#,
        "the code names `customer`, which is gone",
    ),
    (
        r#" id="cancel""#,
        "",
        "the code names `cancel`, which is gone",
    ),
    (
        r#" id="total""#,
        "",
        "the code names `total`, which is gone",
    ),
    (
        r#" id="_footer""#,
        "",
        "the code names `_footer`, which is gone",
    ),
    (
        r#"Button" id="cancel""#,
        r#"Label" id="cancel""#,
        "is now of the class GtkLabel, and the code was built for GtkButton",
    ),
    (
        "<!-- more -->",
        r#"<child><object class="GtkEntry" id="coupon"/></child>"#,
        "`coupon`, and was built without it",
    ),
    (
        r#"<interface><object class="GtkBox">"#,
        r#"<interface><object class="GtkGrid">"#,
        "built for GtkBox",
    ),
    (
        "</interface>",
        r#"<object class="GtkLabel"/></interface>"#,
        "no longer the one widget at the top",
    ),
    (
        ">large</property><property",
        ">big</property><property",
        "has no page `large` for the variant `Large` of `Size`",
    ),
    (
        "<item>L</item>",
        "",
        "another number of items than `Order::_item`",
    ),
    (
        r#"<property name="group">small</property>"#,
        "",
        "has left the group that `Order::_button` is bound to",
    ),
    (
        "<!-- total -->",
        r#"<property name="label" bind-source="name" bind-property="text"/>"#,
        "and so does `Order::total`",
    ),
    (
        "<!-- slot -->",
        r#"<child><object class="GtkLabel"/></child>"#,
        "no room left for its `#[bind_child]`",
    ),
    (
        "<!-- lines -->",
        r#"<property name="model"><object class="GtkNoSelection"/></property>"#,
        "is given a `model`",
    ),
    (
        r#"handler="send""#,
        r#"handler="post""#,
        "built without the callback `post` (ui/order.ui:",
    ),
    (
        r#"<signal name="clicked" handler="send"/>"#,
        "",
        "connects `send` to a `<signal>` that is gone",
    ),
    (
        r#"id="cancel">"#,
        r#"id="cancel"><signal name="clicked" handler="send"/>"#,
        "those of `cancel` (ui/order.ui:",
    ),
    (
        r#"<lookup name="text">"#,
        r#"<lookup name="text-length">"#,
        "`shout` (ui/order.ui:",
    ),
    (
        "order.cancel",
        "order.pay",
        "the view has no action `order.pay`",
    ),
    (
        "<!-- more -->",
        r#"<child><object class="Tile"/></child>"#,
        "built without this use of Tile",
    ),
];

pub fn all() {
    let order = Order::inflate();
    show(order.root());
    type_text(&order.customer, "Ada");
    for (from, to, why) in REFUSED {
        refuses(
            FILE,
            from,
            to,
            &["bind: ui/order.ui needs a rebuild: ", why],
        );
    }

    // This shifts the button, which has no id.
    reloads(
        FILE,
        "<!-- more -->",
        r#"<child><object class="GtkButton"><property name="label">New</property></object></child>"#,
    );
    reloads(FILE, r#" id="unused""#, "");
    let page = r#"<child><object class="GtkStackPage"><property name="name">huge</property><property name="child"><object class="GtkLabel"/></property></object></child>"#;
    reloads(FILE, "<!-- pages -->", page);
    reloads(FILE, "<item>L</item>", "<item>Large</item>");
    assert_eq!(order.customer.text(), "Ada");

    let later = Order::inflate();
    for view in [&order, &later] {
        settle();
        find_label(view.root(), "New")
            .parent()
            .unwrap()
            .emit_by_name::<()>("clicked", &[]);
        assert_eq!(view.sent.get(), 0);
        find_label(view.root(), "Send")
            .parent()
            .unwrap()
            .emit_by_name::<()>("clicked", &[]);
        assert_eq!(view.sent.get(), 1);
        if view.root().root().is_some() {
            show(later.root());
        }
    }
}
