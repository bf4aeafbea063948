use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on_click(sumbit)]
    fn misspelt(&self) {}

    #[on_checked_changed(remember, remember)]
    fn twice_in_a_list(&self) {}

    #[on_click(submit)]
    #[on_click(submit)]
    fn twice_on_a_method(&self) {}

    #[on_text_changed(submit)]
    fn wrong_widget(&self) {}

    #[on_checked_changed]
    fn wrong_root(&self) {}

    #[on_click(range)]
    fn no_widget(&self) {}

    #[cfg(false)]
    #[on_click(compiled_out)]
    fn excused(&self) {}

    #[on_click(absent, optional)]
    fn also_excused(&self) {}
}

fn main() {}
