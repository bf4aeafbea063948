//! A table as a tree of objects and a flat list of atoms.

use std::iter::successors;

use bind_table::{Action, ObjectId, Table, Value};
use gtk::{gio, glib, prelude::*};

use super::atoms::{self, Atom};
use crate::inflate::{program::Program, raw::find_property, types::type_named};

pub(super) struct Script {
    /// Without its steps.
    pub table: Table,
    pub atoms: Vec<Atom>,
    nodes: Vec<Option<Node>>,
}

#[derive(Clone)]
pub(super) struct Node {
    pub origin: Origin,
    /// Unknown for an internal child, and for a class that is not registered.
    pub class: Option<glib::Type>,
    pub parent: Option<ObjectId>,
    pub line: usize,
    /// The positions of its own atoms.
    pub atoms: Vec<usize>,
}

/// How an object comes to be. An edit that changes this makes another object.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Class(String),
    Template,
    Internal(String),
    Menu,
}

impl Script {
    /// `template` is the class of the instances that the table extends.
    pub fn of(table: &Table, template: Option<glib::Type>) -> Self {
        let atoms = atoms::of(table);
        let mut nodes: Vec<Option<Node>> = vec![None; table.objects.len()];
        for Atom { step, .. } in &atoms {
            let (origin, class, parent) = match &step.action {
                Action::New { class, .. } => (
                    Origin::Class(class.to_string()),
                    type_named(class).ok(),
                    None,
                ),
                Action::Extend => (Origin::Template, template, None),
                Action::Internal { name, owners } => (
                    Origin::Internal(name.to_string()),
                    None,
                    owners.first().copied(),
                ),
                Action::Menu(_) => (Origin::Menu, Some(gio::Menu::static_type()), None),
                _ => continue,
            };
            let (line, atoms) = (step.line, Vec::new());
            nodes[step.object.0] = Some(Node {
                origin,
                class,
                parent,
                line,
                atoms,
            });
        }
        for (index, atom) in atoms.iter().enumerate() {
            let inner = match (&atom.step.action, atom.property().map(|it| &it.value)) {
                (Action::Add { child, .. }, _) | (_, Some(Value::Object(child))) => {
                    std::slice::from_ref(child)
                }
                (Action::Menu(_), _) => &atom.mentions[1..],
                _ => &[],
            };
            for inner in inner {
                nodes[inner.0]
                    .iter_mut()
                    .for_each(|it| it.parent = Some(atom.step.object));
            }
            nodes[atom.step.object.0]
                .iter_mut()
                .for_each(|it| it.atoms.push(index));
        }
        let mut table = table.clone();
        table.parts.clear();
        Self {
            table,
            atoms,
            nodes,
        }
    }

    /// A program that knows the ids, and has reported no mistake yet.
    pub fn program(&self) -> Program {
        Program::of(self.table.clone())
    }

    pub fn objects(&self) -> impl Iterator<Item = ObjectId> + Clone {
        (0..self.nodes.len())
            .map(ObjectId)
            .filter(|&it| self.has(it))
    }

    pub fn node(&self, object: ObjectId) -> Option<&Node> {
        self.nodes.get(object.0)?.as_ref()
    }

    pub fn has(&self, object: ObjectId) -> bool {
        self.node(object).is_some()
    }

    pub fn id(&self, object: ObjectId) -> Option<&str> {
        self.table.objects.get(object.0)?.id.as_deref()
    }

    pub fn class(&self, object: ObjectId) -> Option<glib::Type> {
        self.node(object)?.class
    }

    pub fn parent(&self, object: ObjectId) -> Option<ObjectId> {
        self.node(object)?.parent
    }

    pub fn property(&self, object: ObjectId, name: &str) -> Option<glib::ParamSpec> {
        find_property(self.class(object)?, name)
    }

    /// The object's own atoms, each after its position.
    pub fn atoms_of(
        &self,
        object: ObjectId,
    ) -> impl DoubleEndedIterator<Item = (usize, &Atom)> + Clone {
        let own = self.node(object).map_or(&[][..], |it| &it.atoms);
        own.iter().map(|&index| (index, &self.atoms[index]))
    }

    /// The object and those around it, from the inside.
    pub fn outwards(&self, object: ObjectId) -> impl Iterator<Item = ObjectId> {
        successors(Some(object), |&it| self.parent(it))
    }

    /// The root or the template.
    pub fn top(&self) -> Option<ObjectId> {
        self.table.root.or(self.table.template)
    }

    pub fn is_internal(&self, object: ObjectId) -> bool {
        self.node(object)
            .is_some_and(|it| matches!(it.origin, Origin::Internal(_)))
    }

    /// The object that has made an internal child. Any other object is its own.
    pub fn owner_of_internal(&self, object: ObjectId) -> ObjectId {
        let mut outwards = self.outwards(object);
        outwards.find(|&it| !self.is_internal(it)).unwrap_or(object)
    }

    pub fn describe(&self, object: ObjectId) -> String {
        match (self.id(object), self.node(object).map(|it| &it.origin)) {
            (Some(id), _) => format!("`{id}`"),
            (_, Some(Origin::Class(class))) => format!("this {class}"),
            _ => "this object".to_owned(),
        }
    }
}
