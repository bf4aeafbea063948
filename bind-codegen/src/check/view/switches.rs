//! A switch follows the user with `active`. Its `state` is for a `state-set` handler to set later.

use bind_layout::{Fault, Warning};

use crate::{
    check::layout::{load, scope::Scope},
    model::{Setting, View},
    report::Report,
};

pub fn check_setting(view: &View, wanted: &Setting, scope: &Scope, report: &mut Report) {
    let found = scope
        .context()
        .and_then(|it| Some((it, it.find(&wanted.id)?)));
    let Some((context, switch)) = found.filter(|it| it.1.is_a("GtkSwitch")) else {
        return;
    };
    let message =
        "since GTK 4.10, `state` does not move a switch, so it looks off while the key is on";
    let fault = Fault::warning(Warning::Unusable, message).help("bind the key to `active`");
    let options = load::options(&view.layout);
    let code = options.code.as_deref();
    let moves_it = |word| code.is_some_and(|it| it.has_together(&[&wanted.id.text, word]));
    if wanted.property.text == "state"
        && !options.silences(fault.severity, fault.name)
        && !switch.is_bound("active")
        && !["state_set", "connect_state_set"].into_iter().any(moves_it)
    {
        context.warn(fault, switch, wanted.property.span, report);
    }
}
