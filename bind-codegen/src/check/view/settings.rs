//! `#[bind_setting]`: keys against the schema file, and their types against the properties.

use std::path::PathBuf;

use bind_layout::{catalogue::ValueType, markup::Element};
use syn::{Expr, ExprLit, Lit};

use super::schema_file::{attribute, compile, key, read, variant_type};
use crate::{
    check::layout::context::Scope,
    model::{FieldKind, Setting, View},
    report::{Report, nearest, with_help},
};

pub struct Schema {
    pub file: PathBuf,
    pub id: String,
    /// For a machine where the schema is not installed. Empty if it does not compile by itself.
    pub compiled: Vec<u8>,
    /// Key, id and property as their files spell them, for the struct's attributes and then for
    /// each field's.
    pub bindings: Vec<(Option<usize>, [String; 3])>,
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
    let first = &wanted.first().filter(|_| !view.layout.broken)?.1.key;
    let Some(path) = &view.layout.schema else {
        report.error(first, "a setting is checked against its schema\nhelp: add `schema = \"data/….gschema.xml\"` to `#[layout]`");
        return None;
    };
    let (file, text, schemas) = report.ok(read(path))?;
    let keys_lacking = |schema: &&Element| {
        let lacks = |(_, it): &&(_, &Setting)| key(schema, &schemas, &it.key.dashed()).is_none();
        wanted.iter().filter(lacks).count()
    };
    let named = |schema: &&Element| match &view.layout.schema_id {
        Some(Expr::Lit(ExprLit {
            lit: Lit::Str(id), ..
        })) => attribute(schema, "id") == id.value(),
        _ => false,
    };
    let schema = schemas
        .iter()
        .find(named)
        .or_else(|| schemas.iter().min_by_key(keys_lacking))?;
    let id = attribute(schema, "id").to_owned();
    let opens_it = wanted
        .iter()
        .any(|(field, _)| field.is_none_or(|index| !view.fields[index].injected));
    if opens_it && schema.attribute("path").is_none() {
        report.error(path, format!("`{id}` has no path of its own\nhelp: put `#[inject]` and the `#[bind_setting]`s on a `gio::Settings` field"));
    } else if opens_it && id.contains('@') && view.layout.schema_id.is_none() {
        report.error(path, format!("the schema's id `{id}` has a placeholder\nhelp: add `schema_id = APP_ID` to `#[layout]`, with the real one"));
    }
    let mut bindings = Vec::new();
    for (field, wanted) in wanted {
        let found = key(schema, &schemas, &wanted.key.dashed());
        if found.is_none() {
            let help = nearest(
                &wanted.key.text,
                schema
                    .children_named("key")
                    .map(|key| attribute(key, "name")),
            );
            report.error(
                &wanted.key,
                with_help(format!("no key `{}` in {}", wanted.key, path.value()), help),
            );
        }
        let id = target(wanted, found, scope, report);
        bindings.extend(id.map(|id| (field, [wanted.key.dashed(), id, wanted.property.dashed()])));
    }
    let compiled = opens_it
        .then(|| compile(&text))
        .flatten()
        .unwrap_or_default();
    Some(Schema {
        file,
        id,
        compiled,
        bindings,
    })
}

/// The id of the object, if its property can follow `key`.
fn target(
    wanted: &Setting,
    key: Option<&Element>,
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
        (Some(property), _) if !converts(variant_type(key?), property.value_type()) => {
            let (key, held) = (&wanted.key, variant_type(key?));
            format!(
                "`{name}` is a {}, which cannot follow `{key}`, a key of type `{held}`",
                property.type_name
            )
        }
        _ => return object.id.as_deref().map(str::to_owned),
    };
    report.error(name, message);
    None
}

/// What `g_settings_bind` converts without a mapping function.
fn converts(key: &str, property: ValueType) -> bool {
    use ValueType::{
        Bool, Char, Double, Enum, Flags, Int, Int64, String, Strings, UChar, UInt, UInt64,
    };
    match property {
        Bool => key == "b",
        Char | UChar => key == "y",
        Int | UInt | Int64 | UInt64 | Double => {
            ["n", "q", "i", "u", "x", "t", "h", "d"].contains(&key)
        }
        String => ["s", "ay", "o", "g"].contains(&key),
        Enum(_) => key == "s",
        Strings | Flags(_) => key == "as",
        _ => false,
    }
}
