use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/order.ui", schema = "files/state.gschema.xml")]
#[bind_setting(compact, alone.active)]
#[bind_setting(name, status.tooltip_text)]
#[bind_setting(compact, send.sensitive)]
struct Order {
    #[bind_state(customer.text)]
    name: State<String>,
    #[bind_state(customer.text)]
    other: State<String>,
    #[bind_state(alone.active)]
    of_a_key: State<bool>,
    #[bind_state(small, large)]
    size: State<u32>,
}

#[handlers]
impl Order {
    #[bind_to(customer.text, status.tooltip_text, status.label)]
    fn first(&self) -> &str {
        ""
    }

    #[bind_to(status.label)]
    fn second(&self) -> &str {
        ""
    }

    #[bind_to(send.sensitive, large.active)]
    fn third(&self) -> bool {
        true
    }
}

fn main() {}
