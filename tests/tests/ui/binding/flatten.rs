use bind_core::prelude::*;

#[derive(BindView)]
struct Address {
    #[bind_view]
    street: gtk::Entry,
    #[bind_view]
    status: gtk::Entry,
    #[bind_view]
    small_print: gtk::Label,
    #[bind_view]
    banner: Option<gtk::Label>,
}

#[handlers]
impl Address {
    #[on_text_changed(submit)]
    fn edited(&self) {}

    #[on(age, value_chnaged)]
    fn aged(&self) {}
}

#[derive(BindView)]
#[layout("files/form.ui", lazy(details))]
struct Form {
    #[flatten]
    address: Address,
}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Outer {
    #[flatten]
    form: Saving,
}

#[derive(BindView)]
#[layout("files/actions.ui")]
struct Saving {
    #[flatten]
    actions: Actions,
    #[bind_action("doc.svae")]
    save: gtk::gio::SimpleAction,
}

#[derive(BindView)]
struct Actions;

#[handlers]
impl Actions {
    #[on_action("doc.save")]
    fn save(&self) {}
}

fn main() {}
