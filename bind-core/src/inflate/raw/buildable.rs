//! The `GtkBuildable` interface. Its table of functions is public, though its wrappers are not.

use std::ffi::c_char;
use std::ptr;
use std::sync::LazyLock;

use gtk::glib::{self, Quark, gobject_ffi, translate::*};
use gtk::{ffi, prelude::*};

use crate::inflate::reader::Word;

pub struct Buildable<'a> {
    object: &'a glib::Object,
    functions: &'a ffi::GtkBuildableIface,
}

fn functions_of(class: &glib::Class<glib::Object>) -> Option<&ffi::GtkBuildableIface> {
    // SAFETY: the result is null or the class's own table for this interface.
    unsafe {
        let class = ptr::from_ref(class).cast_mut().cast();
        gobject_ffi::g_type_interface_peek(class, ffi::gtk_buildable_get_type())
            .cast::<ffi::GtkBuildableIface>()
            .as_ref()
    }
}

fn functions_of_widgets() -> &'static ffi::GtkBuildableIface {
    thread_local! {
        static FUNCTIONS: &'static ffi::GtkBuildableIface = glib::Class::from_type(gtk::Widget::static_type())
            .and_then(|class| functions_of(Box::leak(Box::new(class))))
            .expect("widgets are buildable");
    }
    FUNCTIONS.with(|&functions| functions)
}

impl<'a> Buildable<'a> {
    pub fn of(object: &'a glib::Object) -> Option<Self> {
        let functions = functions_of(object.object_class())?;
        Some(Self { object, functions })
    }

    fn as_ptr(&self) -> *mut ffi::GtkBuildable {
        self.object.as_ptr().cast()
    }

    /// Returns false if the class takes no children.
    pub fn add_child(
        &self,
        builder: &gtk::Builder,
        child: &glib::Object,
        type_: Option<Word>,
    ) -> bool {
        let Some(add_child) = self.functions.add_child else {
            return false;
        };
        let type_ = type_.map_or(ptr::null(), glib::GStr::as_ptr);
        // SAFETY: the function is that of this object's class, and borrows its arguments.
        unsafe { add_child(self.as_ptr(), builder.as_ptr(), child.as_ptr(), type_) };
        true
    }

    pub fn internal_child(&self, builder: &gtk::Builder, name: Word) -> Option<glib::Object> {
        let internal_child = self.functions.get_internal_child?;
        // SAFETY: as in `add_child`. The result is null or borrowed.
        unsafe {
            from_glib_none(internal_child(
                self.as_ptr(),
                builder.as_ptr(),
                name.as_ptr(),
            ))
        }
    }

    /// Whether the class has its own way to set the properties of a layout.
    pub fn sets_properties(&self) -> bool {
        self.functions.set_buildable_property.is_some()
    }

    /// Returns false if the class leaves this to GObject.
    ///
    /// # Safety
    ///
    /// The names are live C strings, and the values are initialised.
    pub(super) unsafe fn set_properties(
        &self,
        builder: &gtk::Builder,
        names: &[*const c_char],
        values: &[gobject_ffi::GValue],
    ) -> bool {
        let Some(set_property) = self.functions.set_buildable_property else {
            return false;
        };
        for (&name, value) in names.iter().zip(values) {
            // SAFETY: as in `add_child`.
            unsafe { set_property(self.as_ptr(), builder.as_ptr(), name, value) };
        }
        true
    }

    /// Whether `parser_finished` does anything. In GTK 4.8 all widgets inherit an empty one.
    pub fn awaits_end(&self) -> bool {
        let address = |it: &ffi::GtkBuildableIface| it.parser_finished.map(|it| it as usize);
        address(self.functions).is_some_and(|own| Some(own) != address(functions_of_widgets()))
    }

    pub fn parser_finished(&self, builder: &gtk::Builder) {
        if let Some(parser_finished) = self.functions.parser_finished {
            // SAFETY: as in `add_child`.
            unsafe { parser_finished(self.as_ptr(), builder.as_ptr()) };
        }
    }
}

/// Whether an object's class takes children and properties just as its nearest ancestor in GTK or
/// libadwaita does.
pub fn inherits_from_gtk(object: &glib::Object) -> bool {
    let addresses = |it: &ffi::GtkBuildableIface| {
        [
            it.add_child.map(|it| it as usize),
            it.get_internal_child.map(|it| it as usize),
            it.set_buildable_property.map(|it| it as usize),
        ]
    };
    let mut ancestors = std::iter::successors(object.type_().parent(), |it| it.parent());
    let ancestor =
        ancestors.find(|it| it.name().starts_with("Gtk") || it.name().starts_with("Adw"));
    let inherited =
        ancestor.and_then(|it| functions_of(&*glib::Class::from_type(it)?).map(addresses));
    inherited == functions_of(object.object_class()).map(addresses)
}

/// Gives an object the id that `buildable_id()` and the inspector show.
pub fn set_id(object: &glib::Object, id: Word) {
    static WIDGET_KEY: LazyLock<Quark> = LazyLock::new(|| Quark::from_str("gtk-builder-set-id"));
    static OTHER_KEY: LazyLock<Quark> = LazyLock::new(|| Quark::from_str("gtk-builder-id"));
    // Both of GTK's own ways keep a copy under a key. A static id needs no copy.
    let key = match Buildable::of(object).and_then(|it| it.functions.set_id) {
        None => *OTHER_KEY,
        Some(own)
            if functions_of_widgets()
                .set_id
                .is_some_and(|it| ptr::fn_addr_eq(it, own)) =>
        {
            *WIDGET_KEY
        }
        // SAFETY: the function is that of this object's class, and borrows its arguments.
        Some(own) => return unsafe { own(object.as_ptr().cast(), id.as_ptr()) },
    };
    // SAFETY: GTK only reads through this pointer, and the id is static.
    unsafe {
        gobject_ffi::g_object_set_qdata(
            object.as_ptr(),
            key.into_glib(),
            id.as_ptr().cast_mut().cast(),
        )
    }
}
