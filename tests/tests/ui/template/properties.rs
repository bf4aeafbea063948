#![allow(unused)]
include!("prelude.in");

use std::cell::{Cell, RefCell};

#[derive(Default, CompositeTemplate, glib::Properties)]
#[properties(wrapper_type = Panel)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
  <property name="spacng">6</property>
  <property name="level">11</property>
  <property name="is-busy">true</property>
  <signal name="notify::titel" handler="gtk_widget_queue_draw"/>
  <child><object class="GtkLabel">
    <property name="label" bind-source="Panel" bind-property="tilte"/>
    <binding name="tooltip-text"><lookup name="secret">Panel</lookup></binding>
  </object></child>
</template></interface>"#)]
pub struct Imp {
    #[property(get, set)]
    title: RefCell<String>,
    #[property(get, set, maximum = 10)]
    level: Cell<u32>,
    #[property(get)]
    is_busy: Cell<bool>,
    #[property(set)]
    secret: RefCell<String>,
}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &'static str = "Panel";
    type Type = Panel;
    type ParentType = gtk::Box;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}

#[glib::derived_properties]
impl ObjectImpl for Imp {}
boxed!(Panel(Imp));

#[derive(bind_core::BindView)]
#[layout(types(Panel), inline = r#"<interface><object class="Panel">
  <property name="level">high</property>
  <property name="hexpand">surely</property>
  <property name="tile">Tea</property>
</object></interface>"#)]
struct Outer;
