#![allow(unused)]
include!("prelude.in");

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Other" parent="GtkBox"/></interface>"#)]
pub struct WrongName;
subclass!(A(WrongName));

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="B" parent="GtkWidget"/></interface>"#)]
pub struct WrongParent;
subclass!(B(WrongParent));

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="C" parent="GtkGrid"/></interface>"#)]
pub struct Forgetful;

#[glib::object_subclass]
impl ObjectSubclass for Forgetful {
    const NAME: &'static str = "C";
    type Type = C;
    type ParentType = gtk::Box;

    fn class_init(klass: &mut Self::Class) {
        // klass.bind_template();
        klass.set_css_name("forgetful");
    }
}
impl ObjectImpl for Forgetful {}
boxed!(C(Forgetful));

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="D" parent="Another"/></interface>"#)]
pub struct WrongOwnParent;

#[glib::object_subclass]
impl ObjectSubclass for WrongOwnParent {
    const NAME: &'static str = concat!("D");
    type Type = D;
    type ParentType = B;
}
unsafe impl<T: BoxImpl> IsSubclassable<T> for B {}
impl ObjectImpl for WrongOwnParent {}
boxed!(D(WrongOwnParent));
