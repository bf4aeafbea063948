//! Why an edit cannot be made in place.

use std::fmt;

use bind_table::ObjectId;

use super::script::Script;

/// Why an edit has changed nothing.
#[derive(Debug, Clone)]
pub struct Refusal {
    /// A few words that are the same for all refusals of one kind.
    pub kind: &'static str,
    /// In the new layout, or zero.
    pub line: usize,
    /// What cannot be done.
    pub message: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// Why one object cannot follow an edit.
pub(super) struct Obstacle {
    pub object: ObjectId,
    kind: &'static str,
    /// Follows the name of the object.
    problem: String,
}

impl Obstacle {
    pub fn new(object: ObjectId, kind: &'static str, problem: impl fmt::Display) -> Self {
        Self {
            object,
            kind,
            problem: problem.to_string(),
        }
    }

    pub fn refusal(&self, old: &Script, new: &Script) -> Refusal {
        let script = if new.has(self.object) { new } else { old };
        Refusal {
            kind: self.kind,
            line: new.node(self.object).map_or(0, |it| it.line),
            message: format!("{} {}", script.describe(self.object), self.problem),
        }
    }
}
