use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

use gtk::glib;

struct Receipt;

#[handlers]
impl Form {
    #[on(window, close_request)]
    fn wrong_answer(&self) -> i32 {
        0
    }

    #[on_click(submit)]
    fn unwanted_answer(&self) -> bool {
        true
    }

    #[on(window, close_request)]
    async fn late_answer(&self) -> glib::Propagation {
        glib::Propagation::Stop
    }

    #[on_touch(status, debounce_ms = 100)]
    fn debounced_answer(&self) -> glib::Propagation {
        glib::Propagation::Stop
    }

    #[on_click(status)]
    fn no_result(&self) -> Receipt {
        Receipt
    }

    #[on_click(age)]
    fn silent_error(&self) -> Result<(), Receipt> {
        Ok(())
    }
}

fn main() {}
