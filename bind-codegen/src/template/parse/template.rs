//! `#[template]` and `#[template_child]`.

use syn::{Attribute, Data, DeriveInput, Field, Fields, LitBool, LitStr, parse::ParseStream};

use crate::{
    model::{Name, Source, wrapped},
    parse::{
        arguments, assign, context_menus, each_argument, option_name, parenthesized_list,
        unknown_option, value,
    },
    report::{Report, refuse, refuse_at},
    template::model::{Child, Options, Template},
};

const ALLOW_BARE: &str = "allow_template_child_without_attribute";
const NO_SOURCE: &str =
    "name the template, as in `#[template(file = \"window.ui\")]`, or with `resource` or `string`";

pub fn template(input: DeriveInput, report: &mut Report) -> syn::Result<Template> {
    let fields = match &input.data {
        Data::Struct(it) if !matches!(it.fields, Fields::Unnamed(_)) || it.fields.is_empty() => {
            &it.fields
        }
        _ => {
            let message =
                "`CompositeTemplate` is for the `imp` struct of a widget, whose fields have names";
            return refuse(&input.ident, message);
        }
    };
    let options = match single(&input.attrs, "template", report) {
        Some(attribute) => report.ok(arguments(attribute, options)),
        None => {
            report.error(&input.ident, NO_SOURCE);
            None
        }
    };
    let allows_bare = options.as_ref().is_none_or(|it| it.allows_bare_children);
    let children = fields
        .iter()
        .filter_map(|field| child(field, allows_bare, report));
    Ok(Template {
        children: children.collect(),
        menus: context_menus(&input.attrs, report),
        options: options.unwrap_or_default(),
        input,
    })
}

pub(super) fn single<'a>(
    attributes: &'a [Attribute],
    name: &str,
    report: &mut Report,
) -> Option<&'a Attribute> {
    let mut named = attributes.iter().filter(|it| it.path().is_ident(name));
    let first = named.next();
    named.for_each(|again| report.error(again, format!("`#[{name}]` is given twice")));
    first
}

fn options(input: ParseStream<'_>) -> syn::Result<Options> {
    let (mut options, start) = (Options::default(), input.span());
    each_argument(input, || {
        let key = option_name(input, NO_SOURCE)?;

        let source = match key.to_string().as_str() {
            "file" => Source::File(value(input)?),
            "resource" => Source::Resource(value(input)?),
            "string" => Source::Inline(value(input)?, key.span()),
            ALLOW_BARE => {
                options.allows_bare_children = true;
                return Ok(());
            }
            "types" => {
                let message = "`#[template]` has no option `types`\nhelp: call each type's `ensure_type()` in `class_init`";
                return refuse(key, message);
            }
            "schema" => return assign(input, &key, &mut options.schema),
            "schema_id" => return assign(input, &key, &mut options.schema_id),
            "warn" => {
                options.warn.extend(parenthesized_list(input)?);
                return Ok(());
            }
            "allow" => {
                options.allow.extend(parenthesized_list(input)?);
                return Ok(());
            }
            _ => {
                let known = [
                    "file",
                    "resource",
                    "string",
                    ALLOW_BARE,
                    "allow",
                    "warn",
                    "schema",
                    "schema_id",
                ];
                return unknown_option(&key, "template", &known);
            }
        };
        match options.source.replace(source) {
            Some(_) => refuse(
                &key,
                "a widget has one template: `file`, `resource` or `string`",
            ),
            None => Ok(()),
        }
    })?;
    match options.source {
        Some(_) => Ok(options),
        None => refuse_at(start, NO_SOURCE),
    }
}

fn child(field: &Field, allows_bare: bool, report: &mut Report) -> Option<Child> {
    let name = field.ident.as_ref()?;
    let Some(attribute) = single(&field.attrs, "template_child", report) else {
        if !allows_bare && wrapped(&field.ty, "TemplateChild").is_some() {
            let help = format!(
                "add `#[template_child]`, or `{ALLOW_BARE}` to `#[template]` if other code binds it"
            );
            report.error(
                name,
                format!("nothing fills the `TemplateChild` `{name}`\nhelp: {help}"),
            );
        }
        return None;
    };
    let (mut id, mut internal) = (None::<LitStr>, None::<LitBool>);
    report.ok(arguments(attribute, |input| {
        each_argument(input, || {
            let message = "expected an option, as in `#[template_child(id = \"name\")]`";
            let key = option_name(input, message)?;
            match key.to_string().as_str() {
                "id" => assign(input, &key, &mut id),
                "internal" => assign(input, &key, &mut internal),
                _ => unknown_option(&key, "template_child", &["id", "internal"]),
            }
        })
    }))?;
    let (text, span) = id.map_or_else(
        || (name.to_string(), name.span()),
        |id| (id.value(), id.span()),
    );
    Some(Child {
        field: name.clone(),
        ty: field.ty.clone(),
        id: Name { text, span },
        internal: internal.is_some_and(|it| it.value),
    })
}
