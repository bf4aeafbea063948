use bind_core::prelude::*;

use gtk::Button;

type Caption = gtk::Image;
struct Accounts;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[bind_view]
    status: Button,
    #[bind_view]
    small_print: Caption,
    #[bind_view]
    age: Accounts,
    accounts: Accounts,
    // The macro's own errors come out in the same build.
    #[bind_view]
    remembr: gtk::CheckButton,
}

fn main() {}
