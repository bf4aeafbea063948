//! `lazy(…)` in a layout whose objects GtkBuilder makes.
// A layout's warnings are deprecations, and `allow(ignored)` must silence the one about `lazy`.
#![deny(deprecated)]

use bind_core::prelude::*;
use gtk::prelude::*;

use crate::support::run;

#[derive(BindView)]
#[layout(
    lazy(form),
    allow(ignored),
    inline = r#"<interface>
  <object class="GtkBox" id="form"><child><object class="GtkButton" id="choose"/></child></object>
  <object class="GtkFileFilter"><patterns><pattern>*.txt</pattern></patterns></object>
</interface>"#
)]
struct Chooser {
    #[bind_view]
    choose: Lazy<gtk::Button>,
}

#[handlers]
impl Chooser {
    #[on_click(choose)]
    fn choose(&self) {
        self.choose.set_label("Chosen");
    }
}

#[test]
fn a_layout_that_needs_gtk_builder_has_its_lazy_fields_at_once() {
    run(|| {
        let view = Chooser::inflate();
        view.choose.if_built().unwrap().emit_clicked();
        assert_eq!(view.choose.label().unwrap(), "Chosen");
    });
}
