use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/order.ui", schema = "files/state.gschema.xml")]
#[bind_setting(size, status.width_chars, inverted)]
#[bind_setting(compact, alone.active, reversed)]
#[bind_setting(unit, sizes.selected)]
struct Order {
    #[init]
    empty: u32,
    #[init(1)]
    #[init(2)]
    twice: u32,
    #[inject]
    #[init(1)]
    injected: u32,
    #[bind_view]
    #[init(gtk::Label::new(None))]
    status: gtk::Label,
    #[bind_setting(size)]
    #[init(1)]
    stored: State<u32>,
    #[bind_setting(nam)]
    no_key: State<String>,
    #[bind_setting(compact)]
    another_type: State<String>,
    #[bind_setting(size)]
    #[bind_setting(name)]
    two_keys: State<u32>,
}

#[derive(BindView)]
#[layout("files/order.ui")]
struct ByRustc {
    #[init(second + 1)]
    first: u32,
    #[init(true)]
    second: State<u32>,
}

fn main() {}
