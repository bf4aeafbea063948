//! `#[bind_setting]`: opens the schema and keeps keys and properties in step.

use std::rc::Rc;

use gtk::{gio, glib, prelude::*};

use super::{Binder, wire};
use crate::{handler::LOG_DOMAIN, inflate::Objects, view::State};

/// Each a key, an id and a property.
type Bindings = &'static [[&'static str; 3]];

/// Opens the installed schema `id` if it has all the keys, and else the `compiled` copy from the
/// build, so that an application runs before it is installed.
pub fn open(
    binder: &mut Binder<'_>,
    id: &str,
    compiled: &[u8],
    bindings: Bindings,
) -> Option<gio::Settings> {
    let installed = gio::SettingsSchemaSource::default().and_then(|source| source.lookup(id, true));
    let schema = installed.filter(|schema| bindings.iter().all(|[key, ..]| schema.has_key(key)));
    match schema.map_or_else(|| load(id, compiled), Ok) {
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

/// GLib reads schemas only from a folder. It maps the file, which can then go.
fn load(id: &str, compiled: &[u8]) -> Result<gio::SettingsSchema, String> {
    if compiled.is_empty() {
        return Err("the build could not embed it".into());
    }
    let failed =
        |error: &dyn std::fmt::Display| format!("its embedded copy failed to load: {error}");
    let folder = glib::mkdtemp_full(glib::tmp_dir().join("bind-schema-XXXXXX"), 0o700);
    let folder = folder.ok_or_else(|| failed(&std::io::Error::last_os_error()))?;
    let written = std::fs::write(folder.join("gschemas.compiled"), compiled);
    let parent = gio::SettingsSchemaSource::default();
    let source = gio::SettingsSchemaSource::from_directory(&folder, parent.as_ref(), false);
    drop(std::fs::remove_dir_all(&folder));
    written.map_err(|error| failed(&error))?;
    let source = source.map_err(|error| failed(&error))?;
    source
        .lookup(id, false)
        .ok_or_else(|| "the embedded one has another id".into())
}

pub fn bind(
    binder: &mut Binder<'_>,
    settings: gio::Settings,
    bindings: Bindings,
) -> Option<gio::Settings> {
    for &[key, id, property] in bindings {
        // GLib aborts on a key that the schema lacks.
        if settings
            .settings_schema()
            .is_some_and(|schema| schema.has_key(key))
        {
            binder.wires.settings.push(Setting {
                settings: settings.clone(),
                key,
                id,
                property,
            });
        } else {
            let schema = settings.schema_id().unwrap_or_default();
            glib::g_critical!(LOG_DOMAIN, "the settings of `{schema}` have no key `{key}`");
        }
    }
    Some(settings)
}

#[derive(Clone)]
pub(super) struct Setting {
    settings: gio::Settings,
    key: &'static str,
    id: &'static str,
    property: &'static str,
}

impl Setting {
    pub(super) fn connect(self, state: &Rc<State>, objects: &Objects) {
        let (id, state) = (self.id, Rc::downgrade(state));
        let connect = move |object: &glib::Object| {
            if let Some(state) = state.upgrade().filter(|state| state.is_bound()) {
                self.settings.bind(self.key, object, self.property).build();
                state.keep(Bound(object.downgrade(), self.property));
            }
        };
        if !wire::when_found(objects, id, connect) {
            glib::g_critical!(LOG_DOMAIN, "no object `{id}` for its setting");
        }
    }
}

struct Bound(glib::WeakRef<glib::Object>, &'static str);

impl Drop for Bound {
    fn drop(&mut self) {
        if let Some(object) = self.0.upgrade() {
            gio::Settings::unbind(&object, self.1);
        }
    }
}
