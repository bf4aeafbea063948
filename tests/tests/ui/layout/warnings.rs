#![deny(deprecated)]
use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkBox"><property name="spacing">6px</property></object>
</interface>"#)]
struct Warned;

#[derive(BindView)]
#[layout(allow(trailing_text), inline = r#"<interface>
  <object class="GtkBox"><property name="spacing">6px</property></object>
</interface>"#)]
struct Silenced;

fn main() {}
