use bind_core::prelude::*;

#[derive(Choice, Clone, Copy, PartialEq)]
enum Page {
    Empty,
    Orders,
}

#[derive(BindView)]
struct Part {
    #[bind_state(custmer.text)]
    id: State<String>,
    #[bind_state(customer.txt)]
    property: State<String>,
    #[bind_state(customer.visible)]
    number: State<u32>,
    #[bind_state(pages.visible_child_name)]
    page: State<Page>,
}

#[handlers]
impl Part {
    #[bind_to(status.visible, send.sensitive, names.class("error"), "win.order".enabled)]
    fn flag(&self) -> bool {
        true
    }
}

#[derive(BindView)]
#[layout("files/order.ui")]
struct Host {
    #[flatten]
    part: Part,
    #[bind_state(status.visible)]
    is_shown: State<bool>,
}

fn main() {}
