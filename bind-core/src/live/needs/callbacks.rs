//! The functions and actions that the layout names.

use std::collections::{BTreeMap, HashSet};

use bind_layout::{Action, Actions, Layout, Object, Options, Parameter, Text};

use super::{Edit, Kept, shown};
use crate::handler::On;

/// All that decides which values a function gets, and what it has to answer.
#[derive(PartialEq, Eq, Hash)]
struct Call<'a> {
    /// `None` for a `<closure>`.
    signal: Option<&'a str>,
    types: Vec<Option<&'a str>>,
    swapped: bool,
    in_factory: bool,
}

impl Edit<'_> {
    /// The build has seen each function fit the way in which the layout calls it.
    pub(super) fn callbacks(&self) -> Result<(), String> {
        let (old, new) = (calls(&self.old.layout), &self.new.layout);
        let known =
            HashSet::<_>::from_iter(old.iter().map(|(function, call)| (&***function, call)));
        for (function, call) in &calls(new) {
            if !known.contains(&(function, call)) {
                let place = format!("{}:{}", new.name(), new.line(function.location));
                return Err(match old.iter().any(|it| **it.0 == ***function) {
                    true => format!(
                        "`{function}` ({place}) is called in a way that the code was not built for"
                    ),
                    false => {
                        format!("the code was built without the callback `{function}` ({place})")
                    }
                });
            }
        }
        Ok(())
    }

    /// A view connects its `<signal>`s from code, so each has to stay on its object. Objects with
    /// the same signals and no id are paired in their order.
    pub(super) fn emitters(&self) -> Result<Kept, String> {
        if !self.source.own_signals {
            return Ok(Kept::new());
        }
        let (mut before, after) = (emitters(&self.old.layout), emitters(&self.new.layout));
        let mut kept = Kept::new();
        for (key, new) in after {
            let old = before.remove(&key).unwrap_or_default();
            if let Some(added) = new.get(old.len()) {
                let object = shown(&self.new.layout, added);
                return Err(format!(
                    "the code connects the `<signal>`s, and those of {object} have changed"
                ));
            }
            before.extend((old.len() > new.len()).then(|| (key, old.clone())));
            kept.extend(old.iter().zip(new).map(|(old, new)| (old.index, new.index)));
        }
        match before.into_keys().next() {
            Some((_, _, signals)) => Err(format!(
                "the code connects `{}` to a `<signal>` that is gone",
                signals[0].0
            )),
            None => Ok(kept),
        }
    }

    /// Other code may add to a view's groups of actions, and only a build reads that code.
    pub(super) fn actions(&self) -> Result<(), String> {
        let defined = self.handlers().filter_map(|handler| {
            let On::Action(action) = handler.on else {
                return None;
            };
            let parameter = match (action.state, action.parameter) {
                (Some(_), _) => Parameter::Unknown,
                (None, Some(type_of)) => Parameter::Typed(type_of().to_string()),
                (None, None) => Parameter::None,
            };
            Some(Action {
                name: action.name.to_owned(),
                parameter,
            })
        });
        // A subclass installs actions that nothing here lists.
        let used = if self.source.own_signals {
            self.old
        } else {
            self.new
        };
        let declared = Vec::from_iter(
            used.layout
                .action_uses()
                .iter()
                .map(|it| it.name.to_string()),
        );
        let options = Options {
            actions: Some(Actions {
                defined: defined.collect(),
                declared,
            }),
            ..self.source.options()
        };
        let found = bind_layout::check_actions(&self.new.layout, &options);
        found
            .iter()
            .find(|it| it.is_error())
            .map_or(Ok(()), |it| Err(it.to_string()))
    }
}

fn calls(layout: &Layout) -> Vec<(&Text, Call<'_>)> {
    fn class_of<'a>(layout: &'a Layout, id: Option<&Text>) -> Option<&'a str> {
        Some(
            &id.map_or(layout.template(), |id| layout.object(id))?
                .class_name,
        )
    }
    let signals = layout.signal_uses().into_iter().map(|used| {
        let signal = used.signal;
        let call = Call {
            signal: Some(signal.name_and_detail().0),
            types: vec![
                Some(&used.object.class_name),
                class_of(used.layout, signal.object.as_ref()),
            ],
            swapped: signal.swapped,
            in_factory: used.in_factory,
        };
        (&signal.handler, call)
    });
    let closures = layout.closure_uses().into_iter().map(|used| {
        let (closure, mut types) = (used.closure, used.argument_types);
        let this = used
            .object
            .bindings()
            .find(|binding| binding.expression.holds(closure));
        types.extend([
            Some(&*closure.type_name),
            class_of(used.layout, closure.object.as_ref()),
            this.and_then(|it| class_of(used.layout, it.object.as_ref())),
        ]);
        let call = Call {
            signal: None,
            types,
            swapped: closure.swapped,
            in_factory: used.in_factory,
        };
        (&closure.function, call)
    });
    signals.chain(closures).collect()
}

/// An object's id and class, and the handler, name and `after` of each of its signals.
type Emitter<'a> = (Option<&'a str>, &'a str, Vec<(&'a str, &'a str, bool)>);

fn emitters(layout: &Layout) -> BTreeMap<Emitter<'_>, Vec<&Object>> {
    let mut emitters = BTreeMap::<_, Vec<_>>::new();
    for object in layout.objects() {
        let mut signals = Vec::from_iter(
            object
                .signals()
                .map(|it| (&*it.handler, &*it.name, it.after)),
        );
        signals.sort_unstable();
        if !signals.is_empty() {
            let key = (object.id.as_deref(), &*object.class_name, signals);
            emitters.entry(key).or_default().push(object);
        }
    }
    emitters
}
