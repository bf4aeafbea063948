use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[bind_view]
    status: gtk::Label,
}

// The one error is rustc's own: the struct and both methods still exist.
#[handlers]
impl Form {
    #[on_click(submit)]
    fn send(&self) {
        self.status.
    }

    fn clear(&self) {
        self.send();
    }
}

fn open() {
    Form::inflate().clear();
}

fn main() {}
