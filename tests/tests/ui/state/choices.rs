use bind_core::prelude::*;

#[derive(Choice, Clone, Copy, PartialEq)]
enum Page {
    Empty,
    Orders,
    Help,
}

#[derive(BindView)]
#[layout("files/order.ui", schema = "files/state.gschema.xml")]
struct Order {
    #[bind_state(pages.visible_child_name)]
    no_page: State<Page>,
    #[bind_state(sizes.selected)]
    no_item: State<Page>,
    #[bind_state(small, large)]
    no_button: State<Page>,
    #[bind_state(empty.selected)]
    no_labels: State<Page>,
    #[bind_state(status.label)]
    no_choice: State<Page>,
    #[bind_setting(side)]
    no_value: State<Page>,
}

#[derive(Choice)]
struct NoEnum;

#[derive(Choice)]
enum WithFields {
    Some(u32),
    #[choice("some")]
    Other,
}

fn main() {}
