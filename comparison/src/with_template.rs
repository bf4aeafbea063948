use gtk::{glib, prelude::*, subclass::prelude::*};
use std::cell::Cell;

mod imp {
    use super::*;

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../ui/row.ui")]
    pub struct TaskRow {
        #[template_child]
        pub title: TemplateChild<gtk::Label>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TaskRow {
        const NAME: &str = "TaskRow";
        type Type = super::TaskRow;
        type ParentType = gtk::ListBoxRow;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
            klass.bind_template_callbacks();
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    impl ObjectImpl for TaskRow {}
    impl WidgetImpl for TaskRow {}
    impl ListBoxRowImpl for TaskRow {}

    #[gtk::template_callbacks]
    impl TaskRow {
        #[template_callback]
        fn finish(&self) {
            if let Some(window) = self.obj().root().and_downcast::<super::TaskWindow>() {
                window.imp().finish(&self.obj());
            }
        }
    }

    #[derive(Default, gtk::CompositeTemplate)]
    #[template(file = "../ui/window.ui")]
    pub struct TaskWindow {
        #[template_child]
        title: TemplateChild<gtk::Entry>,
        #[template_child]
        add: TemplateChild<gtk::Button>,
        #[template_child]
        tasks: TemplateChild<gtk::ListBox>,
        #[template_child]
        status: TemplateChild<gtk::Label>,
        finished: Cell<u32>,
    }

    #[glib::object_subclass]
    impl ObjectSubclass for TaskWindow {
        const NAME: &str = "TaskWindow";
        type Type = super::TaskWindow;
        type ParentType = gtk::Window;

        fn class_init(klass: &mut Self::Class) {
            klass.bind_template();
            klass.bind_template_callbacks();
        }

        fn instance_init(obj: &glib::subclass::InitializingObject<Self>) {
            obj.init_template();
        }
    }

    impl ObjectImpl for TaskWindow {}
    impl WidgetImpl for TaskWindow {}
    impl WindowImpl for TaskWindow {}

    #[gtk::template_callbacks]
    impl TaskWindow {
        #[template_callback]
        fn check_title(&self) {
            self.add.set_sensitive(!self.title.text().trim().is_empty());
        }

        #[template_callback]
        fn add_task(&self) {
            if self.add.is_sensitive() {
                let row: super::TaskRow = glib::Object::new();
                row.imp().title.set_label(self.title.text().trim());
                self.tasks.append(&row);
                self.title.set_text("");
            }
        }

        fn finish(&self, row: &super::TaskRow) {
            self.tasks.remove(row);
            self.finished.update(|count| count + 1);
            let finished = self.finished.get();
            self.status.set_label(&format!("{finished} done"));
        }
    }
}

glib::wrapper! {
    pub struct TaskRow(ObjectSubclass<imp::TaskRow>)
        @extends gtk::ListBoxRow, gtk::Widget,
        @implements gtk::Actionable, gtk::Buildable, gtk::ConstraintTarget;
}

glib::wrapper! {
    pub struct TaskWindow(ObjectSubclass<imp::TaskWindow>)
        @extends gtk::Window, gtk::Widget,
        @implements gtk::Buildable, gtk::ConstraintTarget, gtk::Native, gtk::Root, gtk::ShortcutManager;
}

pub fn open() -> gtk::Window {
    let window: TaskWindow = glib::Object::new();
    window.present();
    window.upcast()
}
