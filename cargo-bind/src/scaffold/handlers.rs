//! A handler for each callback, action and idle button, and a binding for each empty label.

use super::names::{self, Names};
use super::types::Types;
use bind_layout::model::{ClosureUse, Target};
use bind_layout::value::variant;
use bind_layout::{Layout, Object, catalogue};
use std::collections::{BTreeMap, HashSet};

pub(super) fn write(layout: &Layout, root: &Object, types: &mut Types) -> Vec<String> {
    let mut taken = Names::default();
    // The derive defines these.
    for name in ["inflate", "bind"] {
        taken.claim(name);
    }
    let mut handlers = callbacks(layout, &mut taken, types);
    for (id, _) in layout.ids().filter(|(_, object)| is_idle_button(object)) {
        let name = taken.derive(&format!("{id} clicked"));
        handlers.push(method(
            &format!("on_click({})", names::id_argument(id)),
            &name,
            "",
            None,
        ));
    }
    for (id, _) in layout.ids().filter(|(_, object)| is_empty_label(object)) {
        let attribute = format!("bind_to({}.label)", names::id_argument(id));
        handlers.push(method(&attribute, &taken.derive(id), "", Some("String")));
    }
    for (action, parameter) in actions(layout, root) {
        let name = taken.derive(action.split_once('.').map_or(&action, |(_, name)| name));
        let parameter = parameter
            .map(|it| format!(", _target: {it}"))
            .unwrap_or_default();
        handlers.push(method(
            &format!("on_action({action:?})"),
            &name,
            &parameter,
            None,
        ));
    }
    handlers
}

fn callbacks(layout: &Layout, taken: &mut Names, types: &mut Types) -> Vec<String> {
    let closures = layout.closure_uses();
    let signals = layout.signal_uses();
    let named = (closures
        .iter()
        .map(|it| (it.closure.function.as_str(), Some(it))))
    .chain(signals.iter().map(|it| (it.signal.handler.as_str(), None)));
    let mut seen = HashSet::new();
    let write = |(function, closure): (&str, Option<&ClosureUse>)| {
        let name = taken.derive(function);
        let attribute = if name == function {
            "handler".to_owned()
        } else {
            format!("handler({function:?})")
        };
        let Some(closure) = closure else {
            return method(&attribute, &name, "", None);
        };
        let returns = types
            .of_value(&closure.closure.type_name)
            .unwrap_or_else(|| types.any_value());
        let is_alike = |other: &ClosureUse| {
            other.closure.function != function || other.argument_types == closure.argument_types
        };
        let parameters = if closures.iter().all(is_alike) {
            parameters(closure, types)
        } else {
            String::new()
        };
        method(&attribute, &name, &parameters, Some(&returns))
    };
    named
        .filter(|(function, _)| seen.insert(*function))
        .map(write)
        .collect()
}

/// The leading arguments whose types are plain.
fn parameters(closure: &ClosureUse, types: &mut Types) -> String {
    let known = closure
        .argument_types
        .iter()
        .map_while(|name| types.of_value((*name)?));
    known
        .enumerate()
        .map(|(index, it)| format!(", _value_{}: {it}", index + 1))
        .collect()
}

/// Whether it is a button that does nothing yet.
fn is_idle_button(object: &Object) -> bool {
    let is_button = object.class.is_some_and(|class| {
        matches!(
            class.name(),
            "GtkButton" | "AdwSplitButton" | "AdwButtonRow"
        )
    });
    is_button
        && object.has_exact_class()
        && object.property("action-name").is_none()
        && object.signals().next().is_none()
}

/// Whether it is a label whose text is left to the code.
fn is_empty_label(object: &Object) -> bool {
    object.is_a("GtkLabel") && object.property("label").is_none() && !object.is_bound("label")
}

/// Each action that the view may define, and its parameter. A group is defined whole or not at all.
fn actions(layout: &Layout, root: &Object) -> BTreeMap<String, Option<&'static str>> {
    let group = |name: &str| name.split('.').next().unwrap_or_default().to_owned();
    let mut others = HashSet::from(["app".to_owned()]);
    others.extend((!root.is_a("GtkApplicationWindow")).then(|| "win".to_owned()));
    let mut actions = BTreeMap::new();
    for used in layout.action_uses() {
        if catalogue::class_actions().any(|action| used.name == action.name) {
            others.insert(group(&used.name));
        }
        let parameter = match &used.target {
            Target::None => Some(None),
            Target::Typed(name, _) => variant::rust_type(name).map(Some),
            Target::Unknown => None,
        };
        let is_sound = bind_layout::check_action_name(&used.name).is_ok()
            && parameter
                .is_some_and(|it| *actions.entry(used.name.to_string()).or_insert(it) == it);
        others.extend((!is_sound).then(|| group(&used.name)));
    }
    actions.retain(|name, _| !others.contains(&group(name)));
    actions
}

fn method(attribute: &str, name: &str, parameters: &str, returns: Option<&str>) -> String {
    let rest = match returns {
        None => "{}".to_owned(),
        Some("glib::Value") => "-> glib::Value {\n        todo!()\n    }".to_owned(),
        Some(returns) => format!("-> {returns} {{\n        Default::default()\n    }}"),
    };
    format!("    #[{attribute}]\n    fn {name}(&self{parameters}) {rest}\n")
}
