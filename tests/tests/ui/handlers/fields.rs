use bind_core::prelude::*;
use gtk::gio;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[inject]
    settings: gio::Settings,
    count: u32,
}

#[handlers]
impl Form {
    #[on(self.setings, changed)]
    fn misspelt_field(&self) {}

    #[on(self.settings, chnaged)]
    fn misspelt_signal(&self) {}

    #[on(self.count, changed)]
    fn no_object(&self) {}
}

fn main() {}
