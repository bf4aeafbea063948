//! Shorter ways to write a subclass.

/// The wrapper of a widget, which from GTK 4.10 on has one more interface.
macro_rules! wrapper {
    ($name:ident($imp:ty) $(: $($class:ty),+)? $(; $($interface:ty),+)?) => {
        #[cfg(feature = "newest")]
        gtk::glib::wrapper! {
            pub struct $name(ObjectSubclass<$imp>) @extends $($($class,)+)? gtk::Widget,
                @implements $($($interface,)+)? gtk::Accessible, gtk::Buildable, gtk::ConstraintTarget;
        }
        #[cfg(not(feature = "newest"))]
        gtk::glib::wrapper! {
            pub struct $name(ObjectSubclass<$imp>) @extends $($($class,)+)? gtk::Widget,
                @implements $($($interface,)+)? gtk::Buildable, gtk::ConstraintTarget;
        }
    };
}

/// A box with a template, whose `ObjectSubclass` the derive cannot read in the source.
macro_rules! box_subclass {
    ($name:ident($imp:ident), |$class:ident| $class_init:expr, |$object:ident| $instance_init:expr) => {
        #[gtk::glib::object_subclass]
        impl ObjectSubclass for $imp {
            const NAME: &'static str = stringify!($name);
            type Type = $name;
            type ParentType = gtk::Box;

            fn class_init($class: &mut Self::Class) {
                $class_init;
            }

            fn instance_init($object: &gtk::glib::subclass::InitializingObject<Self>) {
                $instance_init;
            }
        }
        impl ObjectImpl for $imp {}
        impl WidgetImpl for $imp {}
        impl BoxImpl for $imp {}
        wrapper!($name($imp): gtk::Box);
    };
    ($name:ident($imp:ident)) => {
        box_subclass!($name($imp), |class| class.bind_template(), |object| object.init_template());
    };
}
