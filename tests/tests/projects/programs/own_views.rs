//! Views that name a signal, a property and a key of the application's own.

use std::cell::RefCell;

use bind_core::prelude::*;
use gtk::{gio, glib, prelude::*, subclass::prelude::*};

use crate::gauge::Gauge;

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = Song)]
pub struct Imp {
    #[property(get, set)]
    title: RefCell<String>,
    #[property(get, set)]
    next: RefCell<Option<Song>>,
}

#[glib::object_subclass]
impl ObjectSubclass for Imp {
    const NAME: &'static str = "Song";
    type Type = Song;
}

#[glib::derived_properties]
impl ObjectImpl for Imp {}

glib::wrapper! {
    pub struct Song(ObjectSubclass<Imp>);
}

#[bind_all("src/own_views.ui", types(Song))]
pub struct Player;

#[bind_all(inline = "<interface><object class='Gauge' id='gauge'/></interface>", types(Gauge))]
pub struct Meter;

#[handlers]
impl Meter {
    #[on(gauge, overflowed)] fn named(&self) {}
    #[on(gauge, overflowed)] fn typed(&self, _: u32) {}
}

#[bind_all(inline = "<interface><object class='GtkBox' id='strip'/></interface>", schema = "own.gschema.xml")]
pub struct Preferences {
    #[bind_setting(compact, strip.homogeneous)]
    pub settings: gio::Settings,
}

#[handlers]
impl Preferences {
    #[on(self.settings, "changed::compact")]
    fn changed(&self) {}
}
