//! Time runs until it reaches the duration, which a slider can change at any moment.

use bind_core::prelude::*;
use gtk::{glib, prelude::*};
use std::time::{Duration, Instant};

#[bind_all("src/bin/seven_guis/timer.ui")]
pub struct Timer {
    elapsed: State<f64>,
}

#[handlers]
impl Timer {
    #[on_bind]
    async fn run(&self) {
        loop {
            let last = Instant::now();
            glib::timeout_future(Duration::from_millis(100)).await;
            let left = (self.duration.value() - self.elapsed.get()).max(0.0);
            let step = left.min(last.elapsed().as_secs_f64());
            self.elapsed.update(|elapsed| *elapsed += step);
        }
    }

    #[on_click(reset)]
    fn reset(&self) {
        self.elapsed.set(0.0);
    }

    #[bind_to(gauge.fraction)]
    fn fraction(&self) -> f64 {
        (self.elapsed.get() / self.duration.value()).min(1.0)
    }

    #[bind_to(seconds.label)]
    fn seconds(&self) -> String {
        format!("{:.1} s", self.elapsed.get())
    }
}
