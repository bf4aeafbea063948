//! Whether the compiled code can follow an edit.
//!
//! The build has held the code against one layout. So the code fits another as long as the two
//! agree in all that the code names. Each check gives the reason for a rebuild as its error.

mod callbacks;
mod objects;
mod targets;

use bind_layout::{Layout, Object, ObjectId};

use super::source::{Planned, Source};
use crate::{bind::Wiring, handler::Handler};

/// Each object that the code holds or listens to: its place in the compiled layout, and in the new.
type Kept = Vec<(ObjectId, ObjectId)>;

/// What a patch has to be told of the code. See `inflate::Reached`.
pub(super) struct Needs {
    pub unnamed: Vec<(usize, usize)>,
    pub bound: Vec<(&'static str, String)>,
}

pub(super) struct Edit<'a> {
    /// The layout that the code was compiled for.
    pub old: &'a Planned,
    pub new: &'a Planned,
    pub source: &'static Source,
    pub wiring: &'static Wiring,
}

impl Edit<'_> {
    pub fn check(&self) -> Result<Needs, String> {
        let named = self.named_objects()?;
        self.classes()?;
        self.hosts()?;
        self.lists()?;
        self.targets()?;
        self.callbacks()?;
        self.actions()?;
        let mut emitters = self.emitters()?;
        self.lazy_parts(&[&named[..], &emitters].concat())?;

        emitters.retain(|&(old, _)| {
            self.old.layout[old].id.is_none() && Some(old) != self.old.plan.root
        });
        Ok(Needs {
            unnamed: emitters.iter().map(|(old, new)| (old.0, new.0)).collect(),
            bound: self.driven(),
        })
    }

    /// The struct, and those that are flattened into it.
    fn structs(&self) -> Vec<&'static Wiring> {
        let mut all = vec![self.wiring];
        let mut next = 0;
        while let Some(wiring) = all.get(next) {
            all.extend(wiring.flattened);
            next += 1;
        }
        all
    }

    fn handlers(&self) -> impl Iterator<Item = &'static Handler> {
        self.structs().into_iter().flat_map(Wiring::all_handlers)
    }

    /// The object that the code means by `id`, before and after the edit.
    fn both(&self, id: &str) -> Option<(&Object, &Object)> {
        self.old.find(id).zip(self.new.find(id))
    }
}

impl Planned {
    /// A flattened struct says `root` for the root, and any other says nothing.
    fn find(&self, id: &str) -> Option<&Object> {
        let root = self.plan.root.filter(|_| matches!(id, "" | "root"));
        self.layout
            .object_named(id)
            .or(root.map(|it| &self.layout[it]))
    }
}

/// "`submit` (ui/login.ui:24)"
fn shown(layout: &Layout, object: &Object) -> String {
    let (class, line) = (&object.class_name, layout.line(object.location));
    let name = (object.id.as_ref()).map_or_else(|| format!("the {class}"), |id| format!("`{id}`"));
    format!("{name} ({}:{line})", layout.name())
}
