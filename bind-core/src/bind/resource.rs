//! The types that `#[bind_resource]` gives an embedded file.

use std::{cell::RefCell, collections::HashMap};

use gtk::{gdk, glib, prelude::*};

use crate::base::LOG_DOMAIN;

thread_local! {
    /// By the address of the file's bytes, so that a thousand rows share one texture.
    static LOADED: RefCell<HashMap<*const u8, glib::Object>> = RefCell::default();
}

fn load_once<T: IsA<glib::Object>>(file: &'static [u8], load: impl FnOnce() -> T) -> T {
    let loaded = LOADED.with_borrow(|loaded| loaded.get(&file.as_ptr()).cloned());
    loaded.and_downcast().unwrap_or_else(|| {
        let object = load();
        LOADED.with_borrow_mut(|loaded| loaded.insert(file.as_ptr(), object.clone().upcast()));
        object
    })
}

pub fn text(file: &'static str) -> &'static str {
    file.strip_prefix('\u{feff}').unwrap_or(file)
}

/// The style sheet, which applies to the whole display from now on.
pub fn css(path: &'static str, file: &'static str) -> gtk::CssProvider {
    load_once(file.as_bytes(), || {
        let provider = gtk::CssProvider::new();
        provider.connect_parsing_error(move |_, section, error| log_mistake(path, section, error));
        #[allow(deprecated, reason = "its successor needs GTK 4.12")]
        provider.load_from_data(text(file));
        if let Some(display) = gdk::Display::default() {
            let priority = gtk::STYLE_PROVIDER_PRIORITY_APPLICATION;
            gtk::style_context_add_provider_for_display(&display, &provider, priority);
        }
        provider
    })
}

/// GTK's own warning would call the file `<data>`.
fn log_mistake(path: &str, section: &gtk::CssSection, error: &glib::Error) {
    let is_warning = error.domain().as_str() == "gtk-css-parser-warning-quark";
    // GTK too keeps quiet about what is only deprecated.
    if is_warning && error.code() == gtk::ffi::GTK_CSS_PARSER_WARNING_DEPRECATED {
        return;
    }
    let imported = section.file().map(|it| it.uri());
    let (path, start) = (
        imported.as_deref().unwrap_or(path),
        section.start_location(),
    );
    let (line, column) = (start.lines() + 1, start.line_chars() + 1);
    glib::g_warning!(LOG_DOMAIN, "{path}:{line}:{column}: {error}");
}

/// The image. If this machine cannot decode it: a critical, and one transparent pixel.
pub fn texture(path: &str, file: &'static [u8]) -> gdk::Texture {
    load_once(file, || {
        decode(&glib::Bytes::from_static(file)).unwrap_or_else(|error| {
            glib::g_critical!(LOG_DOMAIN, "{path}: {error}");
            let pixel = glib::Bytes::from_static(&[0; 4]);
            gdk::MemoryTexture::new(1, 1, gdk::MemoryFormat::R8g8b8a8, &pixel, 4).upcast()
        })
    })
}

#[allow(
    unsafe_code,
    reason = "gtk4 hides this function of GTK 4.6 behind a version feature"
)]
fn decode(bytes: &glib::Bytes) -> Result<gdk::Texture, glib::Error> {
    use glib::translate::{ToGlibPtr, from_glib_full};

    unsafe extern "C" {
        fn gdk_texture_new_from_bytes(
            bytes: *mut glib::ffi::GBytes,
            error: *mut *mut glib::ffi::GError,
        ) -> *mut gdk::ffi::GdkTexture;
    }
    let mut error = std::ptr::null_mut();
    // SAFETY: the function returns a new texture, or null and a new error.
    unsafe {
        let texture = gdk_texture_new_from_bytes(bytes.to_glib_none().0, &raw mut error);
        if texture.is_null() {
            Err(from_glib_full(error))
        } else {
            Ok(from_glib_full(texture))
        }
    }
}
