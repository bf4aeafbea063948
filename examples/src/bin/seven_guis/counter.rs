//! Each click adds one.

use bind_core::prelude::*;

#[bind_all("src/bin/seven_guis/counter.ui")]
pub struct Counter {
    count: State<u32>,
}

#[handlers]
impl Counter {
    #[on_click(add)]
    fn add(&self) {
        self.count.update(|count| *count += 1);
    }

    #[bind_to(total.label)]
    fn total(&self) -> String {
        self.count.get().to_string()
    }
}
