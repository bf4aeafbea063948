//! Keeps text as text in a property that GTK may read as markup.

use std::cell::OnceCell;

use bind_table::markup::{self, ReadAsMarkup};
use gtk::{glib, prelude::*};

use super::Datum;
use crate::{
    base::Connection,
    state::{Markup, WeakEffect},
};

pub(super) struct MarkupText {
    when: ReadAsMarkup,
    rewrite: WeakEffect,
    switch_watch: OnceCell<Connection>,
}

impl MarkupText {
    pub(super) fn of(spec: &glib::ParamSpec, rewrite: WeakEffect) -> Option<Self> {
        Some(Self {
            when: markup::read_as_markup(spec.owner_type().name(), spec.name())?,
            rewrite,
            switch_watch: OnceCell::new(),
        })
    }

    /// The property that turns markup on. An older library may lack it.
    fn switch(&self, object: &glib::Object) -> Option<&'static str> {
        self.when.switch().filter(|name| object.has_property(name))
    }

    fn is_on(&self, object: &glib::Object) -> bool {
        match self.switch(object) {
            Some(switch) => object.property(switch),
            None => !matches!(self.when, ReadAsMarkup::If(_)),
        }
    }

    /// What to write in place of a text that would be misread.
    pub(super) fn escaped(&self, object: &glib::Object, datum: &Datum) -> Option<Markup> {
        let Datum::Text(text) = datum else {
            return None;
        };
        // Most texts read the same either way, and need no look at the switch.
        let is_special = |byte| matches!(byte, b'<' | b'>' | b'&');
        if !text.bytes().any(is_special) {
            return None;
        }
        if let Some(switch) = self.switch(object) {
            self.switch_watch.get_or_init(|| {
                let rewrite = self.rewrite.clone();
                let id = object.connect_notify_local(Some(switch), move |_, _| rewrite.wake());
                Connection::new(object, id)
            });
        }
        self.is_on(object).then(|| Markup::escape(text))
    }

    pub(super) fn needs_switching(&self, object: &glib::Object, datum: &Datum) -> bool {
        matches!(datum, Datum::Markup(_)) && !self.is_on(object)
    }

    pub(super) fn write(&self, object: &glib::Object, datum: &Datum, set: impl FnOnce()) {
        // The text comes first, since the old one may be no valid markup.
        set();
        if self.needs_switching(object, datum)
            && let Some(switch) = self.switch(object)
        {
            object.set_property(switch, true);
        }
    }

    pub(super) fn read(&self, object: &glib::Object, text: String) -> Datum {
        match self.is_on(object) {
            true => Datum::Markup(Markup::trusted(text)),
            false => Datum::Text(text),
        }
    }
}
