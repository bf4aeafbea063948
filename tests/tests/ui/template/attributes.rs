#![allow(unused)]
include!("prelude.in");

#[derive(CompositeTemplate)]
enum NoStruct {}

#[derive(Default, CompositeTemplate)]
pub struct NoAttribute;
subclass!(A(NoAttribute));

#[derive(Default, CompositeTemplate)]
#[template("window.ui")]
pub struct NoKey;
subclass!(B(NoKey));

#[derive(Default, CompositeTemplate)]
#[template(fle = "window.ui")]
pub struct Misspelt;
subclass!(C(Misspelt));

#[derive(Default, CompositeTemplate)]
#[template(file = "window.ui", resource = "/org/example/window.ui")]
pub struct Both;
subclass!(D(Both));

#[derive(Default, CompositeTemplate)]
#[template(file = "ui/absent.blp")]
pub struct Absent;
subclass!(E(Absent));

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="F" parent="GtkBox"></interface>"#)]
pub struct Malformed {
    #[template_child]
    label: TemplateChild<gtk::Label>,
}
subclass!(F(Malformed));

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="G" parent="GtkBox"/></interface>"#, allow(ignord))]
#[template(file = "again.ui")]
pub struct Children {
    forgotten: TemplateChild<gtk::Label>,
    #[template_child("label")]
    no_key: TemplateChild<gtk::Label>,
    #[template_child(name = "label")]
    wrong_key: TemplateChild<gtk::Label>,
    #[template_child(id = "one", id = "two")]
    twice: TemplateChild<gtk::Label>,
    #[template_child]
    plain: gtk::Label,
}
subclass!(G(Children));

#[derive(Default, CompositeTemplate)]
#[template(file = "window.ui", types(Dial))]
pub struct WithTypes;
subclass!(Typed(WithTypes));
