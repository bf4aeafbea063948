#![allow(unused)]
include!("../template/prelude.in");

use std::cell::Cell;

use bind_core::prelude::*;

#[derive(Default, CompositeTemplate, glib::Properties)]
#[properties(wrapper_type = Card)]
#[template(string = r#"<interface><template class="Card" parent="GtkBox">
  <child><object class="GtkLabel" id="status"/></child>
</template></interface>"#)]
#[bind_setting(compact, status.visible)]
pub struct Imp {
    #[property(get, set)]
    count: Cell<u32>,
    plain: Cell<u32>,
    #[bind_state(status.lable)]
    name: State<String>,
}
subclass!(Card(Imp));

#[handlers]
impl Imp {
    #[bind_to(status.label)]
    fn sum(&self) -> String {
        (self.count.get() + self.plain.get()).to_string()
    }
}
