//! The `GtkBuildable` interface. Its table of functions is public, though its wrappers are not.

use gtk::glib::{self, object::Interface, translate::*};
use gtk::{ffi, prelude::*};

use super::arguments::Arguments;

pub struct Buildable<'a> {
    object: &'a glib::Object,
    functions: ffi::GtkBuildableIface,
}

fn functions_of(class: &glib::Class<glib::Object>) -> Option<ffi::GtkBuildableIface> {
    Some(*Interface::<gtk::Buildable>::from_class(class)?.as_ref())
}

impl<'a> Buildable<'a> {
    pub fn of(object: &'a glib::Object) -> Option<Self> {
        let functions = functions_of(object.object_class())?;
        Some(Self { object, functions })
    }

    /// Whether a class is GTK's or libadwaita's, or takes children and properties as one of those.
    pub fn is_as_in_gtk(class: glib::Type) -> bool {
        let addresses = |class| {
            let it = functions_of(&*glib::Class::from_type(class)?)?;
            Some([
                it.add_child.map(|it| it as usize),
                it.get_internal_child.map(|it| it as usize),
                it.set_buildable_property.map(|it| it as usize),
            ])
        };
        let is_gtks = |it: &glib::Type| matches!(it.name().get(..3), Some("Gtk" | "Adw"));
        let nearest = std::iter::successors(Some(class), |it| it.parent()).find(is_gtks);
        nearest == Some(class) || nearest.and_then(addresses) == addresses(class)
    }

    fn as_ptr(&self) -> *mut ffi::GtkBuildable {
        self.object.as_ptr().cast()
    }

    /// Gives the id that `buildable_id()` shows. Returns false if the class keeps none.
    pub fn set_id(&self, id: &str) -> bool {
        let Some(set_id) = self.functions.set_id else {
            return false;
        };
        // SAFETY: the function is that of this object's class, and borrows its arguments.
        id.run_with_gstr(|id| unsafe { set_id(self.as_ptr(), id.as_ptr()) });
        true
    }

    /// Returns false if the class takes no children.
    pub fn add_child(
        &self,
        builder: &gtk::Builder,
        child: &glib::Object,
        type_: Option<&str>,
    ) -> bool {
        let Some(add_child) = self.functions.add_child else {
            return false;
        };
        // SAFETY: as in `set_id`.
        unsafe {
            add_child(
                self.as_ptr(),
                builder.as_ptr(),
                child.as_ptr(),
                type_.to_glib_none().0,
            )
        };
        true
    }

    pub fn internal_child(&self, builder: &gtk::Builder, name: &str) -> Option<glib::Object> {
        let get = self.functions.get_internal_child?;
        // SAFETY: as in `set_id`. The result is null or borrowed.
        unsafe { from_glib_none(get(self.as_ptr(), builder.as_ptr(), name.to_glib_none().0)) }
    }

    /// Returns false if the class leaves the properties of a layout to GObject.
    pub fn set(&self, arguments: &Arguments, builder: impl FnOnce() -> gtk::Builder) -> bool {
        let Some(set_property) = self.functions.set_buildable_property else {
            return false;
        };
        let builder = builder();
        for (&name, value) in arguments.names.iter().zip(&arguments.values) {
            // SAFETY: as in `set_id`.
            unsafe {
                set_property(
                    self.as_ptr(),
                    builder.as_ptr(),
                    name.as_ptr(),
                    value.as_ptr(),
                )
            };
        }
        true
    }

    /// Calls `parser_finished`, unless that is the empty one that all widgets inherit in GTK 4.8.
    pub fn end<'b>(&self, builder: impl FnOnce() -> &'b gtk::Builder) {
        thread_local!(static OF_WIDGETS: Option<usize> = glib::Class::from_type(gtk::Widget::static_type())
            .and_then(|class| Some(functions_of(&class)?.parser_finished? as usize)));
        let own = self.functions.parser_finished;
        if let Some(parser_finished) =
            own.filter(|&it| OF_WIDGETS.with(|empty| *empty != Some(it as usize)))
        {
            // SAFETY: as in `set_id`.
            unsafe { parser_finished(self.as_ptr(), builder().as_ptr()) };
        }
    }
}
