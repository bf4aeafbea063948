use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/order.ui")]
struct Order {
    count: Cell<u32>,
    names: RefCell<Vec<String>>,
    shared: Rc<RefCell<String>>,
    name: State<String>,
}

#[handlers]
impl Order {
    #[bind_to(status.label)]
    fn cells(&self) -> String {
        format!("{} {} {}", self.count.get(), self.helper(), self.shared.borrow())
    }

    fn helper(&self) -> usize {
        self.names.borrow().len()
    }

    #[bind_to(status.visible)]
    async fn later(&self) -> bool {
        true
    }

    #[bind_to(image.visible)]
    fn nothing(&self) {}

    #[bind_to(notes.visible)]
    fn fallible(&self) -> Result<bool, String> {
        Ok(true)
    }

    #[bind_to(send.visible)]
    fn parameter(&self, flag: bool) -> bool {
        flag
    }

    #[on_change(name)]
    #[on_change(self.nam)]
    fn no_field(&self) {}

    #[on_change(self.count)]
    fn no_state(&self) {}

    #[on_change(self.name)]
    fn another_type(&self, _: u32) {}

    #[on_click(send, busy = name)]
    fn not_async(&self) {}

    #[on_click(send, busy = sending)]
    async fn no_such_flag(&self) {}

    #[on_click(send, busy = name)]
    async fn no_flag(&self) {}
}

#[derive(BindView)]
#[layout("files/order.ui")]
struct Sorted {
    #[bind_state("view.reversed".state)]
    is_reversed: State<bool>,
}

#[handlers]
impl Sorted {
    #[on_action("view.reversed")]
    fn no_state(&self) {}
}

fn main() {}
