//! The Rust types that other programs understand too, and the values in which GDK carries them.

use std::{
    any::{Any, TypeId},
    path::PathBuf,
};

use gtk::{
    gdk, gio,
    glib::{self, value::FromValue},
    prelude::*,
};

use super::file_list;

#[derive(Clone, Copy)]
pub(super) struct Format {
    rust_type: TypeId,
    pub gtype: fn() -> glib::Type,
    /// `None` if there is nothing to drag.
    pub write: fn(&dyn Any) -> Option<glib::Value>,
    /// One value for each call of the handler.
    pub read: fn(&glib::Value) -> Vec<Box<dyn Any>>,
}

impl Format {
    pub(super) fn of(rust_type: TypeId) -> Option<Self> {
        let all = [
            plain::<String>(),
            plain::<glib::GString>(),
            plain::<gdk::Texture>(),
            plain::<gdk::RGBA>(),
            one_file::<gio::File>(),
            one_file::<PathBuf>(),
            all_files::<gio::File>(),
            all_files::<PathBuf>(),
        ];
        all.into_iter().find(|it| it.rust_type == rust_type)
    }
}

fn boxed(values: impl IntoIterator<Item = impl Any>) -> Vec<Box<dyn Any>> {
    (values.into_iter().map(|it| Box::new(it) as _)).collect()
}

fn plain<T: StaticType + ToValue + for<'a> FromValue<'a> + 'static>() -> Format {
    Format {
        rust_type: TypeId::of::<T>(),
        gtype: T::static_type,
        write: |value| Some(value.downcast_ref::<T>()?.to_value()),
        read: |value| boxed(value.get::<T>()),
    }
}

/// GDK would give a single file by dropping all but the first.
fn one_file<T: FileName>() -> Format {
    Format {
        rust_type: TypeId::of::<T>(),
        gtype: file_list::gtype,
        write: |value| Some(file_list::to_value([value.downcast_ref::<T>()?.file()])),
        read: |value| boxed(names::<T>(value).into_iter().flatten()),
    }
}

fn all_files<T: FileName>() -> Format {
    Format {
        rust_type: TypeId::of::<Vec<T>>(),
        gtype: file_list::gtype,
        write: |value| {
            let names = value.downcast_ref::<Vec<T>>().filter(|it| !it.is_empty())?;
            Some(file_list::to_value(names.iter().map(T::file)))
        },
        read: |value| boxed(names::<T>(value).filter(|it| !it.is_empty())),
    }
}

/// `None` unless every file has such a name.
fn names<T: FileName>(value: &glib::Value) -> Option<Vec<T>> {
    file_list::files(value).into_iter().map(T::of).collect()
}

trait FileName: Sized + 'static {
    fn file(&self) -> gio::File;
    fn of(file: gio::File) -> Option<Self>;
}

impl FileName for gio::File {
    fn file(&self) -> gio::File {
        self.clone()
    }

    fn of(file: gio::File) -> Option<Self> {
        Some(file)
    }
}

impl FileName for PathBuf {
    fn file(&self) -> gio::File {
        gio::File::for_path(self)
    }

    fn of(file: gio::File) -> Option<Self> {
        file.path()
    }
}
