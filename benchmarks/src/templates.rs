//! Widget subclasses that differ only in whose `CompositeTemplate` they derive.

/// Declares a module with a `build()`. Both contenders read one layout, and so ask for one class
/// name. The first to be used gets it, which only gtk4-rs's needs.
macro_rules! template {
    ($module:ident, $macros:ident, $name:literal, $file:literal, $button:ident, $($field:ident: $class:ident),*) => {
        mod $module {
            use gtk::{glib, prelude::*, subclass::prelude::*};

            pub fn build() -> gtk::Widget {
                glib::Object::new::<Subclass>().upcast()
            }

            glib::wrapper! {
                pub struct Subclass(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
                    @implements gtk::Buildable, gtk::ConstraintTarget;
            }

            #[derive(Default, $macros::CompositeTemplate)]
            #[template(file = $file)]
            pub struct Imp {
                $(#[template_child] $field: TemplateChild<gtk::$class>,)*
                #[template_child]
                $button: TemplateChild<gtk::Button>,
            }

            #[glib::object_subclass]
            impl ObjectSubclass for Imp {
                const NAME: &'static str = $name;
                const ALLOW_NAME_CONFLICT: bool = true;
                type Type = Subclass;
                type ParentType = gtk::Box;

                fn class_init(class: &mut Self::Class) {
                    class.bind_template();
                }

                fn instance_init(instance: &glib::subclass::InitializingObject<Self>) {
                    instance.init_template();
                }
            }

            impl ObjectImpl for Imp {
                fn constructed(&self) {
                    self.parent_constructed();
                    let weak = self.downgrade();
                    self.$button.connect_clicked(move |_| {
                        if let Some(imp) = weak.upgrade() {
                            $(imp.$field.set_sensitive(false);)*
                        }
                    });
                }
            }

            impl WidgetImpl for Imp {}
            impl BoxImpl for Imp {}
        }
    };
}
pub(crate) use template;

/// An instance of a subclass that has no template, for hand-written code to fill.
pub fn box_subclass(orientation: gtk::Orientation, spacing: i32) -> gtk::Box {
    use gtk::{glib, prelude::*, subclass::prelude::*};

    #[derive(Default)]
    pub struct Imp;

    #[glib::object_subclass]
    impl ObjectSubclass for Imp {
        const NAME: &'static str = "BenchSubclass";
        type Type = Subclass;
        type ParentType = gtk::Box;
    }
    impl ObjectImpl for Imp {}
    impl WidgetImpl for Imp {}
    impl BoxImpl for Imp {}

    glib::wrapper! {
        pub struct Subclass(ObjectSubclass<Imp>) @extends gtk::Box, gtk::Widget,
            @implements gtk::Buildable, gtk::ConstraintTarget;
    }

    let root: gtk::Box = glib::Object::new::<Subclass>().upcast();
    root.set_orientation(orientation);
    root.set_spacing(spacing);
    root
}
