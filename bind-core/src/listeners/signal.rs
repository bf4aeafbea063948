//! `on`: any signal of any object.

use std::{
    cell::Cell,
    rc::{Rc, Weak},
};

use gtk::{
    glib::{self, subclass::SignalId},
    prelude::*,
};

use crate::handler::{Answer, Connection, Link, Signal, Unseen, closure, connect_closure};

/// Why the method cannot handle the signal `name` of `object`, if it cannot.
pub(crate) fn misfit(object: &glib::Object, Signal { name, unseen, .. }: Signal) -> Option<String> {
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
    wanted
        .map(|wanted| Some(offered.find(|(_, value)| value.is_a(wanted))?.0))
        .collect()
}

/// Passes on a signal's `values`, which begin with its emitter.
pub(crate) fn forward(link: &Rc<Link>, values: &[glib::Value], unseen: Option<&Unseen>) -> Answer {
    let emitter: &glib::Object = values[0].get().ok()?;
    let Some(unseen) = unseen else {
        return link.send_from(emitter, &values[1..]);
    };
    let mut offered: Vec<_> = values.iter().map(glib::Value::type_).collect();
    offered[0] = emitter.type_();
    let Some(picked) = pick(unseen, &offered) else {
        let name = link.handler.name;
        glib::g_critical!(
            crate::handler::LOG_DOMAIN,
            "{name} does not fit a signal of {offered:?}"
        );
        return None;
    };
    link.send_from(
        emitter,
        &Vec::from_iter(picked.into_iter().map(|index| values[index].clone())),
    )
}

pub(crate) fn connect(link: &Rc<Link>, object: &glib::Object, spec: Signal) {
    let Signal {
        name,
        after,
        first_wins,
        unseen,
    } = spec;
    let Some((signal, detail)) = SignalId::parse_name(name, object.type_(), true) else {
        return;
    };
    let connect = |closure: glib::Closure| {
        Connection::new(
            object,
            connect_closure(object, (signal, detail), after, &closure),
        )
    };
    let sender = link.clone();
    if first_wins {
        // Silence would count as an answer. To go on, ask those who come later for theirs.
        let connection = Rc::new_cyclic(|own: &Weak<Connection>| {
            let own = own.clone();
            connect(closure(move |values| {
                forward(&sender, values, unseen).or_else(|| {
                    own.upgrade()?
                        .while_blocked(|object| object.emit_with_values(signal, &values[1..]))?
                })
            }))
        });
        return link.keep(connection);
    }
    let query = signal.query();
    if !query.flags().contains(glib::SignalFlags::NO_RECURSE)
        || query.return_type().type_() != glib::Type::UNIT
    {
        return link.keep(connect(closure(move |values| {
            forward(&sender, values, unseen)
        })));
    }
    // Such a signal, `notify` among them, is not emitted inside its handler: it starts over as soon
    // as that returns. So if the next handler in line was skipped, the method caused this call.
    let unfinished = Rc::new(Cell::new(false));
    let finished = unfinished.clone();
    link.keep(connect(closure(move |values| {
        if !unfinished.get() {
            forward(&sender, values, unseen);
            unfinished.set(true);
        }
        None
    })));
    link.keep(connect(closure(move |_| {
        finished.set(false);
        None
    })));
}
