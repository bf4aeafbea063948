#![allow(unused)]
include!("prelude.in");

use gtk::Switch;

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
  <child><object class="GtkLabel" id="greeting"/></child>
  <child><object class="Dial" id="dial"/></child>
</template></interface>"#)]
pub struct Imp {
    #[template_child]
    greting: TemplateChild<gtk::Label>,
    #[template_child(id = "greeting")]
    by_path: TemplateChild<gtk::Button>,
    #[template_child(id = "greeting")]
    by_name: TemplateChild<Switch>,
    #[template_child(id = "dial")]
    of_gtk: TemplateChild<gtk::Label>,
    #[template_child(id = "dial")]
    of_the_application: TemplateChild<Panel>,
}
subclass!(Panel(Imp));

#[derive(Default)]
pub struct DialImp;

#[glib::object_subclass]
impl ObjectSubclass for DialImp {
    const NAME: &'static str = "Dial";
    type Type = Dial;
    type ParentType = gtk::Box;
}
impl ObjectImpl for DialImp {}
boxed!(Dial(DialImp));
