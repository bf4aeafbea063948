//! Whether anything in the program defines an action.

use bind_layout::{Code, Diagnostic, Fault, Object, Warning, catalogue, model::ActionUse};

use super::{near, reach, site::Site};
use crate::{
    app_classes,
    source::{Outside, Package, facts::Definition},
};

/// The groups that GTK itself puts around a widget.
const STANDARD: [&str; 2] = ["app", "win"];

enum Verdict<'a> {
    Defined(Vec<&'a Definition>),
    /// GTK or libadwaita has it.
    BuiltIn,
    /// The source has what it takes to define it.
    Likely,
    Unknown(Option<Fault>),
}

/// Judges each use of an action, but for those whose group `is_left` to another check.
pub fn in_layout(site: &Site, is_left: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
    let judge = |used: ActionUse| {
        let fault = match verdict_on_use(site, &used) {
            Verdict::BuiltIn => reach::of_built_in(site, &used),
            _ if is_left(split(&used.name).0) => None,
            Verdict::Defined(definitions) => reach::of_defined(site, &used, &definitions),
            Verdict::Likely => None,
            Verdict::Unknown(fault) => fault,
        };
        Some(site.in_layout(fault?, used.name.location))
    };
    let uses = site.layout.action_uses().into_iter();
    uses.filter_map(judge).chain(of_own_classes(site)).collect()
}

/// Only the source shows that one of the application's classes activates its `action-name`.
fn of_own_classes(site: &Site) -> Vec<Diagnostic> {
    let judge = |object: &Object| {
        let name = object
            .property_text("action-name")
            .filter(|_| object.class.is_none())?;
        let class = app_classes::class(site.package, &object.class_name)?.class()?;
        let fault = class
            .is_a("GtkActionable")
            .then(|| in_code(site.package, name))??;
        Some(site.in_layout(fault, name.location))
    };
    site.layout.objects().iter().filter_map(judge).collect()
}

pub fn provided(site: &Site) -> Vec<String> {
    let is_provided = |used: &ActionUse| match verdict_on_use(site, used) {
        Verdict::Defined(definitions) => reach::of_defined(site, used, &definitions).is_none(),
        Verdict::BuiltIn => true,
        Verdict::Likely => site.package.index().has_unseen_action,
        Verdict::Unknown(_) => false,
    };
    let uses = site.layout.action_uses().into_iter().filter(is_provided);
    uses.map(|used| used.name.to_string()).collect()
}

/// Judges a name that code gives to a widget.
pub fn in_code(package: &Package, name: &str) -> Option<Fault> {
    // With no group, it may be meant for an action group, and not for a widget.
    let name = name
        .split([':', '('])
        .next()
        .filter(|it| it.contains('.'))?;
    match verdict(package, name, false) {
        Verdict::Unknown(fault) => fault,
        _ => None,
    }
}

fn verdict_on_use<'a>(site: &Site<'a>, used: &ActionUse) -> Verdict<'a> {
    let (group, name) = split(&used.name);
    let is_it =
        |it: &Object| it.is_a("GAction") && it.property_text("name").is_some_and(|it| *it == name);
    // Code may put a menu under a namespace. A name of a wrong form has been reported.
    let may_get_group = || {
        group.is_empty()
            && used.object.is_a("GMenu")
            && site.package.has_together(&["action-namespace"])
    };
    if !name
        .chars()
        .all(|it| it.is_alphanumeric() || "-_.".contains(it))
        || may_get_group()
    {
        return Verdict::Unknown(None);
    }
    let is_unseen = |it: &Object| it.class.is_none() && !site.package.has_class(&it.class_name);
    let mut around = std::iter::once(used.object).chain(used.layout.ancestors(used.object));
    match verdict(site.package, &used.name, around.any(is_unseen)) {
        Verdict::Unknown(_) if site.layout.objects().iter().any(is_it) => Verdict::Likely,
        verdict => verdict,
    }
}

/// `is_in_unseen_class`: a widget around the use has a class that the package does not define.
fn verdict<'a>(package: &'a Package, full: &str, is_in_unseen_class: bool) -> Verdict<'a> {
    let (index, (group, name)) = (package.index(), split(full));
    let namesakes = index.actions.get(name).map_or(&[][..], Vec::as_slice);
    let defined = Vec::from_iter(namesakes.iter().filter(|it| serves(package, it, group)));
    if let Some(first) = defined.first() {
        package.found_in(Some(&first.file));
        let may_be_elsewhere_too =
            index.has_unseen_action && (package.mentions(full) || package.mentions(name));
        return if may_be_elsewhere_too {
            Verdict::Likely
        } else {
            Verdict::Defined(defined)
        };
    } else if catalogue::action_names().any(|it| it == full) {
        return Verdict::BuiltIn;
    }
    let is_open = is_in_unseen_class || is_open(package, group);
    let is_doubtful = is_open || index.has_unseen_action;
    if is_doubtful && (package.mentions(full) || package.mentions(name) || package.may_spell(name))
    {
        return Verdict::Likely;
    } else if package.mentions(full) {
        return Verdict::Unknown(None);
    }
    let known = candidates(package, group);
    let known = || known.iter().map(String::as_str);
    let in_other_group = known().find(|it| split(it).1 == name && *it != full);
    let help = match (in_other_group, near::slip(full, known())) {
        (_, Some(meant)) => Some(meant),
        (Some(meant), _) if !is_open => Some(meant),
        _ if is_doubtful || (namesakes.is_empty() && package.mentions(name)) => {
            return Verdict::Unknown(None);
        }
        _ => bind_layout::did_you_mean(full, known()),
    };
    let fault = Fault::warning(
        Warning::UnknownAction,
        format!("nothing in the crate defines the action `{full}`"),
    )
    .maybe_help(help.map(|meant| format!("did you mean `{meant}`?")))
    .maybe_help(
        (!namesakes.is_empty())
            .then(|| format!("`{name}` exists, but no group has the prefix `{group}`")),
    )
    .help(format!(
        "define it, for instance with `#[on_action(\"{full}\")]`"
    ));
    Verdict::Unknown(Some(fault))
}

/// Whether a definition may be in `group`.
fn serves(package: &Package, action: &Definition, group: &str) -> bool {
    let index = package.index();
    // An application or a window can itself be inserted as a group.
    let is_inserted = || index.has_unseen_group || index.groups.get(group) == Some(&false);
    match index.group_of(action) {
        Some(own) => own == group || (STANDARD.contains(&own) && is_inserted()),
        None => {
            STANDARD.contains(&group)
                || index.groups.contains_key(group)
                || (!group.is_empty()
                    && (index.has_unseen_group || package.outside() == Outside::Anything))
        }
    }
}

/// Whether code that is out of sight may have put actions in `group`.
fn is_open(package: &Package, group: &str) -> bool {
    let index = package.index();
    let is_own = || {
        STANDARD.contains(&group) || index.groups.contains_key(group) || {
            index
                .actions
                .values()
                .flatten()
                .any(|it| it.group.as_deref() == Some(group))
        }
    };
    match package.outside() {
        Outside::Anything => true,
        Outside::Widgets if !is_own() => true,
        _ => index.groups.get(group) == Some(&false) || (index.has_unseen_group && !is_own()),
    }
}

/// The full names that a name in `group` may have been meant as.
fn candidates(package: &Package, group: &str) -> Vec<String> {
    let index = package.index();
    let mut known = Vec::new();
    for action in index.actions.values().flatten() {
        let name = &action.name;
        match index.group_of(action) {
            Some(own) => known.push(format!("{own}.{name}")),
            None if serves(package, action, group) => known.push(format!("{group}.{name}")),
            None => {}
        }
    }
    known.extend(catalogue::action_names().map(str::to_owned));
    if index.has_unseen_action {
        let is_plain = |text: &str| {
            text.bytes()
                .all(|it| it.is_ascii_lowercase() || b"-_.".contains(&it))
        };
        for (text, file) in index.mentions.iter().filter(|it| is_plain(it.0)) {
            match split(text).0 {
                "" if index.files[file].facts().actions.has_unseen => {
                    known.push(format!("{group}.{text}"))
                }
                own if own == group => known.push(text.clone()),
                _ => {}
            }
        }
    }
    known
}

pub fn split(name: &str) -> (&str, &str) {
    name.split_once('.').unwrap_or(("", name))
}
