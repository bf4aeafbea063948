use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on]
    fn no_signal(&self) {}

    #[on(remember, notify::active)]
    fn unquoted(&self) {}

    #[on_action]
    fn no_name(&self) {}

    #[on_bind(submit)]
    fn with_id(&self) {}

    #[on_click(optional)]
    fn only_optional(&self) {}

    #[on_click(submit, debounce = 300)]
    fn unknown_option(&self) {}

    #[on_click(submit, debounce_ms = 1, debounce_ms = 2)]
    fn option_twice(&self) {}

    #[on_click(submit, overlap = skip)]
    async fn unknown_overlap(&self) {}

    #[on_click(submit, overlap = ignore)]
    fn overlap_without_async(&self) {}
}

fn main() {}
