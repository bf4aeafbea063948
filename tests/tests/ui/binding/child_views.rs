use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Caption;

#[bind_all(inline = r#"<interface><object class="GtkPopover"/></interface>"#)]
struct Hint;

#[bind_all(inline = r#"<interface><object class="GtkBox" id="column">
  <child><object class="AdwPreferencesPage" id="page"/></child>
  <child><object class="GtkEntry" id="entry"/></child>
  <child><object class="GtkPaned" id="paned">
    <child><object class="GtkLabel"/></child>
  </object></child>
</object><object class="GtkAdjustment" id="range"/></interface>"#)]
struct Main {
    #[bind_child(page)]
    not_a_group: View<Caption>,
    #[bind_child(entry)]
    fits_any_widget: View<Hint>,
    #[bind_child(paned)]
    second: View<Caption>,
    #[bind_child(paned)]
    third: View<Caption>,
    #[bind_child(range)]
    not_in_a_widget: View<Caption>,
    #[bind_child(column)]
    by_name: View<Main>,
    #[bind_child(column)]
    as_self: View<Self>,
}

fn main() {}
