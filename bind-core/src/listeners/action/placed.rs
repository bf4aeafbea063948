//! Actions in a map that others use too, as two windows share the application's.

use std::cell::RefCell;

use gtk::{gio, glib, prelude::*};

/// Those who have wanted one name in one map. The last has it.
struct Claims {
    map: glib::WeakRef<gio::ActionMap>,
    /// What other code had put there.
    original: Option<gio::Action>,
    actions: Vec<gio::SimpleAction>,
}

impl Claims {
    fn is_for(&self, map: &gio::ActionMap, action: &gio::SimpleAction) -> bool {
        self.map.upgrade().as_ref() == Some(map) && self.actions[0].name() == action.name()
    }
}

thread_local! {
    static CLAIMS: RefCell<Vec<Claims>> = const { RefCell::new(Vec::new()) };
}

/// When this is dropped, the action that it replaced comes back.
pub(super) struct Placed {
    map: glib::WeakRef<gio::ActionMap>,
    action: gio::SimpleAction,
}

impl Placed {
    /// Unless it goes `in_front`, it gets the name only if no other view has that.
    pub(super) fn new(map: &gio::ActionMap, action: &gio::SimpleAction, in_front: bool) -> Self {
        let placed = Self {
            map: map.downgrade(),
            action: action.clone(),
        };
        let is_queued = !in_front
            && CLAIMS.with_borrow_mut(|all| {
                let claims = all.iter_mut().find(|it| it.is_for(map, action));
                claims
                    .map(|it| it.actions.insert(0, action.clone()))
                    .is_some()
            });
        if !is_queued {
            placed.raise();
        }
        placed
    }

    pub(super) fn is_in(&self, map: &gio::ActionMap) -> bool {
        self.map.upgrade().as_ref() == Some(map)
    }

    /// Takes the name from whoever has it.
    pub(super) fn raise(&self) {
        let Some(map) = self.map.upgrade() else {
            return;
        };
        let present = map.lookup_action(&self.action.name());
        if present.as_ref() == Some(self.action.upcast_ref()) {
            return;
        }
        CLAIMS.with_borrow_mut(|all| {
            let index = all
                .iter()
                .position(|it| it.is_for(&map, &self.action))
                .unwrap_or_else(|| {
                    all.push(Claims {
                        map: map.downgrade(),
                        original: present.clone(),
                        actions: Vec::new(),
                    });
                    all.len() - 1
                });
            all[index].actions.retain(|it| *it != self.action);
            all[index].actions.push(self.action.clone());
        });
        hand_over(&map, present.as_ref(), self.action.upcast_ref());
    }
}

impl Drop for Placed {
    fn drop(&mut self) {
        let own: &gio::Action = self.action.upcast_ref();
        let successor = CLAIMS.with_borrow_mut(|all| {
            let index = all
                .iter()
                .rposition(|it| it.actions.contains(&self.action))?;
            all[index].actions.retain(|it| *it != self.action);
            match all[index].actions.last() {
                Some(action) => Some(action.clone().upcast()),
                None => all.swap_remove(index).original,
            }
        });
        if let Some(map) = self.map.upgrade()
            && map.lookup_action(&own.name()).as_ref() == Some(own)
        {
            match successor {
                Some(action) => hand_over(&map, Some(own), &action),
                None => map.remove_action(&own.name()),
            }
        }
    }
}

/// To menus it is still the same action, so it keeps its state.
fn hand_over(map: &gio::ActionMap, from: Option<&gio::Action>, to: &gio::Action) {
    if let Some(state) = from.and_then(ActionExt::state)
        && let Some(to) = to.downcast_ref::<gio::SimpleAction>()
        && to.state_type().as_deref() == Some(state.type_())
    {
        to.set_state(&state);
    }
    map.add_action(to);
}
