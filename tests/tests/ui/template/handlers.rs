#![allow(unused)]
include!("prelude.in");

use bind_core::prelude::*;

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
  <child><object class="GtkLabel" id="status"/></child>
</template></interface>"#)]
pub struct Imp;
subclass!(Panel(Imp));

#[handlers]
impl Imp {
    #[on_click(staus)]
    fn misspelt(&self) {}

    #[on_text_changed(status)]
    fn other_class(&self) {}

    #[on_click(status)]
    fn with_view(view: &View<Self>) {}

    #[handler]
    fn named(&self) {}
}

#[derive(Default, CompositeTemplate)]
#[template(resource = "/org/example/from.ui")]
pub struct Unseen;
subclass!(A(Unseen));

#[handlers]
impl Unseen {
    #[on_click(status)]
    fn clicked(&self) {}
}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><object class="GtkLabel" id="status"/></interface>"#)]
pub struct NoTemplate;
subclass!(B(NoTemplate));

#[handlers]
impl NoTemplate {
    #[on_click(status)]
    fn clicked(&self) {}
}
