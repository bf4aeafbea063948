//! `#[bind_setting]`: opens the schema and keeps keys and properties in step.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use gtk::{gio, glib, prelude::*};

use super::Binder;
use crate::{base::LOG_DOMAIN, inflate::Objects, view::Instance};

/// Each a key, an id and a property.
type Bindings = &'static [[&'static str; 3]];

/// Opens the installed schema `id` if it has all the keys, and else the `compiled` copy from the
/// build, so that an application runs before it is installed.
pub fn open(
    binder: &mut Binder<'_>,
    id: &str,
    compiled: &'static [u8],
    bindings: Bindings,
) -> Option<gio::Settings> {
    let installed = gio::SettingsSchemaSource::default().and_then(|source| source.lookup(id, true));
    let schema = installed.filter(|schema| bindings.iter().all(|[key, ..]| schema.has_key(key)));
    match schema.map_or_else(|| embedded(id, compiled), Ok) {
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

thread_local! {
    /// By the address of the compiled file.
    static LOADED: RefCell<HashMap<*const u8, gio::SettingsSchemaSource>> = RefCell::default();
}

fn embedded(id: &str, compiled: &'static [u8]) -> Result<gio::SettingsSchema, String> {
    let loaded = LOADED.with_borrow(|loaded| loaded.get(&compiled.as_ptr()).cloned());
    let source = loaded.map_or_else(|| load(compiled), Ok)?;
    LOADED.with_borrow_mut(|loaded| loaded.insert(compiled.as_ptr(), source.clone()));
    let (ids, _relocatable) = source.list_schemas(false);
    let closest = ids.iter().max_by_key(|written| likeness(written, id));
    let closest = closest.filter(|written| likeness(written, id).is_some());
    let schema = closest.and_then(|written| source.lookup(written, false));
    schema.ok_or_else(|| "the embedded one has another id".into())
}

/// How much of `id` is spelt out in `written`, where a placeholder such as `@APP_ID@` stands for
/// any text. `None` if they differ.
fn likeness(written: &str, id: &str) -> Option<usize> {
    let (Some((start, _)), Some((_, end))) = (written.split_once('@'), written.rsplit_once('@'))
    else {
        return (written == id).then_some(usize::MAX);
    };
    (id.strip_prefix(start)?.ends_with(end)).then_some(start.len() + end.len())
}

/// GLib reads schemas only from a folder. It maps the file, which can then go.
fn load(compiled: &[u8]) -> Result<gio::SettingsSchemaSource, String> {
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
    source.map_err(|error| failed(&error))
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

pub(super) struct Setting {
    settings: gio::Settings,
    key: &'static str,
    pub(super) id: &'static str,
    property: &'static str,
}

impl Setting {
    /// What the build would have caught in a layout.
    pub(super) fn problem(&self, objects: &Objects) -> Option<String> {
        let Self { id, property, .. } = self;
        let Some(object) = objects.get(id) else {
            return Some(format!("no object `{id}`"));
        };
        let class = object.type_();
        (!object.has_property(property))
            .then(|| format!("`{id}` is a {class}, which has no property `{property}`"))
    }

    pub(super) fn connect(self, instance: &Rc<Instance>, objects: &Objects) {
        let (id, instance) = (self.id, Rc::downgrade(instance));
        let connect = move |object: &glib::Object| {
            if let Some(instance) = instance.upgrade().filter(|instance| instance.is_bound()) {
                self.settings.bind(self.key, object, self.property).build();
                instance.keep(Bound(object.downgrade(), self.property));
            }
        };
        if !objects.when_built(id, connect) {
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
