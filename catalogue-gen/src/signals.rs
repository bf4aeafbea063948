//! Writes the signals of a class, with their GTypes and their Rust types.

use crate::bindings::{Bindings, Closure};
use crate::{ffi, gir::Gir, row};
use gtk::glib::{self, Type, subclass::SignalQuery};

/// Signals with `g_signal_accumulator_first_wins`, which neither GIR nor GObject tells.
const FIRST_WINS: [(&str, &[&str]); 7] = [
    ("AdwSidebar", &["drop", "drop-enter", "drop-value-loaded"]),
    ("AdwTabBar", &["extra-drag-drop", "extra-drag-value"]),
    ("AdwTabOverview", &["extra-drag-drop", "extra-drag-value"]),
    ("GApplication", &["command-line"]),
    ("GtkDragSource", &["prepare"]),
    ("GtkDropTarget", &["accept", "drop", "enter", "motion"]),
    (
        "GtkDropTargetAsync",
        &["accept", "drag-enter", "drag-motion", "drop"],
    ),
];

pub fn write(class: Type, gir: &Gir, bindings: &Bindings) -> String {
    let mut signals: Vec<_> = ffi::signals(class).iter().map(|id| id.query()).collect();
    signals.sort_by(|a, b| a.signal_name().cmp(b.signal_name()));
    signals
        .iter()
        .map(|query| signal(query, gir, bindings))
        .collect()
}

fn signal(query: &SignalQuery, gir: &Gir, bindings: &Bindings) -> String {
    let (class, name) = (query.type_(), query.signal_name());
    let member = gir.member(class, "signal", name);
    let parameters: Vec<_> = query.param_types().iter().map(|it| it.type_()).collect();
    let returns = query.return_type().type_();
    let owner = bindings.rust_type(class, gir);
    let connect = owner.and_then(|(owner, _)| bindings.closure(owner, name));
    let closure = connect.cloned().unwrap_or_else(|| {
        let nullable = member
            .nullable
            .iter()
            .copied()
            .chain(std::iter::repeat(false));
        let parameter = |(&gtype, nullable)| match rust_type(gtype, gir, bindings) {
            (path, Passed::ByValue) => path,
            (path, Passed::ByReference) if nullable => format!("Option<&{path}>"),
            (path, Passed::ByReference) => format!("&{path}"),
        };
        Closure {
            parameters: parameters.iter().zip(nullable).map(parameter).collect(),
            returns: match rust_type(returns, gir, bindings) {
                _ if returns == Type::STRING => "Option<String>".to_owned(),
                (path, Passed::ByValue) => path,
                (path, Passed::ByReference) => format!("Option<{path}>"),
            },
        }
    });
    let first_wins = FIRST_WINS
        .iter()
        .any(|it| it.0 == class.name() && it.1.contains(&name));
    let letters = [
        (query.flags().contains(glib::SignalFlags::DETAILED), 'd'),
        (query.flags().contains(glib::SignalFlags::ACTION), 'a'),
        (first_wins, 'f'),
        (connect.is_some(), 'c'),
    ];
    row(&[
        "signal",
        name,
        &letters
            .iter()
            .filter(|it| it.0)
            .map(|it| it.1)
            .collect::<String>(),
        &parameters
            .iter()
            .map(|it| it.name())
            .collect::<Vec<_>>()
            .join(" "),
        if returns == Type::UNIT {
            ""
        } else {
            returns.name()
        },
        &closure.parameters.join(";"),
        &closure.returns,
        &member.history.since,
        &member.history.deprecated,
    ])
}

enum Passed {
    ByValue,
    ByReference,
}

/// The Rust type for a GType, for signals that the bindings have no function for.
fn rust_type(gtype: Type, gir: &Gir, bindings: &Bindings) -> (String, Passed) {
    let bound = |gtype| Some(bindings.rust_type(gtype, gir)?.0);
    let (path, passed) = match gtype {
        Type::UNIT => ("", Passed::ByValue),
        Type::BOOL => ("bool", Passed::ByValue),
        Type::I32 => ("i32", Passed::ByValue),
        Type::U32 => ("u32", Passed::ByValue),
        Type::I64 => ("i64", Passed::ByValue),
        Type::U64 => ("u64", Passed::ByValue),
        Type::F32 => ("f32", Passed::ByValue),
        Type::F64 => ("f64", Passed::ByValue),
        Type::POINTER => ("glib::Pointer", Passed::ByValue),
        Type::STRING => ("str", Passed::ByReference),
        Type::VARIANT => ("glib::Variant", Passed::ByReference),
        Type::PARAM_SPEC => ("glib::ParamSpec", Passed::ByReference),
        _ => match std::iter::successors(Some(gtype), |it| it.parent()).find_map(bound) {
            Some(path) if gtype.is_a(Type::ENUM) || gtype.is_a(Type::FLAGS) => {
                (path, Passed::ByValue)
            }
            path => (path.unwrap_or("glib::Value"), Passed::ByReference),
        },
    };
    (path.to_owned(), passed)
}
