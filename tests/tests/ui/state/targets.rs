use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/order.ui")]
struct Fields {
    #[bind_state(custmer.text)]
    id: State<String>,
    #[bind_state(customer.txt)]
    property: State<String>,
    #[bind_state(notes.text)]
    of_the_buffer: State<String>,
    #[bind_state(customer)]
    no_property: State<String>,
    #[bind_state(customer.class("error"))]
    one_way: State<bool>,
    #[bind_state(customer.visible)]
    no_state: std::cell::Cell<bool>,
    #[bind_state(small, status)]
    no_button: State<u32>,
    #[bind_state(large, alone)]
    no_group: State<u32>,
    #[bind_to(status.label)]
    misplaced: State<String>,
}

#[derive(BindView)]
#[layout("files/order.ui")]
struct Methods;

#[handlers]
impl Methods {
    #[bind_to(status.lable, names.class("error"), status.class(".error"))]
    #[bind_to(status.accessible("lable"), "win.order".enabled)]
    fn names(&self) -> bool {
        true
    }

    #[bind_to(status)]
    #[bind_to(status.style("error"))]
    #[bind_to(self.status.label)]
    #[bind_to("win.order".state)]
    fn forms(&self) -> bool {
        true
    }

    #[bind_to(customer.text_length, customer.css_name, status.accessible("labelled-by"))]
    fn fixed(&self) -> u32 {
        0
    }
}

fn main() {}
