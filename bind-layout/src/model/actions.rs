//! The actions that a layout names.

use super::{Layout, Object, ObjectKind};
use crate::value::{ShortcutAction, variant};
use crate::{Location, Text, markup::Element};

/// A widget, menu item or shortcut that activates an action.
#[derive(Debug, Clone)]
pub struct ActionUse<'a> {
    /// The action's full name, such as `win.save`.
    pub name: Text,
    /// What it is activated with.
    pub target: Target,
    /// The widget or shortcut, or the menu that holds the item.
    pub object: &'a Object,
    /// The layout that holds that object: the layout that was asked, or that of a factory in it.
    pub layout: &'a Layout,
}

/// The parameter that an [`ActionUse`] passes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Target {
    /// None.
    None,
    /// A value of this variant type, and where it is written.
    Typed(String, Location),
    /// One that only run time can tell, as when it is bound.
    Unknown,
}

impl Layout {
    /// Every use of an action, those inside factories included.
    pub fn action_uses(&self) -> Vec<ActionUse<'_>> {
        let mut uses = Vec::new();
        for (layout, object) in self.objects_with_factories() {
            if object.kind == ObjectKind::Menu {
                object
                    .custom()
                    .for_each(|item| menu_uses(layout, object, item, "", &mut uses));
            } else {
                uses.extend(object_use(layout, object));
            }
        }
        uses
    }
}

impl Element {
    /// The `<attribute>` of a menu's item with a name. Of several, GTK keeps the last.
    pub(crate) fn menu_attribute(&self, name: &str) -> Option<&Element> {
        let is_it = |it: &&Element| it.attribute("name").is_some_and(|it| *it == name);
        self.children_named("attribute").filter(is_it).last()
    }
}

fn object_use<'a>(layout: &'a Layout, object: &'a Object) -> Option<ActionUse<'a>> {
    let (name, target) = if object.is_a("GtkShortcut") {
        let text = object.property_text("action")?;
        let Ok(ShortcutAction::Named(name)) = ShortcutAction::parse(text) else {
            return None;
        };
        (
            Text {
                value: name.to_owned(),
                location: text.location,
            },
            "arguments",
        )
    } else {
        let name = object.property_text("action-name")?;
        object.spec("action-target")?;
        (name.clone(), "action-target")
    };
    let target = match object.property_text(target) {
        _ if object.is_bound(target) => Target::Unknown,
        Some(text) => variant::type_of(text, None)
            .map_or(Target::Unknown, |found| Target::Typed(found, text.location)),
        None => Target::None,
    };
    (!name.is_empty()).then_some(ActionUse {
        name,
        target,
        object,
        layout,
    })
}

fn menu_uses<'a>(
    layout: &'a Layout,
    object: &'a Object,
    item: &Element,
    namespace: &str,
    uses: &mut Vec<ActionUse<'a>>,
) {
    let attribute = |name| item.menu_attribute(name);
    let qualified = |name: &Text| Text {
        value: format!("{namespace}{name}"),
        location: name.location,
    };
    if let Some(action) = attribute("action") {
        let target = attribute("target").map_or(Target::None, |target| {
            let declared = target.attribute("type").map_or("s", Text::as_str);
            if declared.contains(['*', '?', 'r']) {
                return Target::Unknown;
            }
            Target::Typed(declared.to_owned(), target.text.location)
        });
        uses.push(ActionUse {
            name: qualified(&action.text),
            target,
            object,
            layout,
        });
    }
    if let Some(action) = attribute("submenu-action") {
        uses.push(ActionUse {
            name: qualified(&action.text),
            target: Target::Unknown,
            object,
            layout,
        });
    }
    let inner = attribute("action-namespace").map(|inner| format!("{namespace}{}.", inner.text));
    for child in item
        .children
        .iter()
        .filter(|child| child.name != "attribute")
    {
        menu_uses(
            layout,
            object,
            child,
            inner.as_deref().unwrap_or(namespace),
            uses,
        );
    }
}
