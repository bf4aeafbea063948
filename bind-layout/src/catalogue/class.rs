//! A class or an interface.

use super::record::Block;
use super::{ClassAction, History, Library, Property, Signal};
use std::{borrow::Cow, fmt, sync::OnceLock};

/// A class or an interface. It displays as its GType name.
pub struct Class {
    block: Block,
    header: OnceLock<Header>,
    ancestry: OnceLock<Vec<&'static Class>>,
    members: OnceLock<Members>,
}

/// The type that the Rust bindings have for a class.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RustType {
    /// `gtk`, `adw`, `gio`, `glib`, `gdk`, `gsk`, `pango` or `gdk_pixbuf`.
    pub crate_name: &'static str,
    /// Its name at the root of that crate.
    pub name: &'static str,
    /// The Cargo feature that it needs, such as `v4_10`.
    pub feature: Option<&'static str>,
}

struct Header {
    kind: &'static str,
    parent: Option<&'static Class>,
    interfaces: Vec<&'static Class>,
    history: History,
    rust_type: Option<RustType>,
    layout_manager: Option<&'static str>,
}

#[derive(Default)]
struct Members {
    properties: Vec<Property>,
    signals: Vec<Signal>,
    actions: Vec<ClassAction>,
}

impl Class {
    pub(super) fn new(block: Block) -> Self {
        Self {
            block,
            header: OnceLock::new(),
            ancestry: OnceLock::new(),
            members: OnceLock::new(),
        }
    }

    /// Its GType name, such as `GtkLabel`.
    pub fn name(&self) -> &'static str {
        self.block.name
    }

    /// Whether it is an interface.
    pub fn is_interface(&self) -> bool {
        self.header().kind == "interface"
    }

    /// Whether it cannot have instances of its own. An interface cannot.
    pub fn is_abstract(&self) -> bool {
        !matches!(self.header().kind, "class" | "final")
    }

    /// Whether GObject refuses to derive a class from it.
    pub fn is_final(&self) -> bool {
        self.header().kind == "final"
    }

    /// The library that defines it.
    pub fn library(&self) -> Library {
        self.history().library
    }

    /// When it was added and deprecated.
    pub fn history(&self) -> History {
        self.header().history
    }

    /// Its Rust type. A private class has none.
    pub fn rust_type(&self) -> Option<RustType> {
        self.header().rust_type
    }

    /// The class of the layout manager that its instances start with.
    pub fn layout_manager(&self) -> Option<&'static str> {
        self.header().layout_manager
    }

    /// Its parent class. For an interface, the class that it requires.
    pub fn parent(&self) -> Option<&'static Class> {
        self.header().parent
    }

    /// The interfaces that it implements or requires, inherited ones included.
    pub fn interfaces(&self) -> &[&'static Class] {
        &self.header().interfaces
    }

    /// Itself, then its parent, and so on up to `GObject`.
    pub fn ancestors(&'static self) -> impl Iterator<Item = &'static Class> {
        std::iter::successors(Some(self), |class| class.parent())
    }

    /// Its [`ancestors`](Self::ancestors), then its interfaces.
    pub fn supertypes(&'static self) -> &'static [&'static Class] {
        let all = || {
            self.ancestors()
                .chain(self.interfaces().iter().copied())
                .collect()
        };
        self.ancestry.get_or_init(all)
    }

    /// Whether it is, derives from or implements the type with this GType name.
    pub fn is_a(&'static self, name: &str) -> bool {
        self.supertypes()
            .iter()
            .any(|class| class.block.name == name)
    }

    /// Whether it is a `GtkWidget`.
    pub fn is_widget(&'static self) -> bool {
        self.is_a("GtkWidget")
    }

    /// A property, its own or inherited. `_` stands for `-`.
    pub fn property(&'static self, name: &str) -> Option<&'static Property> {
        let name = &*canonical(name);
        self.supertypes().iter().find_map(|class| {
            let own = &class.members().properties;
            Some(
                &own[own
                    .binary_search_by(|property| property.name.cmp(name))
                    .ok()?],
            )
        })
    }

    /// Its own and its inherited properties.
    pub fn properties(&'static self) -> impl Iterator<Item = &'static Property> {
        self.supertypes()
            .iter()
            .flat_map(|class| &class.members().properties)
    }

    /// A signal, its own or inherited, named without a detail. `_` stands for `-`.
    pub fn signal(&'static self, name: &str) -> Option<&'static Signal> {
        let name = canonical(name);
        self.signals().find(|signal| signal.name == name)
    }

    /// Its own and its inherited signals.
    pub fn signals(&'static self) -> impl Iterator<Item = &'static Signal> {
        self.supertypes()
            .iter()
            .flat_map(|class| &class.members().signals)
    }

    /// Its own and its inherited actions.
    pub fn actions(&'static self) -> impl Iterator<Item = &'static ClassAction> {
        self.ancestors().flat_map(Class::own_actions)
    }

    pub(super) fn own_actions(&'static self) -> &'static [ClassAction] {
        &self.members().actions
    }

    /// Actions come last in a block, so this needs no parsing.
    pub(super) fn has_actions(&self) -> bool {
        self.block
            .text
            .lines()
            .next_back()
            .is_some_and(|line| line.starts_with("action\t"))
    }

    fn header(&self) -> &Header {
        self.header.get_or_init(|| {
            let mut fields = self.block.header();
            let (kind, library) = (fields.text(), fields.library());
            let parent = fields.optional().and_then(super::any_class);
            let interfaces = fields
                .list(' ')
                .into_iter()
                .filter_map(super::any_class)
                .collect();
            let history = fields.history(library);
            let (path, feature) = (fields.text().split_once("::"), fields.optional());
            let rust_type = path.map(|(crate_name, name)| RustType {
                crate_name,
                name,
                feature,
            });
            Header {
                kind,
                parent,
                interfaces,
                history,
                rust_type,
                layout_manager: fields.optional(),
            }
        })
    }

    fn members(&'static self) -> &'static Members {
        self.members.get_or_init(|| {
            let mut members = Members::default();
            for mut fields in self.block.rows() {
                match fields.text() {
                    "property" => members.properties.push(Property::read(self, fields)),
                    "signal" => members.signals.push(Signal::read(self, fields)),
                    _ => members.actions.push(ClassAction::read(self, fields)),
                }
            }
            members
        })
    }
}

fn canonical(name: &str) -> Cow<'_, str> {
    if name.contains('_') {
        name.replace('_', "-").into()
    } else {
        name.into()
    }
}

impl PartialEq for Class {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Class {}

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
