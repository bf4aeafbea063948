//! Matches a method with a signal that the build could not see.

use gtk::{
    glib::{self, subclass::SignalId},
    prelude::*,
};

use crate::handler::{SignalSpec, Unseen};

/// Why the method cannot handle the signal `name` of `object`, if it cannot.
pub(crate) fn misfit(
    object: &glib::Object,
    SignalSpec { name, unseen, .. }: SignalSpec,
) -> Option<String> {
    let class = object.type_();
    let Some((signal, _)) = SignalId::parse_name(name, class, true) else {
        return Some(format!("{class} has no signal `{name}`"));
    };
    if let Some(property) = name.strip_prefix("notify::")
        && !object.has_property(property)
    {
        return Some(format!("{class} has no property `{property}`"));
    }
    let (unseen, signal) = (unseen?, signal.query());
    let values = signal.param_types().iter().map(|value| value.type_());
    let offered: Vec<_> = [class].into_iter().chain(values).collect();
    if pick(unseen, &offered).is_none() {
        let wanted: Vec<_> = unseen.parameters.iter().map(|type_of| type_of()).collect();
        return Some(format!(
            "`{name}` gives {offered:?}, which has no {wanted:?} in that order"
        ));
    }
    let (answer, wanted) = (unseen.answer?(), signal.return_type().type_());
    (!answer.is_a(wanted)).then(|| format!("`{name}` wants {wanted} returned, not {answer}"))
}

/// Which of the `offered` values, the emitter first, each parameter takes.
fn pick(unseen: &Unseen, offered: &[glib::Type]) -> Option<Vec<usize>> {
    let mut offered = offered.iter().enumerate();
    let wanted = unseen.parameters.iter().map(|type_of| type_of());
    let position = |wanted| match wanted {
        // A row's item comes from elsewhere. The emitter keeps its place among the arguments.
        glib::Type::UNIT => Some(0),
        wanted => Some(offered.find(|(_, value)| value.is_a(wanted))?.0),
    };
    wanted.map(position).collect()
}

/// The arguments that the method takes from an emission's `values`, or else what those offer.
pub(super) fn arguments(
    unseen: &Unseen,
    emitter: &glib::Object,
    values: &[glib::Value],
) -> Result<Vec<glib::Value>, Vec<glib::Type>> {
    let mut offered: Vec<_> = values.iter().map(glib::Value::type_).collect();
    offered[0] = emitter.type_();
    let picked = pick(unseen, &offered).ok_or(offered)?;
    Ok(picked.into_iter().map(|it| values[it].clone()).collect())
}
