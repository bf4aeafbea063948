//! `#[bind_setting]`: keys against the schema file, and their types against the properties.

use std::{env, fs, path::PathBuf, process::Command};

use bind_layout::{
    catalogue::ValueType,
    markup::{self, Element},
};
use syn::{Expr, ExprLit, Lit, LitStr};

use super::{context, load::existing_file};
use crate::{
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

pub fn schema(view: &View, setting: &context::Setting, report: &mut Report) -> Option<Schema> {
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
    let has_key = |schema: &&Element| key(schema, &schemas, &first.dashed()).is_some();
    let named = |schema: &&Element| match &view.layout.schema_id {
        Some(Expr::Lit(ExprLit {
            lit: Lit::Str(id), ..
        })) => attribute(schema, "id") == id.value(),
        _ => false,
    };
    let schema = schemas
        .iter()
        .find(named)
        .or_else(|| schemas.iter().find(has_key))
        .unwrap_or(&schemas[0]);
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
        let id = target(wanted, found, setting, report);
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

fn read(path: &LitStr) -> syn::Result<(PathBuf, String, Vec<Element>)> {
    let file = existing_file(path, "schema file")?;
    let refuse = |why: String| syn::Error::new(path.span(), format!("{}{why}", path.value()));
    let text =
        fs::read_to_string(&file).map_err(|error| refuse(format!(" cannot be read: {error}")))?;
    let text = text.trim_start_matches('\u{feff}').to_owned();
    let elements = markup::parse(&text).map_err(|error| {
        let line = text
            .bytes()
            .take(error.0.start)
            .filter(|byte| *byte == b'\n')
            .count()
            + 1;
        refuse(format!(":{line}: {}", error.1))
    })?;
    let schemas: Vec<_> = elements
        .iter()
        .flat_map(|list| list.children_named("schema"))
        .cloned()
        .collect();
    if schemas.is_empty() {
        Err(refuse(" has no `<schema>`".into()))
    } else {
        Ok((file, text, schemas))
    }
}

fn attribute<'a>(element: &'a Element, name: &str) -> &'a str {
    element.attribute(name).map_or("", |text| text.as_str())
}

fn key<'a>(schema: &'a Element, all: &'a [Element], name: &str) -> Option<&'a Element> {
    let extended = |schema: &&Element| {
        all.iter().find(|it| {
            Some(attribute(it, "id")) == schema.attribute("extends").map(|it| it.as_str())
        })
    };
    let chain = std::iter::successors(Some(schema), extended).take(all.len());
    chain
        .flat_map(|schema| schema.children_named("key"))
        .find(|key| attribute(key, "name") == name)
}

/// The id of the object, if its property can follow `key`.
fn target(
    wanted: &Setting,
    key: Option<&Element>,
    setting: &context::Setting,
    report: &mut Report,
) -> Option<String> {
    let Some(context) = setting.context() else {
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

fn variant_type(key: &Element) -> &str {
    let of_choices = if key.attribute("flags").is_some() {
        "as"
    } else {
        "s"
    };
    key.attribute("type")
        .map_or(of_choices, |text| text.as_str())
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

fn compile(schema: &str) -> Option<Vec<u8>> {
    let folder = env::temp_dir().join(format!(
        "bind-schema-{}-{:?}",
        std::process::id(),
        std::thread::current().id()
    ));
    fs::create_dir(&folder).ok()?;
    let compiled = fs::write(folder.join("view.gschema.xml"), schema)
        .ok()
        .and_then(|()| {
            let mut programs = [env!("BIND_COMPILE_SCHEMAS"), "glib-compile-schemas"].into_iter();
            programs.find_map(|program| {
                Command::new(program)
                    .arg("--strict")
                    .arg(&folder)
                    .output()
                    .ok()
            })?;
            fs::read(folder.join("gschemas.compiled")).ok()
        });
    fs::remove_dir_all(&folder).ok();
    compiled
}
