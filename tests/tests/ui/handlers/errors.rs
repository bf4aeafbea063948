use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on_click(submit)]
    fn send(&self) -> std::io::Result<()> {
        Ok(())
    }

    #[on_error]
    fn failed(&self, _error: gtk::glib::Error) {}

    #[on_error]
    fn failed_too(&self, _error: &str) {}

    #[on_error]
    fn takes_nothing(&self) {}
}

fn main() {}
