use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertcal</property>
    <child>
      <object class="GtkLabl" id="title"/>
    </child>
  </object>
</interface>"#)]
struct TwoMistakes {
    #[bind_view]
    title: gtk::Label,
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkLabel">
</interface>"#)]
struct NotWellFormed {
    #[bind_view]
    title: gtk::Label,
}

fn main() {
    // Nothing is known of the root, so nothing is held against it.
    NotWellFormed::inflate().root().set_label("");
}
