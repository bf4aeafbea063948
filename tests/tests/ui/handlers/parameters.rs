use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on_checked_changed(remember)]
    fn wrong_value(&self, _checked: u32) {}

    #[on(age, value_changed)]
    fn wrong_emitter(&self, _scale: &gtk::Scale) {}

    #[on_click(submit)]
    fn too_many(&self, _presses: u32) {}

    #[on_text_changed(user_name)]
    fn out_of_order(&self, _text: &str, _entry: &gtk::Entry) {}

    #[on_click(submit, status)]
    fn fits_one_of_two(&self, _button: &gtk::Button) {}

    #[on(recent, row_selected)]
    fn may_be_none(&self, _row: &gtk::ListBoxRow) {}

    #[on(user_name, insert_text)]
    async fn too_late(&self, _position: &mut i32) {}
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkNotebook"/></interface>"#)]
struct Tabs;

#[handlers]
impl Tabs {
    #[on(switch_page)]
    fn ambiguous(&self, _page: &gtk::Widget) {}

    #[on(switch_page)]
    fn clear(&self, _notebook: &gtk::Widget, _page: &gtk::Widget) {}
}

#[derive(BindView)]
struct NoLayout;

#[handlers]
impl NoLayout {
    #[on(name, insert_text)]
    fn unseen(&self, _position: &mut i32) {}
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox"/><object class="GtkSignalListItemFactory" id="rows"/></interface>"#)]
struct Rows;

#[handlers]
impl Rows {
    #[on(rows, setup)]
    fn no_list_item(&self, _cell: &gtk::Label) {}
}

fn main() {}
