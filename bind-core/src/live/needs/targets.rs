//! The targets of states, settings and `#[bind_to]` methods.

use bind_layout::takes::{Takes, group_of};

use super::{Edit, shown};
use crate::bind::data::{Bound, Target};

impl Edit<'_> {
    pub(super) fn bound(&self) -> impl Iterator<Item = &'static Bound> {
        let of_structs = self.structs().into_iter().flat_map(|wiring| {
            let of_methods = wiring.block.bindings.iter().flat_map(|it| it.targets);
            wiring.bound.iter().chain(of_methods)
        });
        of_structs.chain(self.source.bound)
    }

    /// Each property and style class that a binding writes, with the id of its object.
    pub(super) fn driven(&self) -> Vec<(&'static str, String)> {
        let of_one = |bound: &'static Bound| match bound.target {
            Target::Property(id, name) => vec![(id, name.to_owned())],
            Target::Class(id, name) => vec![(id, format!(".{name}"))],
            Target::Group(ids) => ids.iter().map(|id| (*id, "active".into())).collect(),
            _ => Vec::new(),
        };
        self.bound().flat_map(of_one).collect()
    }

    pub(super) fn targets(&self) -> Result<(), String> {
        let misfit = |bound: &Bound| match bound.target {
            Target::Property(id, name) => self.property(bound, id, name),
            Target::Group(ids) => self.group(bound, ids),
            _ => None,
        };
        self.bound().find_map(misfit).map_or(Ok(()), Err)
    }

    fn property(&self, bound: &Bound, id: &str, name: &str) -> Option<String> {
        let ((old, new), by) = (self.both(id)?, bound.by);
        let object = shown(&self.new.layout, new);
        if new.is_bound(name) && !old.is_bound(name) {
            return Some(format!(
                "the layout binds `{name}` of {object}, and so does `{by}`"
            ));
        }
        let takes = Takes::of_property(new.spec(name)?, Some((&self.new.layout, new)));
        if takes == Takes::of_property(old.spec(name)?, Some((&self.old.layout, old))) {
            return None;
        }
        let (variants, rust) = (bound.kind.variants(), bound.rust_type);
        match takes? {
            Takes::Name(noun, names) => {
                let names = Vec::from_iter(names.iter().map(String::as_str));
                let variant = variants.get(bound.kind.first_without(&names))?;
                let (name, ident) = (variant.name, variant.ident);
                Some(format!(
                    "{object} has no {noun} `{name}` for the variant `{ident}` of `{rust}`"
                ))
            }
            // A setting has no Rust type, and its key may name the items.
            Takes::Position(_) if !variants.is_empty() || rust.is_empty() => Some(format!(
                "{object} has another number of items than `{by}` was built for"
            )),
            _ => None,
        }
    }

    fn group(&self, bound: &Bound, ids: &[&str]) -> Option<String> {
        let layout = &self.new.layout;
        let mut buttons = ids.iter().filter_map(|id| self.new.find(id));
        let group = group_of(layout, buttons.next()?);
        let stray = shown(layout, buttons.find(|it| group_of(layout, it) != group)?);
        Some(format!(
            "{stray} has left the group that `{}` is bound to",
            bound.by
        ))
    }
}
