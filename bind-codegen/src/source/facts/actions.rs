//! The actions that a file defines.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use super::impls::{Impl, Owner, around};
use crate::source::tokens::{
    Token::{self, Mark, Text, Word},
    Tokens, until,
};

/// These take a name with its group.
const INSTALLERS: [&str; 3] = [
    "install_action",
    "install_action_async",
    "install_property_action",
];

/// Each function of these types takes a name without its group.
const MAKERS: [&str; 4] = [
    "ActionEntry",
    "ActionEntryBuilder",
    "PropertyAction",
    "SimpleAction",
];

const ADDERS: [&str; 2] = ["add_action", "add_action_entries"];

#[derive(Clone)]
pub struct Definition {
    /// `None` where the source does not show which group it is added to.
    pub group: Option<String>,
    pub name: String,
    /// Whether the group is only that of the object that the same function adds actions to.
    pub is_inferred: bool,
    pub home: Home,
    pub file: Arc<Path>,
}

/// The widget that has an action.
#[derive(Clone)]
pub enum Home {
    /// The root of the struct with this `#[on_action]`.
    View(Owner),
    /// An instance of the class with this `NAME`.
    Class(String),
    ApplicationWindow,
    Unknown,
}

impl Definition {
    pub fn view_and_group(&self) -> Option<(String, String)> {
        match &self.home {
            Home::View(owner) => Some((owner.name.clone(), self.group.clone()?)),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Actions {
    pub defined: Vec<Definition>,
    pub has_unseen: bool,
    /// Each prefix given to `insert_action_group`, and whether its actions are made right there.
    pub groups: Vec<(String, bool)>,
    pub has_unseen_group: bool,
    /// Whether a function adds actions that another has made.
    pub passes_actions_on: bool,
    /// The offsets of the strings that name the `defined`.
    pub literals: Vec<usize>,
}

/// What one function does with the actions that it makes.
#[derive(Default)]
struct Function<'a> {
    made: Vec<&'a str>,
    additions: usize,
    /// The group that each adder's receiver is, where its name tells.
    receivers: BTreeSet<Option<&'static str>>,
    inserted: Vec<&'a str>,
}

impl Actions {
    pub fn of(tokens: &Tokens, impls: &[Impl], file: &Arc<Path>) -> Self {
        let mut actions = Self {
            has_unseen: hides_names(tokens),
            ..Self::default()
        };
        for function in INSTALLERS.into_iter().chain(["on_action"]) {
            for (at, arguments) in tokens.calls(function) {
                let home = around(impls, at).and_then(|block| match &block.subclass {
                    Some(class) if class.extends_toolkit => Some(Home::Class(class.name?.into())),
                    _ => (function == "on_action").then(|| Home::View(block.owner.clone())),
                });
                for name in actions.names(tokens, arguments) {
                    let (group, name) = name.split_once('.').unwrap_or(("", name));
                    let home = home.clone().unwrap_or(Home::Unknown);
                    actions.define(Some(group), false, name, home, file);
                }
            }
        }
        for (_, targets) in tokens.calls("bind_state") {
            if let [Text(name), Mark(b'.'), Word("state"), ..] = targets
                && let Some((group, name)) = name.split_once('.')
            {
                actions.define(Some(group), false, name, Home::Unknown, file);
            }
        }
        let functions = actions.functions(tokens);
        // What a function adds and has not made may come from generated code.
        actions.passes_actions_on = functions.iter().any(|it| it.additions > it.made.len());
        actions.has_unseen |= actions.passes_actions_on;
        for Function {
            made,
            receivers,
            inserted,
            ..
        } in functions
        {
            let (group, home) = match (&Vec::from_iter(receivers)[..], &inserted[..]) {
                ([Some("win")], []) => (Some("win"), Home::ApplicationWindow),
                ([group], []) => (*group, Home::Unknown),
                _ => (None, Home::Unknown),
            };
            let is_own = !made.is_empty() && inserted.len() == 1;
            actions
                .groups
                .extend(inserted.iter().map(|it| ((*it).to_owned(), is_own)));
            for name in made {
                actions.define(group, true, name, home.clone(), file);
            }
        }
        actions
    }

    fn define(
        &mut self,
        group: Option<&str>,
        is_inferred: bool,
        name: &str,
        home: Home,
        file: &Arc<Path>,
    ) {
        self.defined.push(Definition {
            group: group.map(str::to_owned),
            name: name.to_owned(),
            is_inferred,
            home,
            file: file.clone(),
        });
    }

    fn functions<'a>(&mut self, tokens: &Tokens<'a>) -> Vec<Function<'a>> {
        let starts = Vec::from_iter(tokens.after("fn").map(|it| it.0));
        let mut functions = Vec::from_iter((0..=starts.len()).map(|_| Function::default()));
        let around = |at: usize| starts.partition_point(|start| *start < at);
        let of_types = MAKERS.iter().flat_map(|it| tokens.after(it));
        let of_types = of_types.filter_map(|(at, rest)| match rest {
            [Mark(b':'), Mark(b':'), Word("static_type"), ..] => None,
            [Mark(b':'), Mark(b':'), Word(_), Mark(b'('), arguments @ ..] => Some((at, arguments)),
            [Mark(b':'), Mark(b':'), ..] | [Word("as"), ..] => Some((at, &rest[..0])),
            _ => None,
        });
        for (at, arguments) in of_types.chain(tokens.calls("create_action")) {
            functions[around(at)]
                .made
                .extend(self.names(tokens, arguments));
        }
        for (at, _) in ADDERS.iter().flat_map(|it| tokens.calls(it)) {
            functions[around(at)].additions += 1;
            functions[around(at)]
                .receivers
                .insert(group_of(&tokens.all[..at], tokens));
        }
        for (at, arguments) in tokens.calls("insert_action_group") {
            let prefixes = values(tokens, arguments);
            self.has_unseen_group |= prefixes.is_empty();
            functions[around(at)].inserted.extend(prefixes);
        }
        functions
    }

    fn names<'a>(&mut self, tokens: &Tokens<'a>, arguments: &[Token<'a>]) -> Vec<&'a str> {
        let names = values(tokens, arguments);
        self.has_unseen |= names.is_empty();
        if let [Text(name), ..] = arguments {
            self.literals
                .extend(names.first().map(|_| tokens.range_of(name).start));
        }
        names
    }
}

/// What the first argument may be, if it is a literal or a constant of the same file.
fn values<'a>(tokens: &Tokens<'a>, arguments: &[Token<'a>]) -> Vec<&'a str> {
    let value = |(_, rest): (usize, &[Token<'a>])| match until(rest, b";") {
        [.., Mark(b'='), Text(value)] => Some(*value),
        _ => None,
    };
    match until(arguments, b",)") {
        [Text(literal)] => vec![literal],
        [Word(name)] => {
            let is_defined = |(at, _): &(usize, _)| tokens.all[..*at].ends_with(&[Word("const")]);
            let all: Option<_> = tokens.after(name).filter(is_defined).map(value).collect();
            all.unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// The group that the receiver of `add_action` is, given the tokens before that word.
fn group_of(before: &[Token], tokens: &Tokens) -> Option<&'static str> {
    let is = |trait_name| tokens.has(trait_name) && tokens.after("ObjectSubclass").count() <= 2;
    match before {
        [.., Word("app" | "application"), Mark(b'.')] => Some("app"),
        [.., Word("win" | "window"), Mark(b'.')] => Some("win"),
        [.., Word("self"), Mark(b'.')] if is("ApplicationWindowImpl") => Some("win"),
        [.., Word("self"), Mark(b'.')] if is("GtkApplicationImpl") => Some("app"),
        _ => None,
    }
}

/// Whether a macro may define actions, or an action is built like any other object.
fn hides_names(tokens: &Tokens) -> bool {
    let is_macro = |word: &&str| {
        tokens.after(word).any(|(at, rest)| {
            matches!(rest, [Mark(b'!'), Mark(b'(' | b'[' | b'{'), ..])
                || matches!(until_path(&tokens.all[..at]), [.., Mark(b'#'), Mark(b'[')])
        })
    };
    let is_named_so = |word: &&str| {
        matches!(word.rsplit('_').next(), Some("action" | "actions"))
            && !["on_action", "on_editor_action", "bind_action"].contains(word)
    };
    let is_built = |(at, _): (usize, _)| {
        matches!(
            until_path(&tokens.all[..at]),
            [
                ..,
                Word("builder" | "new"),
                Mark(b':'),
                Mark(b':'),
                Mark(b'<')
            ]
        )
    };
    tokens
        .words
        .keys()
        .copied()
        .filter(is_named_so)
        .any(|it| is_macro(&it))
        || MAKERS.iter().flat_map(|it| tokens.after(it)).any(is_built)
}

/// Leaves out the `a::b::` at the end.
fn until_path<'t, 'a>(mut before: &'t [Token<'a>]) -> &'t [Token<'a>] {
    while let [rest @ .., Word(_), Mark(b':'), Mark(b':')] = before {
        before = rest;
    }
    before
}
