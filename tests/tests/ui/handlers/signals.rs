use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

use gtk::glib;

#[handlers]
impl Form {
    #[on(age, value_chnaged)]
    fn misspelt(&self) {}

    #[on(age, clicked)]
    fn of_another_class(&self) {}

    #[on(remember, active)]
    fn a_property(&self) {}

    #[on(remember, "notify::actve")]
    fn misspelt_property(&self) {}

    #[on(submit, "clicked::twice")]
    fn no_detail(&self) {}

    #[on(window, close_request)]
    fn stay(&self) -> glib::Propagation {
        glib::Propagation::Stop
    }

    #[on(close_request)]
    fn leave(&self) -> glib::Propagation {
        glib::Propagation::Proceed
    }
}

fn main() {}
