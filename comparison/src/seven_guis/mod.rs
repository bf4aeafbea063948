//! The first four tasks of 7GUIs in Relm4. Ours are in `examples`, and so are the tests of both.

mod counter;
mod flight;
#[path = "../../../examples/src/bin/seven_guis/formats.rs"]
mod formats;
mod temperature;
#[cfg(test)]
#[path = "../../../examples/src/bin/seven_guis/tests.rs"]
mod tests;
mod timer;

use relm4::prelude::*;

/// A new window for each task.
pub fn windows() -> [gtk::Window; 4] {
    [
        launch::<counter::Counter>(),
        launch::<temperature::Converter>(),
        launch::<flight::Booker>(),
        launch::<timer::Timer>(),
    ]
}

fn launch<C: Component<Init = (), Root = gtk::Window>>() -> gtk::Window {
    let mut controller = C::builder().launch(()).detach();
    controller.detach_runtime();
    controller.widget().clone()
}
