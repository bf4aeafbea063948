//! `#[on_click(…)]` and the other attributes of a handler.

use proc_macro2::Span;
use syn::{
    Attribute, Expr, Ident, Lit, LitBool, LitStr, Token,
    ext::IdentExt,
    parse::{Parse, ParseStream},
    spanned::Spanned,
};

use super::{arguments, assign, each_argument, name_of, own_field, unknown_option, value};
use crate::{
    listeners,
    model::{Action, Event, FieldPath, HandlerAttribute, Name, Overlap, literal},
    report::{refuse, refuse_at},
    state::target,
};

/// The arguments of any handler attribute, before it is known which of them it takes.
#[derive(Default)]
struct Arguments {
    names: Vec<Name>,
    fields: Vec<FieldPath>,
    optional: bool,
    after: bool,
    debounce_ms: Option<Expr>,
    overlap: Option<Ident>,
    busy: Option<FieldPath>,
    shortcuts: Vec<LitStr>,
    state: Option<Expr>,
    enabled: Option<LitBool>,
}

fn options_of(attribute: &str) -> &'static [&'static str] {
    match attribute {
        "on" => &["optional", "after", "debounce_ms", "overlap", "busy"],
        "on_action" => &[
            "shortcut",
            "state",
            "enabled",
            "debounce_ms",
            "overlap",
            "busy",
        ],
        "handler" | "on_change" => &["debounce_ms", "overlap", "busy"],
        "on_bind" => &["busy"],
        "on_error" => &[],
        _ => &["optional", "debounce_ms", "overlap", "busy"],
    }
}

pub fn handler_attribute(attribute: &Attribute, method: &Ident) -> syn::Result<HandlerAttribute> {
    let name = name_of(attribute);
    let mut given = match name.as_str() {
        "bind_to" | "column" => Arguments::default(),
        _ => arguments(attribute, |input| read(input, &name))?,
    };
    let needs = |what: &str| refuse(attribute, format!("`#[{name}]` needs {what}"));
    let event = match name.as_str() {
        "on" => match given.names.pop() {
            Some(signal) => Event::Signal(signal),
            None => return needs("a signal, as in `#[on(id, value_changed)]`"),
        },
        "on_action" if given.names.is_empty() => {
            return needs("a name, as in `#[on_action(\"win.save\")]`");
        }
        "on_action" => Event::Action(Box::new(Action {
            name: given.names.remove(0),
            shortcuts: given.shortcuts,
            state: given.state,
            enabled: given.enabled.is_none_or(|enabled| enabled.value),
        })),
        "handler" if given.names.is_empty() => Event::Callback(method.into()),
        "handler" => Event::Callback(given.names.remove(0)),
        "on_bind" => Event::Bind,
        "bind_to" => Event::BindTo(target::one_way(attribute)?),
        "column" => Event::Column(arguments(attribute, Parse::parse)?),
        "on_change" if given.fields.is_empty() || !given.names.is_empty() => {
            return needs("the fields of states, as in `#[on_change(self.name)]`");
        }
        "on_change" => Event::Change,
        other => listeners::named(other).map_or(Event::Error, Event::Listener),
    };
    let extra = given.names.first().map(|name| name.span);
    let extra = extra.or(given.fields.first().map(|it| it.field.span()));
    if let Some(extra) =
        extra.filter(|_| !matches!(event, Event::Listener(_) | Event::Signal(_) | Event::Change))
    {
        return refuse_at(extra, format!("`#[{name}]` takes no id"));
    }
    if given.optional && given.names.is_empty() {
        return needs("an id before `optional`; an id of that name is written `\"optional\"`");
    }
    Ok(HandlerAttribute {
        name: Ident::new(&name, attribute.path().span()),
        event,
        ids: given.names,
        fields: given.fields,
        optional: given.optional,
        after: given.after,
        busy: given.busy,
        debounce_ms: given.debounce_ms.filter(|it| !is_zero(it)),
        overlap: given.overlap.as_ref().map(overlap).transpose()?,
    })
}

fn is_zero(number: &Expr) -> bool {
    matches!(literal(number), Some(Lit::Int(it)) if it.base10_digits() == "0")
}

fn overlap(word: &Ident) -> syn::Result<(Overlap, Span)> {
    let overlap = match word.to_string().as_str() {
        "queue" => Overlap::Queue,
        "ignore" => Overlap::Ignore,
        "restart" => Overlap::Restart,
        "parallel" => Overlap::Parallel,
        _ => {
            let message = "`overlap` is `queue`, `ignore`, `restart` or `parallel`";
            return refuse(word, message);
        }
    };
    Ok((overlap, word.span()))
}

fn read(input: ParseStream<'_>, attribute: &str) -> syn::Result<Arguments> {
    let (mut given, options) = (Arguments::default(), options_of(attribute));
    each_argument(input, || {
        if input.peek(Token![self]) && input.peek2(Token![.]) {
            let path = input.parse()?;
            if input.peek(syn::token::Paren) {
                return Err(input.error("a handler cannot listen to what a method returns\nhelp: keep the object in a field, and name that"));
            }
            given.fields.push(path);
            return Ok(());
        }
        let word = input.cursor().ident().map(|it| it.0.to_string());
        let word = word.unwrap_or_default();
        let is_flag = ["optional", "after"].contains(&&*word) && options.contains(&&*word);
        if !is_flag && !input.peek2(Token![=]) {
            given.names.push(input.parse()?);
            return refuse_path(input);
        }
        let key = input.call(Ident::parse_any)?;
        match word.as_str() {
            word if !options.contains(&word) => {
                return unknown_option(&key, attribute, options);
            }
            "optional" => given.optional = true,
            "after" => given.after = true,
            "debounce_ms" => assign(input, &key, &mut given.debounce_ms)?,
            "overlap" => assign(input, &key, &mut given.overlap)?,
            "busy" => assign(input, &key, &mut given.busy)?,
            "state" => assign(input, &key, &mut given.state)?,
            "enabled" => assign(input, &key, &mut given.enabled)?,
            _ => given.shortcuts.push(value(input)?),
        }
        Ok(())
    })?;
    Ok(given)
}

/// The `self.` may be left out.
impl Parse for FieldPath {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let field = own_field(input)?.map_or_else(|| input.call(Ident::parse_any), Ok)?;
        let mut inner = Vec::new();
        while input.parse::<Option<Token![.]>>()?.is_some() {
            inner.push(input.parse()?);
        }
        Ok(Self { field, inner })
    }
}

fn refuse_path(input: ParseStream<'_>) -> syn::Result<()> {
    if input.peek(Token![::]) || input.peek(Token![.]) {
        return Err(input
            .error("write this name as a string, as in `\"notify::active\"` or `\"win.save\"`"));
    }
    Ok(())
}
