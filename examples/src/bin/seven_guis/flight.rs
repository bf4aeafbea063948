//! A flight can be booked only while its dates make sense.

use crate::formats::date;
use bind_core::prelude::*;
use gtk::prelude::*;

#[bind_all("src/bin/seven_guis/flight.ui")]
pub struct Booker;

#[handlers]
impl Booker {
    #[bind_to(back.sensitive)]
    fn returns(&self) -> bool {
        self.kind.selected() == 1
    }

    #[bind_to(start.class("error"))]
    fn start_is_wrong(&self) -> bool {
        date(&self.start.text()).is_none()
    }

    #[bind_to(back.class("error"))]
    fn back_is_wrong(&self) -> bool {
        self.returns() && date(&self.back.text()).is_none()
    }

    #[bind_to(book.sensitive)]
    fn can_book(&self) -> bool {
        let (start, back) = (date(&self.start.text()), date(&self.back.text()));
        start.is_some() && (!self.returns() || start <= back)
    }

    #[on_click(book)]
    fn book(&self) {
        let (start, back) = (self.start.text(), self.back.text());
        self.message.set_label(&if self.returns() {
            format!("You have booked a return flight on {start}, back on {back}.")
        } else {
            format!("You have booked a one-way flight on {start}.")
        });
    }
}
