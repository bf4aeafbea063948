use bind_core::prelude::*;
use gtk::gio;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[inject]
    settings: gio::Settings,
    count: u32,
    pair: (u8, u8),
}

#[handlers]
impl Form {
    #[on(self.setings, changed)]
    fn misspelt_field(&self) {}

    #[on(self.settings, chnaged)]
    fn misspelt_signal(&self) {}

    #[on(self.count, changed)]
    fn no_object(&self) {}

    #[on(self.pair.1, changed)]
    fn no_object_inside(&self) {}

    #[on(self.settings.inner_most, changed)]
    fn no_such_inner_field(&self) {}

    #[on(self.settings.backend(), changed)]
    fn result_of_a_method(&self) {}
}

fn main() {}
