//! `#[bind_setting]`: keys against the schema file, and their types against the properties.

use std::{collections::HashMap, path::PathBuf};

use bind_layout::schema::{self, Key, SchemaFile};
use bind_layout::takes::{Items, Takes};
use syn::{Expr, ExprLit, Lit};

use super::switches;
use crate::{
    check::layout::{load, scope::Scope},
    model::{FieldKind, Name, Setting, View},
    report::{Report, nearest, with_help},
    state::target::Target,
};

pub struct Schema {
    pub files: Vec<PathBuf>,
    pub id: String,
    /// For a machine where the schema is not installed. Empty if it cannot be embedded.
    pub compiled: Vec<u8>,
    /// Those of the struct's attributes, and then those of each field's.
    pub bindings: Vec<BoundKey>,
    /// The keys that are bound to states.
    pub state_keys: Vec<Key>,
}

/// A key and a property, with the names that their files give them.
pub struct BoundKey {
    /// The field with the settings, unless the attribute is on the struct.
    pub field: Option<usize>,
    pub key: String,
    pub id: String,
    pub property: String,
    pub inverted: bool,
}

pub fn schema(view: &View, scope: &Scope, report: &mut Report) -> Option<Schema> {
    let of_fields = view
        .fields
        .iter()
        .enumerate()
        .flat_map(|(index, field)| match &field.kind {
            FieldKind::Settings(settings) => settings.iter().map(|it| (Some(index), it)).collect(),
            _ => Vec::new(),
        });
    let wanted: Vec<_> = view
        .settings
        .iter()
        .map(|it| (None, it))
        .chain(of_fields)
        .collect();
    let of_states = view
        .fields
        .iter()
        .filter_map(|it| match it.targets.first()? {
            Target::Key(key) => Some(key),
            _ => None,
        });
    let of_states = Vec::from_iter(of_states);
    let keys = Vec::from_iter(
        wanted
            .iter()
            .map(|(_, it)| &it.key)
            .chain(of_states.iter().copied()),
    );
    let first = keys.first().filter(|_| !view.layout.broken)?;
    let Some(path) = &view.layout.schema else {
        report.error(first, "`#[bind_setting]` needs the schema file that has its key\nhelp: add `schema = \"data/….gschema.xml\"` beside the layout's name");
        return None;
    };
    let file = report.ok(load::existing_file(path, "schema file"))?;
    let file = SchemaFile::read(&file, &path.value());
    let file = report.ok(file.map_err(|fault| syn::Error::new(path.span(), fault)))?;
    let opens_it = !of_states.is_empty()
        || wanted
            .iter()
            .any(|(field, _)| field.is_none_or(|index| !view.fields[index].injected));
    let keys: Vec<_> = keys.iter().map(|it| it.dashed()).collect();
    let (schema, problem) = choose(&file.schemas, view.layout.schema_id.as_ref(), &keys)?;
    if let Some(problem) = problem.filter(|_| opens_it) {
        report.error(path, problem);
    }
    let id = schema.id.clone();
    let mut bindings = Vec::new();
    let mut bound = HashMap::new();
    let find = |key: &Name, report: &mut Report| {
        let found = schema.key(&key.dashed());
        if found.is_none() {
            let help = nearest(&key.text, schema.keys.iter().map(|key| &*key.name));
            report.error(
                key,
                with_help(format!("no key `{key}` in {}", path.value()), help),
            );
        }
        found
    };
    let state_keys = of_states
        .iter()
        .filter_map(|key| find(key, report).cloned())
        .collect();
    for (field, wanted) in wanted {
        let found = find(&wanted.key, report);
        if let Some(key) = found.filter(|it| wanted.inverted && it.variant_type != "b") {
            let message = format!(
                "only a boolean can be `inverted`, and the key `{}` has the type `{}`",
                key.name, key.variant_type
            );
            report.error(&wanted.key, message);
        }
        switches::check_setting(view, wanted, scope, report);
        let id = target(wanted, found, scope, report);
        let place = id.clone().map(|id| (id, wanted.property.dashed()));
        if let Some(earlier) = place.and_then(|place| bound.insert(place, &wanted.key)) {
            let (id, property) = (&wanted.id, &wanted.property);
            let message = format!("`{id}.{property}` already follows the key `{earlier}`");
            report.error(
                property,
                with_help(message, Some("remove one of the two settings")),
            );
        }
        bindings.extend(id.map(|id| BoundKey {
            field,
            key: wanted.key.dashed(),
            id,
            property: wanted.property.dashed(),
            inverted: wanted.inverted,
        }));
    }
    let compiled = match file.compiled {
        Ok(compiled) if opens_it => compiled,
        Err(warning)
            if opens_it
                && !load::options(&view.layout).silences(warning.severity, warning.name) =>
        {
            let note = "note: `allow(not_embedded)` beside the layout's name silences this";
            report.warning(path.span(), format!("{warning}\n{note}"));
            Vec::new()
        }
        _ => Vec::new(),
    };
    Some(Schema {
        files: file.files,
        id,
        compiled,
        bindings,
        state_keys,
    })
}

/// The schema that `schema_id` names, or else the one with most of the `keys`. With it comes the
/// reason why the view could not open that schema, if there is one.
fn choose<'a>(
    schemas: &'a [schema::Schema],
    schema_id: Option<&Expr>,
    keys: &[String],
) -> Option<(&'a schema::Schema, Option<String>)> {
    let written = match schema_id {
        Some(Expr::Lit(ExprLit {
            lit: Lit::Str(id), ..
        })) => Some(id.value()),
        _ => None,
    };
    let rank = |schema: &&schema::Schema| {
        let lacking = keys.iter().filter(|key| schema.key(key).is_none()).count();
        (
            Some(&schema.id) != written.as_ref(),
            lacking,
            schema.path.is_none(),
        )
    };
    let best = schemas.iter().min_by_key(rank)?;
    let rival = schemas
        .iter()
        .find(|it| it.id != best.id && rank(it) == rank(&best));
    let (id, ids) = (&best.id, || schemas.iter().map(|it| &*it.id));
    let problem = if let Some(written) = written.as_deref()
        && !ids().any(|id| id == written || id.contains('@'))
    {
        with_help(
            format!("this file has no schema `{written}`"),
            nearest(written, ids()),
        )
    } else if best.path.is_none() {
        format!(
            "the schema `{id}` has no `path`, so the view cannot open it\nhelp: put `#[inject]` and the `#[bind_setting]`s on a `gio::Settings` field"
        )
    } else if schema_id.is_none() && id.contains('@') {
        format!(
            "the schema's id `{id}` has a placeholder\nhelp: add `schema_id = APP_ID` to `#[layout]`, with the real one"
        )
    } else if let Some(rival) = rival.filter(|_| schema_id.is_none() && rank(&best).1 == 0) {
        format!(
            "both `{id}` and `{}` have these keys\nhelp: add `schema_id = \"…\"` to `#[layout]`, to choose one",
            rival.id
        )
    } else {
        return Some((best, None));
    };
    Some((best, Some(problem)))
}

/// The id of the object, if its property can follow `key`.
fn target(
    wanted: &Setting,
    key: Option<&Key>,
    scope: &Scope,
    report: &mut Report,
) -> Option<String> {
    let Some(context) = scope.context() else {
        return Some(wanted.id.text.clone());
    };
    let object = context.require(&wanted.id, report)?;
    let (subject, name) = (context.subject(object), &wanted.property);
    let message = match (
        subject.known.and_then(|class| class.property(&name.text)),
        subject.known,
    ) {
        (None, Some(class)) if subject.exact => {
            let help = nearest(&name.text, class.properties().map(|it| it.name));
            with_help(
                format!("{} has no property `{name}`", context.describe(object)),
                help,
            )
        }
        (Some(property), _) if !property.is_writable() || property.is_construct_only() => {
            format!("`{name}` of {} cannot be set", context.describe(object))
        }
        (Some(property), _) if !property.is_readable() => {
            format!("`{name}` of {} cannot be read", context.describe(object))
        }
        _ if object.is_bound(&name.dashed()) => {
            format!(
                "`{name}` of {} is bound by the layout already",
                context.describe(object)
            )
        }
        (Some(property), _) => {
            let (key, takes) = (
                key?,
                Takes::of_property(property, Some((context.layout(), object))),
            );
            let misfit = match takes {
                Some(Takes::Position(items))
                    if key.variant_type == "s" && !key.values.names().is_empty() =>
                {
                    misfit_of_items(key, &items, &context.describe(object))
                }
                _ => key.fits(property).err().map(|fault| fault.to_string()),
            };
            match misfit {
                Some(message) => message,
                None => return object.id.as_deref().map(str::to_owned),
            }
        }
        _ => return object.id.as_deref().map(str::to_owned),
    };
    report.error(name, message);
    None
}

/// The values of an enum key stand for the items of `object`, in order.
fn misfit_of_items(key: &Key, items: &Items, object: &str) -> Option<String> {
    let (name, values) = (&key.name, key.values.names());
    let count = match *items {
        Items::Count(count) if count != values.len() => count,
        Items::Missing => 0,
        _ => return None,
    };
    Some(format!(
        "{object} has {count} items, but the key `{name}` has {} values\nhelp: give it one item for each of `{}`, in this order",
        values.len(),
        values.join("`, `")
    ))
}
