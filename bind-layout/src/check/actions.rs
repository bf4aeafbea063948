//! Checks the actions that a layout uses against the actions that the view has.

use super::{Actions, Parameter};
use crate::model::{ActionUse, Problems, Target};
use crate::{Fault, Layout, Warning, catalogue, suggest, value};

pub(super) fn check(layout: &Layout, actions: &Actions, problems: &mut Problems) {
    let names = || {
        let defined = actions.defined.iter().map(|action| action.name.as_str());
        defined.chain(actions.declared.iter().map(String::as_str))
    };
    for used in layout.action_uses() {
        let name = used.name.as_str();
        if let Some(action) = actions.defined.iter().find(|action| action.name == name) {
            check_target(&used, &action.parameter, problems);
        } else if actions
            .defined
            .iter()
            .any(|action| group(&action.name) == group(name))
            && !names().any(|known| known == name)
            && !catalogue::class_actions().any(|action| action.name == name)
            && value::check_action_use(name).is_ok()
        {
            let namesake = names().find(|it| it.split('.').skip(1).eq(name.split('.').skip(1)));
            let fault = Fault::error("action", format!("the view has no action `{name}`"))
                .maybe_help(suggest::nearest(name, names()))
                .maybe_help(namesake.map(|it| format!("did you mean `{it}`?")))
                .help(format!(
                    "add an `#[on_action(\"{name}\")]` handler, or `actions(\"{name}\")` to \
                     `#[layout]` if other code defines it"
                ));
            problems.add(used.name.location, fault);
        }
    }
}

/// The checks that need no view: the form of each name, and the targets of GTK's own actions.
pub(super) fn check_built_in(layout: &Layout, problems: &mut Problems) {
    for used in layout.action_uses() {
        if let Err(fault) = value::check_action_use(&used.name) {
            problems.add(used.name.location, fault);
            continue;
        }
        // The application may have an action of the same name, unless this widget is of that class.
        let mut around = std::iter::once(used.object).chain(used.layout.ancestors(used.object));
        let installed =
            around.find_map(|it| it.class?.actions().find(|action| used.name == action.name));
        if let Some(action) = installed {
            let parameter = action
                .parameter
                .map_or(Parameter::None, |it| Parameter::Typed(it.to_owned()));
            check_target(&used, &parameter, problems);
        }
    }
}

fn group(name: &str) -> Option<&str> {
    name.split_once('.').map(|(group, _)| group)
}

fn check_target(used: &ActionUse, parameter: &Parameter, problems: &mut Problems) {
    let name = &used.name;
    match (parameter, &used.target) {
        (Parameter::Typed(wanted), Target::Typed(given, location)) if wanted != given => {
            let message = format!(
                "`{name}` takes {}, but its target is {}",
                describe(wanted),
                describe(given)
            );
            let help = match used.object.is_a("GMenu") {
                true => format!("give the target `type=\"{wanted}\"`, and a value of that type"),
                false => {
                    format!("write a value of that type; `@{wanted}` before one sets its type")
                }
            };
            problems.add(*location, Fault::error("action-target", message).help(help));
        }
        (Parameter::None, Target::Typed(_, location)) => {
            let fault = Fault::error(
                "action-target",
                format!("`{name}` takes no parameter, but is given one"),
            );
            problems.add(*location, fault.help("remove the target"));
        }
        (Parameter::Typed(wanted), Target::None) => {
            let message = format!(
                "`{name}` takes {}, but is given no target",
                describe(wanted)
            );
            // Code can reach a widget that has an id, and set the target there.
            let fault = match used.object.id.is_some() && !used.object.is_a("GMenu") {
                true => Fault::warning(Warning::MissingTarget, message),
                false => Fault::error("action-target", message),
            };
            problems.add(
                name.location,
                fault.help("add the target: without one, nothing is activated"),
            );
        }
        _ => {}
    }
}

/// A variant type, with its name in Rust where it has a simple one.
fn describe(variant_type: &str) -> String {
    match value::variant::rust_type(variant_type) {
        Some(name) => format!("`{name}` (variant type `{variant_type}`)"),
        None => format!("the variant type `{variant_type}`"),
    }
}
