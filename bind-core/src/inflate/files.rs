//! Objects that GTK loads from a text, such as an image from its path.

use std::borrow::Cow;

use gtk::prelude::*;
use gtk::{gdk, gdk_pixbuf, gio, glib};

use super::program::Program;

fn is_image(type_: glib::Type) -> bool {
    type_ == gdk::Paintable::static_type()
        || type_ == gdk::Texture::static_type()
        || type_ == gdk_pixbuf::Pixbuf::static_type()
}

pub(super) fn is_loaded_from_text(type_: glib::Type) -> bool {
    is_image(type_)
        || type_ == gio::File::static_type()
        || type_ == gtk::ShortcutTrigger::static_type()
        || type_ == gtk::ShortcutAction::static_type()
}

/// In a layout that is a resource, a relative path of an image is that of a resource beside it.
pub(super) fn in_resources<'a>(
    path: &'a glib::GStr,
    type_: glib::Type,
    program: &Program,
) -> Cow<'a, glib::GStr> {
    let is_relative =
        || !path.starts_with("resource:///") && !std::path::Path::new(path.as_str()).is_absolute();
    match program.resource_prefix {
        Some(prefix) if is_image(type_) && is_relative() => {
            let path = format!("{}/{path}", prefix.trim_end_matches('/'));
            let escaped = glib::Uri::escape_string(&path, Some("/"), true);
            Cow::Owned(glib::gformat!("resource://{escaped}"))
        }
        _ => Cow::Borrowed(path),
    }
}
