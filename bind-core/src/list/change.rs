//! The arguments of one `items-changed` signal.

use super::item::Slot;

#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub position: usize,
    pub removed: usize,
    pub added: usize,
}

impl Change {
    /// The smallest change that turns `old` into `new`.
    pub fn between(old: &[Slot], new: &[Slot]) -> Self {
        let same = |(a, b): &(&Slot, &Slot)| a.id == b.id;
        let position = old.iter().zip(new).take_while(same).count();
        let (old, new) = (&old[position..], &new[position..]);
        let from_the_end = old.iter().rev().zip(new.iter().rev());
        let tail = from_the_end.take_while(same).count();
        Self {
            position,
            removed: old.len() - tail,
            added: new.len() - tail,
        }
    }
}
