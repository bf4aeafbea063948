use bind_core::prelude::*;

#[derive(Clone, Default, PartialEq)]
struct Money;

#[derive(BindView)]
#[layout("files/order.ui", lazy(later))]
struct Fields {
    #[bind_state(customer.text)]
    number: State<u32>,
    #[bind_state(status.halign)]
    enumeration: State<gtk::Orientation>,
    #[bind_state(status.label)]
    borrowed: State<&'static str>,
    #[bind_state(hint.halign)]
    not_built: State<gtk::Align>,
    #[bind_state("view.money".state)]
    no_variant: State<Money>,
}

#[derive(BindView)]
#[layout("files/order.ui")]
struct Methods;

#[handlers]
impl Methods {
    #[bind_to(status.visible, status.class("error"))]
    fn text(&self) -> String {
        String::new()
    }

    #[bind_to(status.sensitive)]
    fn optional(&self) -> Option<bool> {
        None
    }

    #[bind_to(customer.text)]
    fn markup(&self) -> Markup {
        markup!("<b>bold</b>")
    }

    #[bind_to(image.paintable)]
    fn object(&self) -> Option<gtk::Label> {
        None
    }

    #[bind_to(status.attributes)]
    fn own(&self) -> Money {
        Money
    }
}

fn main() {}
