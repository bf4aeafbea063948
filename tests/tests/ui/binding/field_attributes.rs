use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
#[bind_view(status)]
struct Form {
    #[bind_views()]
    empty: Vec<gtk::Widget>,
    #[bind_view(remember, subscribe)]
    two_ids: gtk::CheckButton,
    #[bind_view(user-name)]
    dashed: gtk::Entry,
    #[bind_view(7)]
    number: gtk::Entry,
    #[bind_view]
    #[bind_views(status)]
    status: gtk::Label,
    #[bind_view]
    #[inject]
    submit: gtk::Button,
    #[inject(now)]
    count: u32,
    #[on_click(submit)]
    #[layout("files/form.ui")]
    misplaced: u32,
    #[flatten(with(u32))]
    unknown_option: Tuple,
}

#[derive(BindView)]
struct Tuple(#[bind_view] gtk::Label);

#[derive(BindView)]
struct Host {
    #[flatten]
    #[inject]
    part: Tuple,
    #[flatten(inject(self.count))]
    sharing: Tuple,
    count: u32,
}

fn main() {}
