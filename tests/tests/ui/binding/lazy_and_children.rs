use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui", lazy(details, detials))]
struct Form {
    #[bind_view]
    small_print: gtk::Label,
    #[bind_view]
    window: Lazy<gtk::Window>,
    #[bind_child(status)]
    #[inject]
    in_a_label: View<Footer>,
    #[bind_child(details)]
    in_a_lazy_part: View<Footer>,
    #[bind_child(column)]
    not_a_view: gtk::Label,
    #[bind_child(column)]
    needs_a_value: View<Footer>,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Footer {
    #[inject]
    year: u32,
}

fn main() {}
