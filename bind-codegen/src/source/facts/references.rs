//! Literals that refer to a page, a response, a key or an action.

use std::{collections::BTreeSet, ops::Range};

use super::impls::{Impl, Owner, around};
use crate::source::tokens::{
    Token::{self, Mark, Text, Word},
    Tokens, inside, outermost, until,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Action,
    Key,
    /// One that a property can switch off.
    Listener,
    Page,
    Response,
    /// With its detail, if it has one.
    Signal,
}

/// The methods whose first argument is such a name.
const METHODS: [(Kind, &str); 4] = [
    (
        Kind::Action,
        "action_set_enabled activate_action bind_action set_accels_for_action set_action_name",
    ),
    (
        Kind::Key,
        "bind boolean connect_changed create_action default_value double enum_ flags get int int64 \
         is_writable reset set set_boolean set_double set_enum set_flags set_int set_int64 set_string \
         set_strv set_uint set_uint64 set_value string strv uint uint64 user_value value",
    ),
    (
        Kind::Page,
        "child_by_name find_page layout_by_name pop_to_tag push_by_tag set_active_name set_layout_name \
         set_visible_child_full set_visible_child_name set_visible_page_name toggle_by_name",
    ),
    (
        Kind::Response,
        "connect_response is_response_enabled remove_response response_appearance response_label \
         set_default_response set_response_appearance set_response_enabled set_response_label",
    ),
];

/// A name that a method gives to an object of its own struct.
#[derive(Clone)]
pub struct Reference {
    pub kind: Kind,
    pub name: String,
    pub range: Range<usize>,
    pub owner: Owner,
    pub receiver: Receiver,
}

#[derive(Clone)]
pub enum Receiver {
    Root,
    Id(String),
    Field(String),
    /// A field of `self.imp()`.
    FieldOfImp(String),
}

/// Also gives the offsets of all the strings that only refer to a name, whatever their receiver.
pub fn all(tokens: &Tokens, impls: &[Impl]) -> (Vec<Reference>, BTreeSet<usize>) {
    let (mut references, mut offsets) = (Vec::new(), BTreeSet::new());
    let mut add = |at, kind, name: &str, receivers: Vec<Receiver>| {
        let range = tokens.range_of(name);
        // The methods of settings have names that many other types use too.
        offsets.extend((kind != Kind::Key).then_some(range.start));
        let Some(block) = around(impls, at) else {
            return;
        };
        references.extend(receivers.into_iter().map(|receiver| Reference {
            kind,
            name: name.to_owned(),
            range: range.clone(),
            owner: block.owner.clone(),
            receiver,
        }));
    };
    for (kind, methods) in METHODS {
        for (at, arguments) in methods.split(' ').flat_map(|it| tokens.calls(it)) {
            if let [Text(name)] | [Word("Some"), Mark(b'('), Text(name)] = until(arguments, b",)") {
                add(at, kind, name, Vec::from_iter(field(&tokens.all[..at])));
            }
        }
    }
    for (at, arguments) in tokens.calls("on") {
        if tokens.all[..at].ends_with(&[Mark(b'#'), Mark(b'[')])
            && let Some((signal, receivers)) = listened(arguments)
        {
            add(at, Kind::Signal, signal, receivers);
        }
    }
    for listener in ["on_item_click", "on_item_selected"] {
        for &at in tokens.words.get(listener).into_iter().flatten() {
            let arguments = match &tokens.all[at + 1..] {
                rest @ [Mark(b'('), ..] => inside(rest),
                _ => &[],
            };
            if let Word(name) = tokens.all[at]
                && tokens.all[..at].ends_with(&[Mark(b'#'), Mark(b'[')])
            {
                add(at, Kind::Listener, name, receivers(&entries(arguments)));
            }
        }
    }
    references.sort_by_key(|it| it.range.start);
    (references, offsets)
}

/// The own object that a method is called on, given the tokens before the method's name.
fn field(before: &[Token]) -> Option<Receiver> {
    if let [
        ..,
        Word("self"),
        Mark(b'.'),
        Word("obj"),
        Mark(b'('),
        Mark(b')'),
        Mark(b'.'),
    ] = before
    {
        return Some(Receiver::Root);
    }
    let [holder @ .., Mark(b'.'), Word(field), Mark(b'.')] = before else {
        return None;
    };
    let is_of_imp = match holder {
        [.., Word("self")] => return Some(Receiver::Field((*field).to_owned())),
        [
            ..,
            Word("self"),
            Mark(b'.'),
            Word("imp"),
            Mark(b'('),
            Mark(b')'),
        ] => true,
        [.., Mark(b'.'), Word("imp")] => false,
        [earlier @ .., Word("imp")] => is_own_imp(earlier),
        _ => false,
    };
    is_of_imp.then(|| Receiver::FieldOfImp((*field).to_owned()))
}

/// Whether the variable `imp` was last given the value `self.imp()`.
fn is_own_imp(mut earlier: &[Token]) -> bool {
    const OWN: [Token; 4] = [Mark(b'='), Word("self"), Mark(b'.'), Word("imp")];
    let all = earlier;
    while let [rest @ .., last] = earlier {
        let after = &all[earlier.len()..];
        match last {
            Word("fn") => return false,
            Word("imp") if !rest.ends_with(&[Mark(b'.')]) && !after.starts_with(&[Mark(b'.')]) => {
                return after.starts_with(&OWN) && after.get(6) == Some(&Mark(b';'));
            }
            _ => earlier = rest,
        }
    }
    false
}

/// The signal of an `#[on(…)]`, and its objects.
fn listened<'a>(arguments: &[Token<'a>]) -> Option<(&'a str, Vec<Receiver>)> {
    match entries(arguments).split_last()? {
        ([Text(signal)] | [Word(signal)], objects) => Some((signal, receivers(objects))),
        _ => None,
    }
}

/// The arguments of a handler's attribute, but for its options.
fn entries<'a, 'b>(arguments: &'b [Token<'a>]) -> Vec<&'b [Token<'a>]> {
    let commas = outermost(arguments).filter(|it| it[0] == Mark(b','));
    let entries = [arguments].into_iter().chain(commas.map(|it| &it[1..]));
    let is_option = |entry: &&[Token]| {
        matches!(
            entry,
            [] | [Word("after" | "optional")] | [_, Mark(b'='), ..]
        )
    };
    Vec::from_iter(
        entries
            .map(|it| until(it, b","))
            .filter(|it| !is_option(it)),
    )
}

fn receivers(entries: &[&[Token]]) -> Vec<Receiver> {
    let receiver = |entry: &&[Token]| match entry {
        [Word(id) | Text(id)] => Some(Receiver::Id((*id).to_owned())),
        [Word("self"), Mark(b'.'), Word(field)] => Some(Receiver::Field((*field).to_owned())),
        _ => None,
    };
    let root = entries.is_empty().then_some(Receiver::Root);
    entries.iter().filter_map(receiver).chain(root).collect()
}
