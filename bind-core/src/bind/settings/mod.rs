//! `#[bind_setting]`: opens the schema and keeps keys and properties in step.

mod convert;
mod follow;
mod schema;

use std::rc::Rc;

use gtk::{gio, glib, glib::ParamFlags, prelude::*};

pub(super) use self::convert::to_key;
use super::Binder;
use crate::{base::LOG_DOMAIN, inflate::Objects, view::Instance};

/// Each is a key, an id, a property, and whether the property is the key's opposite.
type Bindings = &'static [(&'static str, &'static str, &'static str, bool)];

/// Opens the schema `id`, of which `compiled` is the copy from the build, and binds its keys.
pub fn open(
    binder: &mut Binder<'_>,
    id: &str,
    compiled: &'static [u8],
    bindings: Bindings,
) -> Option<gio::Settings> {
    match schema::find(id, compiled) {
        Ok(schema) => bind(
            binder,
            gio::Settings::new_full(&schema, gio::SettingsBackend::NONE, None),
            bindings,
        ),
        Err(why) => binder.fail(format!(
            "the settings schema `{id}` is not installed, and {why}"
        )),
    }
}

pub fn bind(
    binder: &mut Binder<'_>,
    settings: gio::Settings,
    bindings: Bindings,
) -> Option<gio::Settings> {
    for &(key, id, property, inverted) in bindings {
        // GLib aborts on a key that the schema lacks.
        if let Some(schema) = settings.settings_schema().filter(|it| it.has_key(key)) {
            binder.wires.settings.push(Setting {
                settings: settings.clone(),
                key: schema.key(key),
                id,
                property,
                inverted,
            });
        } else {
            let schema = settings.schema_id().unwrap_or_default();
            glib::g_critical!(LOG_DOMAIN, "the settings of `{schema}` have no key `{key}`");
        }
    }
    Some(settings)
}

/// The settings in a subclass's field, which its `constructed` has to fill if it is a cell.
pub fn in_field(
    binder: &mut Binder<'_>,
    settings: Option<&gio::Settings>,
    field: &str,
) -> Option<gio::Settings> {
    let problem = || format!("the settings are not bound: `{field}` is empty after `constructed`");
    settings.cloned().or_else(|| binder.fail(problem()))
}

pub(super) struct Setting {
    settings: gio::Settings,
    key: gio::SettingsSchemaKey,
    pub(super) id: &'static str,
    property: &'static str,
    inverted: bool,
}

impl Setting {
    /// What is wrong with the object, where it comes from a `gtk::Builder` that the build cannot see.
    pub(super) fn problem(&self, objects: &Objects) -> Option<String> {
        match objects.get(self.id) {
            Some(object) => self.property_of(&object).err(),
            None => Some(format!("no object `{}`", self.id)),
        }
    }

    fn property_of(&self, object: &glib::Object) -> Result<glib::ParamSpec, String> {
        let (id, name, class) = (self.id, self.property, object.type_());
        let property = object.find_property(name);
        let property = property
            .ok_or_else(|| format!("`{id}` is a {class}, which has no property `{name}`"))?;
        let flags = property.flags();
        if flags.contains(ParamFlags::READWRITE) && !flags.contains(ParamFlags::CONSTRUCT_ONLY) {
            Ok(property)
        } else {
            Err(format!(
                "a setting must read and set the property `{name}` of `{id}`, which a {class} does not allow"
            ))
        }
    }

    pub(super) fn connect(self, instance: &Rc<Instance>, objects: &Objects) {
        let (id, instance) = (self.id, Rc::downgrade(instance));
        let connect = move |object: &glib::Object| {
            if let Some(instance) = instance.upgrade().filter(|instance| instance.is_bound()) {
                match self.property_of(object) {
                    Ok(it) => instance.keep(follow::follow(
                        &self.settings,
                        self.key,
                        object,
                        it,
                        self.inverted,
                    )),
                    Err(problem) => glib::g_critical!(LOG_DOMAIN, "{problem}"),
                }
            }
        };
        if !objects.when_built(id, connect) {
            glib::g_critical!(LOG_DOMAIN, "no object `{id}` for its setting");
        }
    }
}
