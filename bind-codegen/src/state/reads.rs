//! Finds the fields that a piece of code names, from its tokens alone.

use std::collections::{HashMap, HashSet};

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::quote;

use crate::parse::{
    item::Item,
    tokens::{group, is_punct, is_word},
};

/// The methods of a block, by name.
pub struct Methods<'a>(HashMap<String, Vec<&'a Item>>);

#[derive(Default)]
struct Found {
    /// Each is `field` or `field.inner`, or `self` for the view's root.
    paths: Vec<TokenStream>,
    calls: Vec<String>,
}

impl<'a> Methods<'a> {
    pub fn of(items: &'a [Item]) -> Self {
        let mut methods = HashMap::<_, Vec<_>>::new();
        for (item, name) in items.iter().filter_map(|it| Some((it, it.name("fn")?))) {
            methods.entry(name).or_default().push(item);
        }
        Self(methods)
    }

    /// A list of the fields that `method` names, itself or through other methods of its block.
    pub fn reads(&self, method: &Item) -> TokenStream {
        let (mut found, mut called) = (Found::default(), HashSet::new());
        found.scan_method(method);
        while let Some(name) = found.calls.pop() {
            let callees = self.0.get(&name).filter(|_| called.insert(name));
            callees
                .into_iter()
                .flatten()
                .for_each(|it| found.scan_method(it));
        }
        let mut seen = HashSet::new();
        let paths = found.paths.iter().filter(|it| seen.insert(it.to_string()));
        quote!(#(#paths,)*)
    }
}

impl Found {
    fn scan_method(&mut self, method: &Item) {
        let is_parameters = |it| group(it, Delimiter::Parenthesis);
        let after_fn = method.head.iter().skip_while(|it| !is_word(it, "fn"));
        let parameters = after_fn.filter_map(is_parameters).next();
        let parameters = Vec::from_iter(parameters.into_iter().flat_map(|it| it.stream()));
        let first = parameters
            .split(|it| is_punct(it, ','))
            .next()
            .unwrap_or_default();
        // `&self`, or `view: &View<Self>`
        let receiver = match first {
            [TokenTree::Ident(name), rest @ ..] if names_self_type(rest) => name.to_string(),
            _ => "self".to_owned(),
        };
        self.scan(method.body(), &receiver);
    }

    fn scan(&mut self, tokens: TokenStream, receiver: &str) {
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            match (token, &tokens[index + 1..]) {
                (TokenTree::Group(inner), _) => self.scan(inner.stream(), receiver),
                (_, [a, b, TokenTree::Ident(name), ..])
                    if is_word(token, "Self") && is_punct(a, ':') && is_punct(b, ':') =>
                {
                    self.calls.push(name.to_string());
                }
                (_, rest) if is_word(token, receiver) => self.scan_members(rest, receiver),
                _ => {}
            }
        }
    }

    fn scan_members(&mut self, mut rest: &[TokenTree], receiver: &str) {
        let mut path = Vec::new();
        while let [dot, TokenTree::Ident(name), after @ ..] = rest
            && is_punct(dot, '.')
            && name != "await"
        {
            if is_call(after) {
                match path.is_empty() {
                    true if name == "root" && receiver != "self" => self.paths.push(quote!(self)),
                    true => self.calls.push(name.to_string()),
                    false => {}
                }
                return;
            }
            path.push(name);
            self.paths.push(quote!(#(#path).*));
            rest = after;
        }
    }
}

fn names_self_type(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|it| is_word(it, "Self"))
}

/// Whether the name before `after` is that of a function, a macro or a module.
fn is_call(after: &[TokenTree]) -> bool {
    match after {
        [a, b, ..] if is_punct(a, ':') && is_punct(b, ':') => true,
        [a, TokenTree::Group(_), ..] if is_punct(a, '!') => true,
        [a, ..] => group(a, Delimiter::Parenthesis).is_some(),
        [] => false,
    }
}

/// The variables that an expression may name, those in its format strings included.
pub fn variables(tokens: TokenStream) -> Vec<Ident> {
    let tokens = Vec::from_iter(tokens);
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let is_member = match &tokens[..index] {
            [.., a, b] if is_punct(a, '.') && is_punct(b, '.') => false,
            before => before.last().is_some_and(|it| is_punct(it, '.')),
        };
        match token {
            TokenTree::Group(inner) => found.extend(variables(inner.stream())),
            TokenTree::Ident(name) if !is_member && !is_call(&tokens[index + 1..]) => {
                found.push(name.clone());
            }
            TokenTree::Literal(text) => {
                let shown = text.to_string();
                let names = shown
                    .split('{')
                    .skip(1)
                    .filter_map(|it| it.split([':', '}']).next());
                found.extend(names.filter_map(|it| crate::parse::identifier(it, text.span())));
            }
            _ => {}
        }
    }
    found
}
