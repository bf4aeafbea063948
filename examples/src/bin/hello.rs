use bind_core::prelude::*;
use gtk::prelude::*;

#[derive(BindView)]
#[layout("ui/hello.ui")]
struct Hello {
    #[bind_view]
    name: gtk::Entry,
    #[bind_view]
    greeting: gtk::Label,
}

#[handlers]
impl Hello {
    #[on_click(greet)]
    fn greet(&self) {
        let name = self.name.text();
        self.greeting.set_label(&format!("Hello, {name}!"));
    }
}

fn main() -> gtk::glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Hello::inflate().root().present());
    app.run()
}
