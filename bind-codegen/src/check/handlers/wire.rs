//! A checked handler: one method on one object, with where each of its arguments comes from.

use std::cell::OnceCell;

use crate::{
    check::{
        layout::{classes::Classes, scope::Scope},
        signature::arguments::Signature,
    },
    component::signals::ViewSignal,
    listeners::{Listener, Role},
    model::{Action, FieldPath, HandlerAttribute, Method, OwnerKind},
};

pub struct Wire<'a> {
    pub method: &'a Method,
    pub attribute: &'a HandlerAttribute,
    pub on: On<'a>,
    /// As the layout spells it; empty for the root.
    pub id: String,
    /// The field that holds the object, if that is not the layout's, and whether it is a `OnceCell`.
    pub field: Option<(&'a FieldPath, bool)>,
    /// The object must be of one of these classes. That is checked once the object is known.
    pub classes: Vec<String>,
    /// `path:line` of an object whose class the build cannot see.
    pub place: Option<String>,
    pub signature: Signature,
}

impl Wire<'_> {
    pub fn role(&self) -> Role {
        match self.on {
            On::Listener(listener) => listener.role,
            _ => Role::Hear,
        }
    }
}

pub enum On<'a> {
    Listener(&'static Listener),
    Signal(Signal),
    ViewSignal(ViewSignal),
    Action(&'a Action),
    Bind,
    Change(&'a [FieldPath], OwnerKind),
    /// A `<signal>` in a list item factory, under the name of its handler.
    Callback(Signal),
    Closure(String),
}

pub struct Signal {
    pub name: String,
    pub after: bool,
    pub first_wins: bool,
    /// The build cannot see the signal, so its values are matched with the parameters at run time.
    pub unseen: bool,
}

/// One attribute of one method, and where its ids are looked up.
#[derive(Clone, Copy)]
pub struct Site<'a, 'b> {
    pub method: &'a Method,
    pub attribute: &'a HandlerAttribute,
    pub scope: &'b Scope,
    /// Those of the option `types`, once a handler has needed them.
    pub classes: &'b OnceCell<Classes>,
}

impl<'a> Site<'a, '_> {
    pub fn wire(self, on: On<'a>, signature: Signature) -> Wire<'a> {
        Wire {
            method: self.method,
            attribute: self.attribute,
            on,
            id: String::new(),
            field: None,
            classes: Vec::new(),
            place: None,
            signature,
        }
    }
}
