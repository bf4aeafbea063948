//! Gives generated code the arguments of a `#[template_callback]`.

use gtk::glib::{self, subclass::types::FromObject, value::FromValue};

/// The values of one call. A value of the wrong type, which the build could not see, panics.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub callback: &'static str,
    pub values: &'a [glib::Value],
}

impl<'a> Arguments<'a> {
    #[track_caller]
    pub fn get<T: FromValue<'a>>(self, index: usize) -> T {
        match self.values.get(index).map(glib::Value::get) {
            Some(Ok(value)) => value,
            _ => self.refuse(index, std::any::type_name::<T>()),
        }
    }

    #[track_caller]
    pub fn receiver<T: FromObject>(self, index: usize) -> &'a T
    where
        &'a T::FromObjectType: FromValue<'a>,
    {
        T::from_object(self.get(index))
    }

    /// The values from `index` on, without the `left_out` last ones.
    pub fn rest(self, index: usize, left_out: usize) -> &'a [glib::Value] {
        let end = self.values.len().saturating_sub(left_out);
        self.values.get(index..end).unwrap_or_default()
    }

    #[cold]
    #[track_caller]
    fn refuse(self, index: usize, wanted: &str) -> ! {
        let (callback, number, values) = (self.callback, index + 1, self.values);
        panic!(
            "the template callback `{callback}` takes value {number} as `{wanted}`, but was called with {values:?}"
        )
    }
}
