use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

#[handlers]
impl Form {
    #[on_click(submit)]
    fn nothing() {}

    #[on_click(submit)]
    fn no_self(_button: &gtk::Button) {}

    #[on_click(submit)]
    fn mutable(&mut self) {}

    #[on_click(submit)]
    fn by_value(self) {}

    #[on_click(submit)]
    unsafe fn unchecked(&self) {}

    #[on_click(submit)]
    const LIMIT: u32 = 3;

    #[on_click(submit)]
    fn generic<W: gtk::prelude::IsA<gtk::Widget>>(&self, _button: &W) {}

    #[on_bind]
    async fn holds_the_view(_view: &View<Self>) {}
}

fn main() {}
