use bind_core::prelude::*;

mod gauge {
    use gtk::{glib, subclass::prelude::*};

    #[derive(Default)]
    pub struct Imp;

    #[glib::object_subclass]
    impl ObjectSubclass for Imp {
        const NAME: &'static str = "WindGauge";
        type Type = Gauge;
    }

    impl ObjectImpl for Imp {}

    glib::wrapper! {
        pub struct Gauge(ObjectSubclass<Imp>);
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkBox"><child><object class="RainGauge" id="rain"/></child></object>
</interface>"#)]
struct Unnamed {
    #[bind_view]
    rain: gtk::Widget,
}

#[derive(BindView)]
#[layout(types(gauge::Gauge), inline = r#"<interface>
  <object class="RainGauge"/>
  <object class="WindGauge"/>
  <object class="GtkBox"/>
</interface>"#)]
struct Ambiguous;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="RainGauge" id="rain"/><object class="GtkBox"/></interface>"#)]
struct OtherClass {
    #[bind_view]
    rain: gauge::Gauge,
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <template class="Page" parent="GtkBox">
    <property name="heading">Welcome</property>
    <signal name="finished" handler="finished"/>
  </template>
</interface>"#)]
struct TemplateWithOwnMembers;

#[handlers]
impl TemplateWithOwnMembers {
    #[handler]
    fn finished(&self) {}
}

use gtk::Grid;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="PanelGrid" id="grid"/></interface>"#)]
struct Namesake {
    #[bind_view]
    grid: Grid,
}

fn main() {}
