use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkWindow" id="main"/>
  <object class="GtkAboutDialog" id="about"/>
</interface>"#)]
struct Several;

#[derive(BindView)]
#[layout(inline = r#"<interface><menu id="menu"/></interface>"#)]
struct NoWidget;

#[derive(BindView)]
#[layout("files/form.ui", root = windw)]
struct Misspelt;

#[derive(BindView)]
#[layout("files/form.ui", root = column)]
struct Inner;

#[derive(BindView)]
#[layout("files/form.ui", root = range)]
struct NotAWidget;

#[derive(BindView)]
#[layout(root = extra, inline = r#"<interface>
  <template class="Page" parent="GtkBox"/>
  <object class="GtkPopover" id="extra"/>
</interface>"#)]
struct BesideTemplate;

fn main() {}
