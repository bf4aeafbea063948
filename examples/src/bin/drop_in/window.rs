//! A subclass whose closures have become handlers.

use bind_core::{CompositeTemplate, prelude::*};
use gtk::{gio, glib, prelude::*, subclass::prelude::*};

use crate::counter::Counter;

mod imp {
    #[allow(clippy::wildcard_imports)]
    use super::*;

    #[derive(Default, CompositeTemplate)]
    #[template(file = "window.ui")]
    pub struct Window {
        #[template_child]
        name: TemplateChild<gtk::Entry>,
        #[template_child]
        counter: TemplateChild<Counter>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for Window {
        const NAME: &'static str = "ExampleWindow";
        type Type = super::Window;
        type ParentType = gtk::ApplicationWindow;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    #[handlers]
    impl Window {
        #[bind_to(summary.label)]
        fn summary(&self) -> String {
            format!("{} for {}", self.counter.count(), self.name.text())
        }

        #[on_action("win.reset", shortcut = "<Control>r")]
        fn reset(&self) {
            self.counter.set_count(1);
        }
    }

    impl ObjectImpl for Window {}
    impl WidgetImpl for Window {}
    impl WindowImpl for Window {}
    impl ApplicationWindowImpl for Window {}
}

glib::wrapper! {
    pub struct Window(ObjectSubclass<imp::Window>)
        @extends gtk::ApplicationWindow, gtk::Window, gtk::Widget,
        @implements gio::ActionGroup, gio::ActionMap, gtk::Buildable, gtk::ConstraintTarget,
            gtk::Native, gtk::Root, gtk::ShortcutManager;
}

impl Window {
    pub fn new(app: &gtk::Application) -> Self {
        glib::Object::builder().property("application", app).build()
    }
}
