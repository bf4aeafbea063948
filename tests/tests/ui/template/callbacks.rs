#![allow(unused)]
include!("prelude.in");

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
  <child><object class="GtkButton">
    <signal name="clicked" handler="not_swapped"/>
    <signal name="clicked" handler="swapped" swapped="true"/>
    <signal name="clicked" handler="other_class" swapped="true"/>
    <signal name="clicked" handler="too_many" swapped="true"/>
    <signal name="clicked" handler="answers" swapped="true"/>
    <signal name="clicked" handler="on_wrapper" object="switch"/>
    <signal name="clicked" handler="shared_clear"/>
    <signal name="clicked" handler="sav"/>
    <signal name="realize" handler="sav"/>
  </object></child>
  <child><object class="GtkSwitch" id="switch">
    <signal name="state-set" handler="no_answer" swapped="true"/>
    <signal name="state-set" handler="other_value" swapped="true"/>
  </object></child>
  <child><object class="Unseen"><signal name="turned" handler="unseen"/></object></child>
  <child><object class="GtkLabel">
    <binding name="label"><closure type="gchararray" function="other_result"/></binding>
    <binding name="visible"><closure type="gboolean" function="no_function"><lookup name="active">switch</lookup></closure></binding>
    <binding name="xalign"><closure type="gfloat" function="other_number"><lookup name="spacing">Panel</lookup></closure></binding>
  </object></child>
</template></interface>"#)]
pub struct Imp;

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &'static str = "Panel";
    type Type = Panel;
    type ParentType = gtk::Box;

    fn class_init(klass: &mut Self::Class) {
        klass.bind_template();
        klass.bind_template_callbacks();
        Shared::bind_template_callbacks_prefixed(klass, "shared_");
    }

    fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
        obj.init_template();
    }
}
impl ObjectImpl for Imp {}
boxed!(Panel(Imp));

#[template_callbacks]
impl Imp {
    #[template_callback]
    fn not_swapped(&self) {}

    #[template_callback]
    fn swapped(button: &gtk::Button) {}

    #[template_callback]
    fn other_class(&self, entry: &gtk::Entry) {}

    #[template_callback]
    fn too_many(&self, button: &gtk::Button, more: bool) {}

    #[template_callback]
    fn answers(&self) -> bool {
        true
    }

    #[template_callback]
    fn save() {}

    #[template_callback]
    fn no_answer(&self) {}

    #[template_callback]
    fn other_value(&self, state: &str) -> bool {
        true
    }

    #[template_callback]
    fn unseen(&self) {}

    #[template_callback]
    fn other_result(&self) -> u32 {
        1
    }

    #[template_callback]
    fn no_function(active: bool) -> bool {
        active
    }

    #[template_callback(function)]
    fn other_number(spacing: u32) -> f32 {
        0.0
    }
}

#[template_callbacks]
impl Panel {
    #[template_callback]
    fn on_wrapper(&self) {}
}

struct Shared;

#[template_callbacks]
impl Shared {
    #[template_callback]
    fn clear(entry: &gtk::Entry) {}
}
