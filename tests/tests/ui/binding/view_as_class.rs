use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct AmountRow;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox">
  <child><object class="AmountRow" id="amount"/></child>
</object></interface>"#)]
struct InAField {
    #[bind_view]
    amount: AmountRow,
}

#[derive(BindView)]
#[layout(types(AmountRow), inline = r#"<interface><object class="GtkBox">
  <child><object class="AmountRow"/></child>
</object></interface>"#)]
struct InTypes;

#[derive(BindView)]
#[layout("files/form.ui")]
struct AsAHandle {
    #[bind_view]
    column: View<AmountRow>,
}

fn main() {}
