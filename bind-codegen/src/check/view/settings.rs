//! `#[bind_setting]`: keys against the schema file, and their types against the properties.

use std::path::PathBuf;

use bind_layout::schema::{self, Key, SchemaFile};
use syn::{Expr, ExprLit, Lit};

use crate::{
    check::layout::{context::Scope, load},
    model::{FieldKind, Setting, View},
    report::{Report, nearest, with_help},
};

pub struct Schema {
    pub files: Vec<PathBuf>,
    pub id: String,
    /// For a machine where the schema is not installed. Empty if it cannot be embedded.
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
    let file = report.ok(load::existing_file(path, "schema file"))?;
    let file = SchemaFile::read(&file, &path.value());
    let file = report.ok(file.map_err(|fault| syn::Error::new(path.span(), fault)))?;
    let keys_lacking = |schema: &&schema::Schema| {
        let lacks = |(_, it): &&(_, &Setting)| schema.key(&it.key.dashed()).is_none();
        wanted.iter().filter(lacks).count()
    };
    let named = |schema: &&schema::Schema| match &view.layout.schema_id {
        Some(Expr::Lit(ExprLit {
            lit: Lit::Str(id), ..
        })) => schema.id == id.value(),
        _ => false,
    };
    let schema = (file.schemas.iter().find(named))
        .or_else(|| file.schemas.iter().min_by_key(keys_lacking))?;
    let id = schema.id.clone();
    let opens_it = wanted
        .iter()
        .any(|(field, _)| field.is_none_or(|index| !view.fields[index].injected));
    if opens_it && schema.path.is_none() {
        report.error(path, format!("`{id}` has no path of its own\nhelp: put `#[inject]` and the `#[bind_setting]`s on a `gio::Settings` field"));
    } else if opens_it && id.contains('@') && view.layout.schema_id.is_none() {
        report.error(path, format!("the schema's id `{id}` has a placeholder\nhelp: add `schema_id = APP_ID` to `#[layout]`, with the real one"));
    }
    let mut bindings = Vec::new();
    for (field, wanted) in wanted {
        let found = schema.key(&wanted.key.dashed());
        if found.is_none() {
            let help = nearest(&wanted.key.text, schema.keys.iter().map(|key| &*key.name));
            report.error(
                &wanted.key,
                with_help(format!("no key `{}` in {}", wanted.key, path.value()), help),
            );
        }
        let id = target(wanted, found, scope, report);
        bindings.extend(id.map(|id| (field, [wanted.key.dashed(), id, wanted.property.dashed()])));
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
    })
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
        (Some(property), _) => match key?.fits(property) {
            Ok(()) => return object.id.as_deref().map(str::to_owned),
            Err(fault) => fault.to_string(),
        },
        _ => return object.id.as_deref().map(str::to_owned),
    };
    report.error(name, message);
    None
}
