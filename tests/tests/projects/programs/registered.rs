#![deny(warnings)]

mod plain;
mod widgets;

use gtk::{glib, prelude::*, subclass::prelude::*};

#[derive(Default, bind_core::CompositeTemplate)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
    <child><object class="Plain"/></child>
    <child><object class="Exported"/></child>
    <child><object class="Open"/></child>
    <child><object class="Hidden"/></child>
</template></interface>"#)]
pub struct Imp {}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &'static str = "Panel";
    type Type = Panel;
    type ParentType = gtk::Box;

    fn class_init(class: &mut Self::Class) {
        class.bind_template();
    }

    fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
        instance.init_template();
    }
}

impl ObjectImpl for Imp {}
impl WidgetImpl for Imp {}
impl BoxImpl for Imp {}

glib::wrapper! {
    pub struct Panel(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}

fn main() {
    gtk::init().unwrap();
    // Nothing outside `widgets` can name this one.
    widgets::init();
    let panel = glib::Object::new::<Panel>();
    let children = std::iter::successors(panel.first_child(), WidgetExt::next_sibling);
    println!("{}", Vec::from_iter(children.map(|it| it.type_().name())).join(" "));
}
