//! `#[context_menu]`: the widget can have one, and the menu is a menu.

use bind_layout::Object;

use crate::{
    check::layout::{context::Context, scope::Scope},
    model::{ContextMenu, Name},
    report::{Report, refuse, refuse_at},
};

/// The classes that open a menu by themselves, and the property that adds to it. A label does
/// so if it is selectable.
const OWN_MENUS: [(&str, &str); 5] = [
    ("GtkLinkButton", "extra-menu"),
    ("GtkLabel", "extra-menu"),
    ("GtkEditable", "extra-menu"),
    ("GtkTextView", "extra-menu"),
    ("AdwSidebar", "menu-model"),
];

/// The ids as the layout spells them. That of the root is empty.
pub struct MenuOn {
    pub widget: String,
    pub menu: String,
}

pub fn check(menus: &[ContextMenu], scope: &Scope, report: &mut Report) -> Vec<MenuOn> {
    let mut checked: Vec<MenuOn> = Vec::new();
    for ContextMenu { ids, menu } in menus {
        let Some(menu_id) = menu_id(menu, scope, report) else {
            continue;
        };
        for id in ids.iter().map(Some).chain(ids.is_empty().then_some(None)) {
            let Some(widget) = widget_id(id, menu, scope, report) else {
                continue;
            };
            if checked.iter().any(|it| it.widget == widget) {
                let name = id.map_or("the root".into(), |id| format!("`{id}`"));
                report.error(
                    id.unwrap_or(menu),
                    format!("{name} has a context menu already"),
                );
            }
            checked.push(MenuOn {
                widget,
                menu: menu_id.clone(),
            });
        }
    }
    checked
}

fn menu_id(menu: &Name, scope: &Scope, report: &mut Report) -> Option<String> {
    let Some(context) = scope.context() else {
        return Some(menu.text.clone());
    };
    let object = context.require(menu, report)?;
    if context.subject(object).is_a("GMenuModel") == Some(false) {
        let message = format!(
            "{} is not a menu\nhelp: name the widget first, and then the id of a `<menu>`",
            context.describe(object)
        );
        return report.ok(refuse(menu, message));
    }
    object.id.as_deref().map(str::to_owned)
}

fn widget_id(id: Option<&Name>, menu: &Name, scope: &Scope, report: &mut Report) -> Option<String> {
    let Some(context) = scope.context() else {
        return Some(id.map(Name::to_string).unwrap_or_default());
    };
    let object = match id {
        Some(id) => context.require(id, report)?,
        None => context.root()?,
    };
    report.ok(check_widget(context, object, id.unwrap_or(menu)))?;
    let id = object
        .id
        .as_deref()
        .filter(|_| Some(object.index) != context.root);
    Some(id.unwrap_or_default().to_owned())
}

fn check_widget(context: &Context, object: &Object, blamed: &Name) -> syn::Result<()> {
    let (subject, shown) = (context.subject(object), context.describe(object));
    let is_selectable = object
        .property_text("selectable")
        .is_some_and(|it| bind_layout::value::parse_bool(it).unwrap_or(false));
    let has_own =
        |class| subject.is_a(class) == Some(true) && (class != "GtkLabel" || is_selectable);
    let own = OWN_MENUS.iter().find(|it| has_own(it.0));
    let message = match own {
        _ if subject.is_a("GtkWidget") == Some(false) => {
            format!("a context menu opens on a widget, and {shown} is not one")
        }
        Some((_, property))
            if subject
                .known
                .is_some_and(|it| it.property(property).is_some()) =>
        {
            format!(
                "{shown} opens a context menu of its own\nhelp: set its `{property}` to your menu"
            )
        }
        Some(_) => format!("{shown} opens a context menu of its own"),
        None => return Ok(()),
    };
    refuse_at(blamed.span, message)
}
