//! `#[bind_child]`: a view goes wherever a plain `<child>` of its root's class may.

use bind_layout::{
    Object, ObjectId,
    buildable::{self, Slot},
    catalogue::{self, Class},
    model::ObjectKind,
};
use quote::quote;
use syn::Type;

use crate::{
    check::layout::{context::Context, scope::Scope},
    model::{Name, View, spelling, wrapped},
    report::Report,
};

pub struct ChildView {
    /// The parent's id, as the layout spells it.
    pub id: String,
    pub view: Box<Type>,
    /// The classes that the parent takes, and the error for a root of any other. Only rustc sees
    /// the child's layout. `None` if any root will do.
    pub restriction: Option<(Vec<&'static str>, String)>,
}

impl ChildView {
    /// Whether it is spelt as `view` itself. rustc finds the circles that go through other views.
    pub fn is(&self, view: &View) -> bool {
        let (name, (_, arguments, _)) = (&view.name, view.generics.split_for_impl());
        ["Self".to_owned(), spelling(&quote!(#name #arguments))].contains(&spelling(&self.view))
    }
}

/// `filled` lists the parent of each earlier child view.
pub fn place(
    ty: &Type,
    id: &Name,
    scope: &Scope,
    filled: &mut Vec<ObjectId>,
    report: &mut Report,
) -> Option<ChildView> {
    let Some(view) = wrapped(ty, "View") else {
        let message = format!(
            "`#[bind_child]` fills a `View<_>`, but this field is a `{}`",
            spelling(ty)
        );
        report.error(ty, message);
        return None;
    };
    let mut child = ChildView {
        id: id.text.clone(),
        view: Box::new(view.clone()),
        restriction: None,
    };
    let Some(context) = scope.context() else {
        return Some(child);
    };
    let parent = context.require(id, report)?;
    let earlier = filled.iter().filter(|it| **it == parent.index).count();
    filled.push(parent.index);
    let described = context.describe(parent);
    let refuse = |why| format!("no view can be placed in {described}: {why}");
    let classes = accepted_classes(context, parent, earlier)
        .map_err(|why| report.error(id, refuse(why)))
        .ok()?;
    child.id = parent.id.as_deref()?.to_owned();
    if !classes.contains(&"GtkWidget") {
        let message = format!(
            "`{}` cannot be placed in {described}, which takes only a child of the class {}\nhelp: give the view such a root, or place it in a container such as a GtkBox",
            spelling(view),
            classes.join(" or ")
        );
        child.restriction = Some((classes, message));
    }
    Some(child)
}

/// The classes that `parent` has room for after `earlier` other views, or why it takes none.
fn accepted_classes(
    context: &Context,
    parent: &Object,
    earlier: usize,
) -> Result<Vec<&'static str>, &'static str> {
    if context.is_lazy(parent) || context.plan.lazy.contains(&parent.index) {
        return Err("it is built lazily");
    }
    let Some(class) = parent.class else {
        return Ok(vec!["GtkWidget"]);
    };
    let plain = || buildable::slots(class).filter(|slot| slot.takes_type(None));
    let (mut classes, mut room) = (Vec::new(), 0_usize);
    for slot in plain().filter(|slot| takes_widgets(slot)) {
        let free = context.layout().room_in(parent, slot);
        room = room.saturating_add(free);
        classes.extend((free > 0).then(|| {
            if slot.accepts == "GObject" {
                "GtkWidget"
            } else {
                slot.accepts
            }
        }));
    }
    if room <= earlier {
        classes.clear();
    }
    // A widget becomes the parent of what no slot decides about. A popover places itself there,
    // and any other child needs a layout manager.
    if class.is_widget() && !plain().any(|slot| matches!(slot.accepts, "" | "GtkWidget")) {
        let is_managed =
            parent.kind == ObjectKind::Template || parent.property("layout-manager").is_some();
        classes.push(if is_managed {
            "GtkWidget"
        } else {
            "GtkPopover"
        });
    }
    match classes[..] {
        [] if plain().any(takes_widgets) => Err("it has no room for another child"),
        [] => Err("it takes no widget as a plain child"),
        _ => Ok(classes),
    }
}

fn takes_widgets(slot: &Slot) -> bool {
    matches!(slot.accepts, "GObject" | "GtkScrollable")
        || catalogue::class(slot.accepts).is_some_and(Class::is_widget)
}
