//! Ordinary gtk4-rs code, in which only the first `use` has changed.

use bind_core::{CompositeTemplate, template_callbacks};
use gtk::{glib, prelude::*, subclass::prelude::*};
use std::cell::Cell;

mod imp {
    #[allow(clippy::wildcard_imports)]
    use super::*;

    #[derive(Default, CompositeTemplate, glib::Properties)]
    #[properties(wrapper_type = super::Counter)]
    #[template(file = "counter.ui")]
    pub struct Counter {
        #[property(get, set)]
        count: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Counter {
        const NAME: &'static str = "ExampleCounter";
        type Type = super::Counter;
        type ParentType = gtk::Box;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
            klass.bind_template_callbacks();
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    #[template_callbacks]
    impl Counter {
        #[template_callback]
        fn add_one(&self) {
            self.obj().set_count(self.count.get() + 1);
        }

        #[template_callback(function)]
        fn cups(count: u32) -> String {
            match count {
                1 => "1 cup".into(),
                _ => format!("{count} cups"),
            }
        }
    }

    #[glib::derived_properties]
    impl ObjectImpl for Counter {}
    impl WidgetImpl for Counter {}
    impl BoxImpl for Counter {}
}

glib::wrapper! {
    pub struct Counter(ObjectSubclass<imp::Counter>)
        @extends gtk::Box, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Orientable;
}
