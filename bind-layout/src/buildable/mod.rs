//! What each class does with a `<child>`: the rules of `GtkBuildable`, which GIR does not tell.

mod releases;
mod slots;

use crate::catalogue::Class;
use crate::model::{Child, PropertyValue};
use crate::{Layout, Object};
pub use releases::{Release, release};

/// A place where a class puts children.
#[derive(Debug, Clone, Copy)]
pub struct Slot {
    /// The `type` of the children that go here.
    pub child_type: ChildType,
    /// The class that they must have. Empty for a slot that only refuses.
    pub accepts: &'static str,
    /// The properties that they become, one child each. Empty if any number fit.
    pub fills: &'static [&'static str],
}

/// Which `type` of child a [`Slot`] takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChildType {
    /// No type.
    Plain,
    /// This one.
    Named(&'static str),
    /// Any or none: the class does not look.
    Ignored,
    /// Any name, which the layout chooses.
    Chosen,
}

impl Slot {
    /// Whether children of a `type` come to this slot.
    pub fn takes_type(&self, child_type: Option<&str>) -> bool {
        match self.child_type {
            ChildType::Plain => child_type.is_none(),
            ChildType::Named(name) => child_type == Some(name),
            ChildType::Ignored => true,
            ChildType::Chosen => child_type.is_some(),
        }
    }

    /// Whether a child of a class fits. One of an unknown class is taken for a widget.
    fn takes_class(&self, child: Option<&'static Class>) -> bool {
        child.map_or(self.accepts == "GtkWidget", |class| {
            class.is_a(self.accepts)
        })
    }
}

/// The slots of a class, in the order that GTK tries them.
pub fn slots(class: &'static Class) -> impl Iterator<Item = &'static Slot> {
    let is_closed = slots::CLOSED.contains(&class.name());
    let heeded = class
        .supertypes()
        .iter()
        .take(if is_closed { 1 } else { usize::MAX });
    heeded.flat_map(|class| slots::own(class.name()))
}

/// The slot where a child of a `type` and class ends up, if the class `parent` has one for it.
pub fn slot(
    parent: &'static Class,
    child_type: Option<&str>,
    child: Option<&'static Class>,
) -> Option<&'static Slot> {
    let found = first_slot(parent, child_type, child)?;
    (!found.accepts.is_empty() && (child.is_none() || found.takes_class(child))).then_some(found)
}

/// The first slot that applies to a child. It may refuse the child.
pub(crate) fn first_slot(
    parent: &'static Class,
    child_type: Option<&str>,
    child: Option<&'static Class>,
) -> Option<&'static Slot> {
    let is_widget = child.is_none_or(Class::is_widget);
    let mut typed = slots(parent).filter(|slot| slot.takes_type(child_type));
    // A named slot takes the child whatever its class, and fails if that is wrong.
    typed.find(|slot| match slot.child_type {
        ChildType::Named(_) => true,
        _ => slot.takes_class(child) || (slot.accepts.is_empty() && is_widget),
    })
}

/// Whether a class shows any widget that it is given as a `<child>` without a type.
pub fn takes_plain_child(class: &'static Class) -> bool {
    slot(class, None, None).is_some()
}

/// Whether a class puts its children inside widgets of its own.
pub(crate) fn wraps_children(class: &'static Class) -> bool {
    slots::WRAPPING.split(' ').any(|name| class.is_a(name))
}

impl Layout {
    /// How many more children an object can take in one of its slots.
    pub fn room_in(&self, object: &Object, plain: &Slot) -> usize {
        if plain.fills.is_empty() {
            return usize::MAX;
        }
        let is_set = |name: &&&str| {
            object
                .property(name)
                .is_some_and(|it| !matches!(it.value, PropertyValue::Unset))
        };
        let shares = |slot: &&Slot| slot.fills.iter().any(|name| plain.fills.contains(name));
        let children = object
            .children()
            .filter_map(|child| self.slot_of(object, child))
            .filter(shares);
        let taken = children.count() + plain.fills.iter().filter(is_set).count();
        plain.fills.len().saturating_sub(taken)
    }

    /// The slot where a child of an object ends up. An internal child has none.
    pub fn slot_of(&self, object: &Object, child: &Child) -> Option<&'static Slot> {
        let inner = &self[child.object.filter(|_| child.internal.is_none())?];
        slot(object.class?, child.child_type.as_deref(), inner.class)
    }
}

/// The name and class of each internal child of a class.
pub fn internal_children(
    class: &'static Class,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    const TABLE: &[(&str, &str, &str)] = &[
        ("GtkAssistant", "action_area", "GtkBox"),
        ("GtkAssistant", "headerbar", "GtkHeaderBar"),
        ("GtkComboBox", "area", "GtkCellAreaBox"),
        ("GtkComboBox", "arrow", "GtkWidget"),
        ("GtkComboBox", "box", "GtkBox"),
        ("GtkComboBox", "button", "GtkToggleButton"),
        ("GtkComboBox", "entry", "GtkEntry"),
        ("GtkComboBox", "popup_widget", "GtkPopover"),
        ("GtkDialog", "action_area", "GtkBox"),
        ("GtkDialog", "content_area", "GtkBox"),
        ("GtkDialog", "headerbar", "GtkHeaderBar"),
        ("GtkFontChooserDialog", "cancel_button", "GtkButton"),
        ("GtkFontChooserDialog", "select_button", "GtkButton"),
        ("GtkMessageDialog", "message_area", "GtkBox"),
        ("GtkPrintUnixDialog", "notebook", "GtkNotebook"),
        ("GtkScaleButton", "minus_button", "GtkButton"),
        ("GtkScaleButton", "plus_button", "GtkButton"),
        ("GtkStatusbar", "message_area", "GtkBox"),
        ("GtkTreeView", "selection", "GtkTreeSelection"),
    ];
    TABLE
        .iter()
        .filter(|row| class.is_a(row.0))
        .map(|row| (row.1, row.2))
}
