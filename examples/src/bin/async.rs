//! Handlers that wait for work on another thread, or on tokio, while the window goes on.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{gio, glib, prelude::*};
use std::error::Error;
use std::time::Duration;
use tokio::runtime::{Handle, Runtime};

#[bind_all("ui/async.ui")]
struct Jobs {
    #[inject]
    tokio: Handle,
}

#[handlers]
impl Jobs {
    /// `ignore` drops the clicks that come while this is still counting.
    #[on_click(count, overlap = ignore)]
    async fn count_on_a_thread(&self) -> Result<(), Box<dyn Error>> {
        let limit: u32 = self.limit.text().parse()?;
        self.status.set_label("Counting…");
        let primes = gio::spawn_blocking(move || (2..limit).filter(|&n| is_prime(n)).count());
        let primes = primes.await.map_err(|_| "the thread panicked")?;
        self.status
            .set_label(&format!("{primes} primes below {limit}"));
        Ok(())
    }

    /// `restart` abandons the earlier call, as closing the window does.
    #[on_click(wait, overlap = restart)]
    async fn wait_on_tokio(&self) -> Result<(), Box<dyn Error>> {
        self.status.set_label("Waiting…");
        // A handler runs on GTK's thread, so what needs tokio's timers or sockets is spawned there.
        let timer = async { tokio::time::sleep(Duration::from_secs(1)).await };
        self.tokio.spawn(timer).await?;
        self.status.set_label("A second has passed");
        Ok(())
    }

    #[on_error]
    fn show_error(&self, error: &str) {
        self.status.set_label(error);
    }
}

fn is_prime(number: u32) -> bool {
    (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

fn main() -> std::io::Result<glib::ExitCode> {
    let runtime = Runtime::new()?;
    let tokio = runtime.handle().clone();
    let app = gtk::Application::default();
    app.connect_activate(move |_| Jobs::inflate(tokio.clone()).root().present());
    Ok(app.run())
}

#[cfg(test)]
mod tests {
    use super::{Jobs, Runtime};
    use bind_core::testing::{click, find_label, show, type_text, wait_until};

    #[bind_core::test]
    fn results_and_errors_come_back_to_the_window() {
        let runtime = Runtime::new().unwrap();
        let jobs = Jobs::inflate(runtime.handle().clone());
        let window = show(jobs.root());

        for (limit, status) in [
            ("1000", "168 primes below 1000"),
            ("many", "invalid digit found in string"),
        ] {
            type_text(&jobs.limit, limit);
            click(&find_label(&window, "Count Primes"));
            wait_until(|| jobs.status.label() == status);
        }

        click(&find_label(&window, "Wait a Second"));
        wait_until(|| jobs.status.label() == "A second has passed");
    }
}
