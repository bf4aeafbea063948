//! A layout in Blueprint. With `blueprint-compiler` installed, run it by
//! `cargo run -p bind-examples --bin blueprint --features blueprint`.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

#[bind_all("ui/thermometer.blp")]
struct Thermometer;

#[handlers]
impl Thermometer {
    /// The layout names this method: `value-changed => $convert();`.
    #[handler]
    fn convert(&self, celsius: &gtk::SpinButton) {
        let degrees = celsius.value() * 1.8 + 32.0;
        self.fahrenheit.set_label(&format!("°C is {degrees:.0} °F"));
    }
}

fn main() -> glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Thermometer::inflate().root().present());
    app.run()
}

#[cfg(test)]
mod tests {
    use super::Thermometer;
    use bind_core::testing::{find, show, type_text};

    #[bind_core::test]
    fn water_boils_at_212() {
        let thermometer = Thermometer::inflate();
        let window = show(thermometer.root());

        type_text(&find::<gtk::SpinButton>(&window, "celsius"), "100\n");
        assert_eq!(thermometer.fahrenheit.label(), "°C is 212 °F");
    }
}
