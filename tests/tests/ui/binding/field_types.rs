use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[bind_view]
    status: gtk::Button,
    #[bind_view]
    submit: gtk::ToggleButton,
    #[bind_view]
    user_name: String,
    #[bind_view]
    age: &'static gtk::SpinButton,
    #[bind_views(remember, subscribe)]
    choices: Vec<gtk::ToggleButton>,
    #[bind_views(remember, subscribe)]
    too_long: [gtk::CheckButton; 3],
    #[bind_views(remember, subscribe)]
    no_collection: gtk::CheckButton,
    // `#[bind_view]` is forgotten.
    small_print: gtk::Label,
}

fn main() {}
