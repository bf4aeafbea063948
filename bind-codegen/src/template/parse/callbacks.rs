//! `#[template_callbacks]`, and the attributes that it takes off its methods.

use proc_macro2::TokenStream;
use syn::{
    Attribute, FnArg, Ident, ImplItem, ImplItemFn, ItemImpl, LitBool, LitStr, ReceiverKind, Token,
    parse::{ParseStream, Parser},
    parse_quote_spanned,
};

use super::template::single;
use crate::{
    parse::{arguments, assign, condition, each_argument, option_name, returned, unknown_option},
    report::{Report, refuse},
    template::model::{Callback, Parameter},
};

pub const MISPLACED: &str = "`#[template_callbacks]` goes on a type's own `impl` block";

pub fn callbacks(options: TokenStream, block: &mut ItemImpl, report: &mut Report) -> Vec<Callback> {
    let mut functions = false;
    let block_options = |input: ParseStream<'_>| {
        each_argument(input, || match input.parse::<Ident>()? {
            key if key == "functions" => {
                functions = true;
                Ok(())
            }
            key => unknown_option(&key, "template_callbacks", &["functions"]),
        })
    };
    let is_sound = report.ok(block_options.parse2(options)).is_some();
    let mut callbacks = Vec::new();
    for item in &mut block.items {
        if let ImplItem::Fn(method) = item {
            let condition = condition(&method.attrs);
            let read = |report: &mut _| callback(method, functions, condition.clone(), report);
            callbacks.extend(report.under(&condition, read));
        }
    }
    callbacks
        .iter_mut()
        .for_each(|it| it.is_broken |= !is_sound);
    callbacks
}

fn take(attributes: &mut Vec<Attribute>, name: &str, report: &mut Report) -> Option<Attribute> {
    let taken = single(attributes, name, report).cloned();
    attributes.retain(|it| !it.path().is_ident(name));
    taken
}

fn callback(
    method: &mut ImplItemFn,
    functions: bool,
    condition: TokenStream,
    report: &mut Report,
) -> Option<Callback> {
    let attribute = take(&mut method.attrs, "template_callback", report)?;
    let options = report.ok(arguments(&attribute, options));
    let mut is_broken = options.is_none();
    let (name, function) = options.unwrap_or_default();
    let (signature, mut parameters) = (&mut method.sig, Vec::new());
    for input in &mut signature.inputs {
        let parameter = parameter(input, report).and_then(|it| match parameters.last() {
            Some(Parameter::Rest(_)) => {
                refuse(&input, "`#[rest]` has taken all the values that are left")
            }
            _ => Ok(it),
        });
        is_broken |= parameter.is_err();
        parameters.extend(report.ok(parameter));
    }
    let returns = returned(signature);
    if let (Some(_), Some(ty)) = (signature.asyncness, &returns) {
        report.error(
            ty,
            "an async callback cannot return a value: its signal has ended by then",
        );
        is_broken = true;
    }
    Some(Callback {
        name: name.map_or_else(|| signature.ident.to_string(), |name| name.value()),
        method: signature.ident.clone(),
        condition,
        is_function: function.map_or(functions, |it| it.value),
        is_async: signature.asyncness.is_some(),
        parameters,
        returns,
        is_broken,
    })
}

fn options(input: ParseStream<'_>) -> syn::Result<(Option<LitStr>, Option<LitBool>)> {
    let (mut name, mut function) = (None, None);
    each_argument(input, || {
        let message = "expected an option, as in `#[template_callback(name = \"other\")]`";
        let key = option_name(input, message)?;
        match key.to_string().as_str() {
            "name" => assign(input, &key, &mut name),
            "function" if input.peek(Token![=]) => assign(input, &key, &mut function),
            "function" => {
                function = Some(LitBool::new(true, key.span()));
                Ok(())
            }
            _ => unknown_option(&key, "template_callback", &["name", "function"]),
        }
    })?;
    Ok((name, function))
}

fn parameter(input: &mut FnArg, report: &mut Report) -> syn::Result<Parameter> {
    match input {
        FnArg::Receiver(receiver) => match &receiver.kind {
            ReceiverKind::Reference(_, _, Some(_)) => {
                let message = "a callback takes `&self`, not `&mut self`, because its widget is shared\nhelp: keep what it changes in a `Cell` or a `RefCell`";
                refuse(receiver, message)
            }
            ReceiverKind::Reference(..) => Ok(Parameter::Receiver(receiver.self_token)),
            ReceiverKind::Typed(_, ty) => Ok(Parameter::Value(ty.clone())),
            _ => Ok(Parameter::Value(
                parse_quote_spanned!(receiver.self_token.span=> Self),
            )),
        },
        FnArg::Typed(typed) => match take(&mut typed.attrs, "rest", report) {
            Some(rest) if rest.meta.require_path_only().is_err() => {
                refuse(rest, "`#[rest]` takes no arguments")
            }
            Some(_) => Ok(Parameter::Rest(typed.ty.clone())),
            None => Ok(Parameter::Value(typed.ty.clone())),
        },
    }
}
