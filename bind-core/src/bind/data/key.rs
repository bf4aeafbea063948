//! A key of the settings, as the other end of a state.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use super::{
    Bound, Datum,
    fit::Sort,
    outlet::{Input, Outlet},
    values,
};
use crate::{base::Connection, bind::settings::to_key};

pub(super) struct Key {
    settings: gio::Settings,
    key: gio::SettingsSchemaKey,
    bound: &'static Bound,
}

impl Key {
    pub(super) fn new(
        bound: &'static Bound,
        settings: &glib::Object,
        name: &str,
    ) -> Result<Self, String> {
        let settings = settings.downcast_ref::<gio::Settings>();
        let schema = settings.and_then(SettingsExt::settings_schema);
        // GLib aborts on a key that the schema lacks.
        let found = settings.zip(schema.filter(|it| it.has_key(name)));
        let (settings, schema) =
            found.ok_or_else(|| format!("its settings have no key `{name}`"))?;
        Ok(Self {
            settings: settings.clone(),
            key: schema.key(name),
            bound,
        })
    }

    fn datum_of(&self, stored: &glib::Variant) -> Datum {
        match self.bound.kind.sort {
            Sort::Value => Datum::Other(stored.to_value()),
            _ => values::to_datum(gio::dbus_gvariant_to_gvalue(stored)),
        }
    }

    pub(super) fn default(&self) -> Datum {
        self.datum_of(&self.key.default_value())
    }

    fn variant_for(&self, datum: &Datum) -> Option<glib::Variant> {
        let example = self.key.default_value();
        let value = match datum {
            Datum::Other(value) => return value.get().ok(),
            Datum::Bool(flag) => flag.to_value(),
            Datum::Nothing => "".to_value(),
            _ if example.str().is_some() => datum.text()?.to_value(),
            _ if example.is::<f64>() => datum.real()?.to_value(),
            _ if example.is::<u64>() => u64::try_from(datum.whole()?).ok()?.to_value(),
            _ => i64::try_from(datum.whole()?).ok()?.to_value(),
        };
        to_key(&value, &example)
    }
}

impl Outlet for Key {
    fn write(&self, datum: &Datum) -> bool {
        let Some(variant) = self.variant_for(datum) else {
            return false;
        };
        if variant.type_() != &*self.key.value_type() {
            let (key, held, rust) = (self.key.name(), self.key.value_type(), self.bound.rust_type);
            let problem = format!("the key `{key}` has the type `{held}`, which `{rust}` is not");
            self.bound.report(&problem);
            return false;
        }
        let fits = self.key.range_check(&variant);
        if fits {
            // This fails only for a locked key, whose value the state then takes back.
            self.settings.set_value(&self.key.name(), &variant).ok();
        }
        fits
    }

    fn shows(&self, datum: &Datum) -> Option<bool> {
        Some(self.variant_for(datum)? == self.settings.value(&self.key.name()))
    }
}

impl Input for Key {
    fn read(&self) -> Option<Datum> {
        Some(self.datum_of(&self.settings.value(&self.key.name())))
    }

    fn watch(&self, changed: Rc<dyn Fn(bool)>) -> Vec<Connection> {
        let name = self.key.name();
        let id = (self.settings).connect_changed(Some(&name), move |_, _| changed(true));
        vec![Connection::new(&self.settings, id)]
    }
}
