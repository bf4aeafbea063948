use bind_core::prelude::*;
use gtk::prelude::*;

#[bind_all("ui/hello.ui")]
struct Hello;

#[handlers]
impl Hello {
    #[bind_to(greeting.label)] // runs again whenever the entry changes
    fn greeting(&self) -> String {
        format!("Hello, {}!", self.name.text())
    }

    #[on_click(reset)]
    fn reset(&self) {
        self.name.set_text("world");
    }
}

fn main() -> gtk::glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Hello::inflate().root().present());
    app.run()
}
