use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

use gtk::Scale;

struct Contact;
type Count = u32;

#[handlers]
impl Form {
    #[on(age, value_changed)]
    fn wrong_emitter(&self, _scale: &Scale) {}

    #[on_click(submit)]
    fn not_a_row(&self, _button: &gtk::Button, _contact: &Contact) {}

    #[on_checked_changed(remember)]
    fn wrong_alias(&self, _checked: Count) {}

    #[on_action("form.pick")]
    fn no_variant(&self, _contact: Contact) {}

    #[on_action("form.size", state = "large")]
    fn wrong_state(&self, _size: u32) {}
}

fn main() {}
