use std::sync::OnceLock;

use gtk::{glib, glib::subclass::Signal, prelude::*, subclass::prelude::*};

#[derive(Default)]
pub struct Imp {}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &'static str = "Gauge";
    type Type = Gauge;
    type ParentType = gtk::Widget;
}

impl ObjectImpl for Imp {
    fn signals() -> &'static [Signal] {
        static SIGNALS: OnceLock<[Signal; 1]> = OnceLock::new();
        SIGNALS.get_or_init(|| {
            [Signal::builder("overflowed")
                .param_types([u32::static_type(), String::static_type()])
                .build()]
        })
    }
}

impl WidgetImpl for Imp {}

glib::wrapper! {
    pub struct Gauge(ObjectSubclass<Imp>) @extends gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget;
}
