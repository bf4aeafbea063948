//! Makes the living instances of a layout follow an edit.
//!
//! 1. `matching` pairs the objects of the two tables, and the new table takes the old one's numbers.
//! 2. `difference` finds the steps to undo and the steps to take.
//! 3. `rehearsal` does that to a model of the old layout, and compares it with a model of the new.
//!    What still differs becomes a correction. An object that cannot be corrected is made anew if it
//!    has no id, and the work starts again. Otherwise the edit is refused.
//! 4. Only then `instance` does the same to each living instance.

mod apply;
mod atoms;
mod compare;
mod containers;
mod continuity;
mod correction;
mod difference;
mod hush;
mod instance;
mod lists;
mod living;
mod matching;
mod model;
mod numbers;
mod obstacles;
mod raw;
mod redraw;
mod refusal;
mod rehearsal;
mod script;
mod unseen;

use std::collections::BTreeSet;

use bind_layout::plan::WEAK;
use bind_table::{ObjectId, Table};

pub(crate) use self::living::Birth;
pub(super) use self::living::{edited_program, living_objects, register};
pub use self::refusal::Refusal;
use self::{refusal::Obstacle, script::Script};
use super::program::Program;

/// What compiled code does with a layout, beyond finding objects by their ids.
#[derive(Default)]
pub struct Reached<'a> {
    /// Each object that code finds by its position: that in the compiled table, and in the new one.
    pub unnamed: &'a [(usize, usize)],
    /// The properties and `.classes` that code keeps up to date, each after the id of its object.
    /// The root's id is empty.
    pub bound: &'a [(&'a str, &'a str)],
}

/// A trial only finds out whether the edit would be refused.
pub(super) fn patch(
    layout: usize,
    current: &Program,
    mut table: Table,
    reached: &Reached<'_>,
    is_trial: bool,
) -> Result<(), Refusal> {
    table.has_callbacks |= current.table.has_callbacks;
    let instances = living::instances(layout);
    let template = instances.first().and_then(|it| it.template);
    let (old, written) = (
        Script::of(&current.table, template),
        Script::of(&table, template),
    );
    unseen::check_classes(&written)?;
    obstacles::check_fatal(&written)?;
    let mut pairs = matching::pair(&old, &written, reached.unnamed)?;
    loop {
        let numbered = numbers::renumbered(&table, &pairs.numbers());
        if instances.is_empty() {
            if !is_trial {
                living::install(layout, numbered);
            }
            return Ok(());
        }
        let new = Script::of(&numbered, template);
        check_holders_of_root(&old, &new)?;
        match rehearsal::rehearse(&old, &new) {
            Ok(_) if is_trial => return Ok(()),
            Ok(edit) => {
                let bound = reached.bound.iter().filter_map(|&(id, name)| {
                    let object = if id.is_empty() {
                        new.top()
                    } else {
                        current.find(id)
                    };
                    Some((object?, name.replace('_', "-")))
                });
                let bound = bound.collect();
                // A row that is made along the way has the new layout already.
                living::install(layout, numbered);
                let _silence = living::Silence::begin();
                instances
                    .iter()
                    .for_each(|it| instance::patch(it, &edit, &bound));
                return Ok(());
            }
            Err(obstacles) => make_anew(&obstacles, &mut pairs, &old, &new)?,
        }
    }
}

/// Parts the objects that stand in the way from their old selves. Each call parts at least one.
fn make_anew(
    obstacles: &[Obstacle],
    pairs: &mut matching::Pairs,
    old: &Script,
    new: &Script,
) -> Result<(), Refusal> {
    let objects = obstacles.iter().map(|it| new.owner_of_internal(it.object));
    let objects: BTreeSet<ObjectId> = objects.filter(|&it| pairs.may_part(it, old, new)).collect();
    if objects.is_empty() {
        return Err(obstacles[0].refusal(old, new));
    }
    objects.into_iter().for_each(|it| pairs.part(it, old));
    Ok(())
}

/// A view counts the references to its root when it is made, and would leak if they changed.
fn check_holders_of_root(old: &Script, new: &Script) -> Result<(), Refusal> {
    let holders = |script: &Script| -> BTreeSet<_> {
        let all = script.table.referrers_of_root.iter();
        let all = all.map(|it| (it.owner, it.property.replace('_', "-")));
        let holds = |(owner, name): &(_, String)| {
            let type_ = script.property(*owner, name).map(|it| it.value_type());
            !WEAK.contains(&&**name) && type_.is_none_or(|it| it.is_a(gtk::glib::Type::OBJECT))
        };
        all.filter(holds).collect()
    };
    match holders(old).symmetric_difference(&holders(new)).next() {
        None => Ok(()),
        Some((object, name)) => {
            let problem = format!("would begin or cease to hold the root in `{name}`");
            Err(Obstacle::new(*object, "holds the root", problem).refusal(old, new))
        }
    }
}
