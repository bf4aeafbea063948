//! What a subclass's `class_init` and `instance_init` do about its template.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::{
    model::spelling,
    parse::{
        item::Item,
        tokens::{group, is_punct, is_word},
    },
};

/// The methods of a widget's class that have nothing to do with templates or properties.
const UNRELATED: &[&str] = &[
    "add_binding",
    "add_binding_action",
    "add_binding_signal",
    "add_shortcut",
    "install_action",
    "install_action_async",
    "install_property_action",
    "set_accessible_role",
    "set_activate_signal",
    "set_activate_signal_from_name",
    "set_css_name",
    "set_layout_manager_type",
];

/// Each `None` is something that the source does not show.
#[derive(Clone)]
pub struct Setup {
    pub binds_template: Option<bool>,
    pub inits_template: Option<bool>,
    /// Each type whose callbacks `class_init` binds, as it is spelt there, with their prefix.
    pub callbacks: Option<Vec<(String, String)>>,
}

/// A statement that is one call, on the function's parameter or with that as its first argument.
struct Statement {
    /// The `Type` of `Type::function(parameter)`.
    owner: Option<syn::Path>,
    function: String,
    other_arguments: TokenStream,
}

impl Setup {
    pub const UNKNOWN: Self = Self {
        binds_template: None,
        inits_template: None,
        callbacks: None,
    };

    pub(super) fn read(class_init: Option<&Item>, instance_init: Option<&Item>) -> Self {
        let (mut binds_template, mut callbacks) = (false, Some(Vec::new()));
        for call in class_init.map(uses).unwrap_or_default() {
            match call {
                Some(call) if call.function == "bind_template" => binds_template = true,
                Some(call) if call.owner.is_none() && UNRELATED.contains(&&*call.function) => {}
                call => match (call.and_then(bound_callbacks), &mut callbacks) {
                    (Some(bound), Some(callbacks)) => callbacks.push(bound),
                    _ => callbacks = None,
                },
            }
        }
        let of_instance = instance_init.map(uses).unwrap_or_default();
        let inits_template = of_instance
            .iter()
            .flatten()
            .any(|it| it.function == "init_template");
        Self {
            binds_template: (binds_template || callbacks.is_some()).then_some(binds_template),
            inits_template: (inits_template || of_instance.is_empty()).then_some(inits_template),
            callbacks,
        }
    }
}

fn bound_callbacks(call: Statement) -> Option<(String, String)> {
    let owner = match (&call.owner, call.function.as_str()) {
        (None, "bind_template_callbacks") => "Self".to_owned(),
        (None, "bind_template_instance_callbacks") => "Self::Type".to_owned(),
        (Some(path), "bind_template_callbacks" | "bind_template_callbacks_prefixed") => {
            let name = path.segments.last()?.ident.to_string();
            let is_type =
                name.starts_with(char::is_uppercase) && !name.starts_with("CompositeTemplate");
            is_type.then(|| spelling(path))?
        }
        _ => return None,
    };
    let mut arguments = call
        .other_arguments
        .into_iter()
        .filter(|it| !is_punct(it, ','));
    let prefix = match (arguments.next(), arguments.next()) {
        (None, _) => String::new(),
        (Some(only), None) => syn::parse2::<syn::LitStr>(only.into()).ok()?.value(),
        _ => return None,
    };
    Some((owner, prefix))
}

/// Each statement that uses the function's one parameter; `None` for one that is no plain call.
fn uses(function: &Item) -> Vec<Option<Statement>> {
    let parameters = function
        .head
        .iter()
        .find_map(|it| group(it, Delimiter::Parenthesis));
    let parameters: Vec<_> = parameters.into_iter().flat_map(|it| it.stream()).collect();
    let name = match &parameters[..] {
        [TokenTree::Ident(name), colon, ..] if is_punct(colon, ':') => name.to_string(),
        _ => return vec![None],
    };
    let body: Vec<_> = function.body().into_iter().collect();
    // An item inside the function may give a type's name another meaning than it has outside.
    let has_items = |statement: &[_]| {
        let keywords = ["use", "struct", "enum", "type", "mod"];
        statement
            .iter()
            .any(|token| keywords.iter().any(|it| is_word(token, it)))
    };
    let statements = body.split(|token| is_punct(token, ';'));
    statements
        .filter(|statement| has_items(statement) || statement.iter().any(|it| mentions(it, &name)))
        .map(|statement| call(statement, &name))
        .collect()
}

fn mentions(token: &TokenTree, name: &str) -> bool {
    match token {
        TokenTree::Group(group) => group.stream().into_iter().any(|it| mentions(&it, name)),
        token => is_word(token, name),
    }
}

fn call(statement: &[TokenTree], parameter: &str) -> Option<Statement> {
    let (arguments, callee) = statement.split_last()?;
    let mut arguments = group(arguments, Delimiter::Parenthesis)?
        .stream()
        .into_iter();
    let (owner, function) = match callee {
        [receiver, dot, function, ..] if is_word(receiver, parameter) && is_punct(dot, '.') => {
            (None, function)
        }
        [owner @ .., _, colon, function]
            if is_punct(colon, ':') && is_word(&arguments.next()?, parameter) =>
        {
            (
                Some(syn::parse2(owner.iter().cloned().collect()).ok()?),
                function,
            )
        }
        _ => return None,
    };
    Some(Statement {
        owner,
        function: function.to_string(),
        other_arguments: arguments.collect(),
    })
}

#[cfg(test)]
mod tests {
    use super::Setup;
    use crate::parse::item;

    fn of_class_init(body: &str) -> Setup {
        let source = format!("fn class_init(class: &mut Self::Class) {{ {body} }}");
        Setup::read(item::split(source.parse().unwrap()).first(), None)
    }

    #[test]
    fn the_usual_calls_are_understood_in_each_spelling() {
        let setup = of_class_init(
            r#"Other::ensure_type();
            class.install_action("a.b", None, |_, _, _| { use std::fmt; });
            Self::Type::bind_template_callbacks(class);
            crate::Shared::bind_template_callbacks_prefixed(class, "x_",);
            Self::bind_template(class)"#,
        );
        let expected = [("Self::Type", ""), ("crate::Shared", "x_")];
        assert_eq!(setup.binds_template, Some(true));
        assert_eq!(
            setup.callbacks.unwrap(),
            expected.map(|(ty, prefix)| (ty.into(), prefix.into()))
        );
    }

    #[test]
    fn any_other_use_of_the_class_proves_nothing() {
        for body in [
            "prepare(class);",
            "class.prepare();",
            "prepare!(class);",
            "let alias = class; alias.bind_template();",
            "if wanted() { class.bind_template(); }",
            "#[cfg(unix)] class.bind_template();",
            "shared::bind_template_callbacks(class);",
            "Shared::bind_template_callbacks_prefixed(class, PREFIX);",
            "Shared::bind_template_callbacks(class); use other::Shared;",
            "CompositeTemplateCallbacksClass::bind_template_callbacks(class);",
        ] {
            let setup = of_class_init(body);
            assert_eq!(
                (setup.binds_template, setup.callbacks),
                (None, None),
                "{body}"
            );
        }
    }
}
