//! The subclasses in each file, parsed only when a layout uses one.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use super::subclass::{self, Subclass};
use crate::source::File;

pub(super) fn subclasses(file: &Arc<File>) -> Vec<Arc<Subclass>> {
    type Known = BTreeMap<Arc<Path>, (Arc<File>, Vec<Arc<Subclass>>)>;
    static KNOWN: Mutex<Known> = Mutex::new(BTreeMap::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, all)) = known.get(&file.path).filter(|it| Arc::ptr_eq(&it.0, file)) {
        return all.clone();
    }
    let all = Vec::from_iter(subclass::all_in(&file.text).into_iter().map(Arc::new));
    known.insert(file.path.clone(), (file.clone(), all.clone()));
    all
}
