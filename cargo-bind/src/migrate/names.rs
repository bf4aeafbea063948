//! What a path means once the migration is done, as far as the two macros are concerned.

use super::scopes::{Import, Scopes};
use super::{MACROS, workspace::Workspace};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::iter::successors;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Meaning {
    /// A module of the workspace.
    Module(usize),
    /// The root of `gtk4` or of `gtk4-macros`.
    Gtk,
    Bind,
    /// Anything in another crate.
    Foreign,
    TheirMacro(&'static str),
    OurMacro,
}

impl Meaning {
    pub fn macro_of_gtk(&self) -> Option<&'static str> {
        match self {
            Self::TheirMacro(name) => Some(name),
            _ => None,
        }
    }
}

/// A name can have several meanings, through globs or `#[cfg]`.
pub struct Names<'a> {
    workspace: &'a Workspace,
    scopes: &'a Scopes,
    /// The macros' names, and those that imports give them.
    of_interest: HashSet<&'a str>,
    /// What each import leads to. It is empty while that is being worked out, which ends a cycle.
    imported: RefCell<HashMap<*const Import, Vec<Meaning>>>,
}

impl<'a> Names<'a> {
    pub fn new(workspace: &'a Workspace, scopes: &'a Scopes) -> Self {
        let imports = scopes.all.iter().flat_map(|it| &it.imports);
        let aliases = imports.filter(|it| it.path.last().is_some_and(|it| MACROS.contains(&&**it)));
        let aliases = aliases.filter_map(|it| it.name.as_deref());
        Self {
            workspace,
            scopes,
            of_interest: aliases.chain(MACROS).collect(),
            imported: RefCell::default(),
        }
    }

    pub fn may_be_macro(&self, path: &[String]) -> bool {
        (path.last()).is_some_and(|it| self.of_interest.contains(&**it))
    }

    pub fn of(&self, scope: usize, path: &[String]) -> Vec<Meaning> {
        let Some((first, rest)) = path.split_first() else {
            return Vec::new();
        };
        let mut meanings = self.in_scope(scope, first);
        for name in rest {
            let inner = |it: &Meaning| self.inside(*it, name, scope, &mut HashSet::new());
            meanings = meanings.iter().flat_map(inner).collect();
            meanings.sort();
            meanings.dedup();
        }
        meanings
    }

    fn outwards(&self, scope: usize) -> impl Iterator<Item = usize> {
        successors(Some(scope), |it| self.scopes.all[*it].parent)
    }

    fn modules_around(&self, scope: usize) -> impl Iterator<Item = usize> {
        (self.outwards(scope)).filter(|it| !self.scopes.all[*it].is_block)
    }

    fn in_scope(&self, scope: usize, name: &str) -> Vec<Meaning> {
        let mut modules = self.modules_around(scope).map(Meaning::Module);
        match name {
            "self" => return Vec::from_iter(modules.next()),
            "super" => return Vec::from_iter(modules.nth(1)),
            "crate" => return Vec::from_iter(modules.last()),
            _ => {}
        }
        let dependency = self.dependency(scope, name);
        for around in self.outwards(scope) {
            let found = match dependency {
                Some(_) => self.declared(around, name, scope),
                None => self.inside(Meaning::Module(around), name, scope, &mut HashSet::new()),
            };
            if !found.is_empty() {
                return found;
            } else if !self.scopes.all[around].is_block {
                break;
            }
        }
        Vec::from_iter(dependency)
    }

    fn dependency(&self, scope: usize, name: &str) -> Option<Meaning> {
        let mut renamed = (self.outwards(scope)).flat_map(|it| &self.scopes.all[it].crates);
        let name = renamed.find(|it| it.0 == name).map_or(name, |it| &it.1);
        let package = &self.workspace.packages[self.scopes.all[scope].package];
        let library = |package: &str| self.scopes.libraries.get(package);
        let mut dependencies = package.dependencies.iter();
        let found =
            dependencies.find(|it| it.identifier(library(&it.name).map(|it| &*it.0)) == name);
        match found.map(|it| &*it.name) {
            _ if name == "bind_core" => Some(Meaning::Bind),
            Some("bind-core") => Some(Meaning::Bind),
            Some("gtk4" | "gtk4-macros") => Some(Meaning::Gtk),
            Some(other) => {
                Some(library(other).map_or(Meaning::Foreign, |it| Meaning::Module(it.1)))
            }
            None => {
                (library(&package.name).filter(|it| it.0 == name)).map(|it| Meaning::Module(it.1))
            }
        }
    }

    /// What `outer::name` means to code in the scope `user`.
    fn inside(
        &self,
        outer: Meaning,
        name: &str,
        user: usize,
        seen: &mut HashSet<usize>,
    ) -> Vec<Meaning> {
        let known = MACROS.into_iter().find(|it| *it == name);
        let module = match outer {
            Meaning::Module(module) => module,
            Meaning::Gtk => return Vec::from_iter(known.map(Meaning::TheirMacro)),
            Meaning::Bind if known.is_some() => return vec![Meaning::OurMacro],
            Meaning::Bind | Meaning::Foreign if matches!(name, "gtk" | "gtk4") => {
                return vec![Meaning::Gtk];
            }
            // The trait `CompositeTemplate` is there.
            Meaning::Foreign if name == "subclass" => return Vec::new(),
            Meaning::Bind | Meaning::Foreign => return vec![Meaning::Foreign],
            Meaning::TheirMacro(_) | Meaning::OurMacro => return Vec::new(),
        };
        if name == "super" {
            return self.in_scope(module, name);
        } else if !seen.insert(module) {
            return Vec::new();
        }
        let mut found = self.declared(module, name, user);
        if found.is_empty() {
            for glob in self.imports(module, user).filter(|it| it.name.is_none()) {
                for source in self.follow(module, glob) {
                    let inner = self.inside(source, name, module, seen).into_iter();
                    // Nothing says that another crate's glob has this name.
                    let is_guess = !matches!(source, Meaning::Module(_));
                    found.extend(inner.filter(|it| !is_guess || *it != Meaning::Foreign));
                }
            }
        }
        found
    }

    /// What a scope itself declares or imports by this name.
    fn declared(&self, scope: usize, name: &str, user: usize) -> Vec<Meaning> {
        let here = &self.scopes.all[scope];
        let modules = here.modules.iter().filter(|it| it.0 == name);
        let mut found = Vec::from_iter(modules.map(|it| Meaning::Module(it.1)));
        if here.crates.iter().any(|it| it.0 == name) {
            found.extend(self.dependency(scope, name));
        }
        let is_chosen = self.workspace.packages[here.package].is_chosen;
        for import in (self.imports(scope, user)).filter(|it| it.name.as_deref() == Some(name)) {
            let is_swapped =
                is_chosen && import.path.last().is_some_and(|it| MACROS.contains(&&**it));
            found.extend(self.follow(scope, import).into_iter().map(|it| match it {
                Meaning::TheirMacro(_) if is_swapped => Meaning::OurMacro,
                other => other,
            }));
        }
        found
    }

    fn imports(&self, scope: usize, user: usize) -> impl Iterator<Item = &'a Import> {
        let sees_all = self.outwards(user).any(|it| it == scope);
        let all = self.scopes.all[scope].imports.iter();
        all.filter(move |it| it.is_public || sees_all)
    }

    fn follow(&self, scope: usize, import: &Import) -> Vec<Meaning> {
        if let Some(known) = self.imported.borrow().get(&(import as _)) {
            return known.clone();
        }
        self.imported.borrow_mut().insert(import, Vec::new());
        let found = self.of(scope, &import.path);
        self.imported.borrow_mut().insert(import, found.clone());
        found
    }
}
