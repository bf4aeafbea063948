//! Whether a widget can reach an action. GTK looks in the widget, its ancestors up to the window,
//! and the application.

use bind_layout::{
    Code, Fault, Object, Warning, catalogue,
    model::{ActionUse, ObjectKind, Property, PropertyValue},
};

use super::site::Site;
use crate::source::facts::{Definition, Holder, Home};

/// It moves its children into the slots of its layouts.
const REARRANGING: &str = "AdwMultiLayoutView";

/// The widgets from one that uses an action up to the top of its layout.
type Chain<'a> = Vec<&'a Object>;

pub fn of_defined(site: &Site, used: &ActionUse, definitions: &[&Definition]) -> Option<Fault> {
    let (index, group) = (site.package.index(), used.name.split('.').next()?);
    let [holder] = site.holders[..] else {
        return None;
    };
    if group == "app" || index.has_unseen_group || index.groups.contains_key(group) {
        return None;
    }
    let mut reason = None;
    for chain in chains(site, used)? {
        for definition in definitions {
            reason = Some(why_not(site, holder, &chain, definition)?);
        }
    }
    site.package.found_in(None);
    let message = format!("`{}` is out of reach here: {}", used.name, reason?);
    let help = "a widget finds only its own actions, its ancestors' and the application's; define it on one of those";
    Some(Fault::warning(Warning::UnreachableAction, message).help(help))
}

pub fn of_built_in(site: &Site, used: &ActionUse) -> Option<Fault> {
    let owners = || {
        catalogue::class_actions()
            .filter(|it| used.name == it.name)
            .map(|it| it.owner)
    };
    // A menu may be shown by a widget inside another, as an entry's is by its text.
    let chain = chains(site, used)
        .filter(|_| used.object.kind != ObjectKind::Menu)?
        .pop()?;
    let is_plain_window = |top: &Object| {
        let plain = [
            "AdwApplicationWindow",
            "AdwWindow",
            "GtkApplicationWindow",
            "GtkWindow",
        ];
        top.class.is_some_and(|it| plain.contains(&it.name()))
    };
    let has_it = |object: &&Object| owners().any(|owner| object.is_a(owner.name()));
    // A private class is inside some widget of its library.
    let owner = owners()
        .all(|it| it.rust_type().is_some())
        .then(|| owners().next())??;
    let is_inserted = || {
        site.package.has_together(&[
            "insert_action_group",
            used.name.split('.').next().unwrap_or_default(),
        ])
    };
    if !is_plain_window(chain.last()?)
        || chain.iter().any(has_it)
        || site.package.mentions(&used.name)
        || is_inserted()
    {
        return None;
    }
    let message = format!(
        "`{}` is out of reach here: it works only inside a {owner}",
        used.name
    );
    let help = "move the widget there, or handle it in code";
    Some(Fault::warning(Warning::UnreachableAction, message).help(help))
}

/// One for the widget, or one for each widget that shows the menu. `None` if a class on the way
/// may add actions or ancestors of its own.
fn chains<'a>(site: &Site<'a>, used: &ActionUse) -> Option<Vec<Chain<'a>>> {
    let layout = std::ptr::eq(used.layout, site.layout).then_some(site.layout)?;
    let user = &layout[used.object.index];
    let shows_menu = |object: &&Object| {
        let is_for_menu = |it: &&Property| it.name.contains("menu");
        object
            .properties()
            .filter(is_for_menu)
            .any(|property| match &property.value {
                PropertyValue::Object(index) => *index == user.index,
                _ => property
                    .text()
                    .is_some_and(|id| Some(id.trim()) == user.id.as_deref()),
            })
    };
    let widgets = match user.kind {
        ObjectKind::Menu => Vec::from_iter(layout.objects().iter().filter(shows_menu)),
        _ => vec![user],
    };
    let is_known = |it: &&Object| {
        (it.has_exact_class() || (it.kind == ObjectKind::Template && it.class.is_some()))
            && !it.is_a(REARRANGING)
    };
    let chain = |widget| {
        let chain = Vec::from_iter(std::iter::once(widget).chain(layout.ancestors(widget)));
        chain.iter().all(is_known).then_some(chain)
    };
    widgets.into_iter().map(chain).collect()
}

/// `None` if the definition may be within reach.
fn why_not(site: &Site, holder: &Holder, chain: &Chain, definition: &Definition) -> Option<String> {
    let (index, top) = (site.package.index(), *chain.last()?);
    let is_in_root = site.root(holder)?.index == top.index;
    let is_window = top.is_a("GtkWindow");
    let (name, is_own, is_child) = match &definition.home {
        Home::ApplicationWindow if index.group_of(definition).is_some() => {
            let lacks_group = is_window && !top.is_a("GtkApplicationWindow");
            return lacks_group.then(|| {
                format!(
                    "it belongs to an application window, and {} is none",
                    site.describe(top)
                )
            });
        }
        Home::View(owner) => {
            let view = index
                .holder(owner)
                .filter(|it| !index.files[&it.file].facts().types.may_inherit)?;
            let mut children = holder.fields.iter().filter(|it| it.has("bind_child"));
            let is_child = children.any(|it| it.ty.last() == Some(&view.name))
                && index.is_only_struct(&view.name);
            (&view.name, view.layout.may_be(&holder.layout), is_child)
        }
        Home::Class(class) => {
            let mut objects = site
                .layout
                .objects()
                .iter()
                .filter(|it| it.class_name == class.as_str());
            let is_own = objects.clone().any(|it| it.kind == ObjectKind::Template);
            (
                class,
                is_own,
                objects.any(|it| it.kind == ObjectKind::Object),
            )
        }
        _ => return None,
    };
    match (is_own, is_in_root) {
        (true, false) if is_window => Some(format!(
            "it belongs to `{name}`, and {} is another window",
            site.describe(top)
        )),
        (false, true) if is_child => Some(format!("it belongs to the child `{name}`")),
        (false, _) if is_window => Some(format!(
            "it belongs to `{name}`, which is not around this window"
        )),
        _ => None,
    }
}
