//! Holds the bindings of flattened structs against their host's layout, at compile time.

use bind_table::names::compare;

use super::{Bound, Takes, Target};
use crate::bind::{
    Wiring,
    flatten::{find_by_id, same},
    message::{Message, each},
};

/// An object of the host's layout.
pub struct Offers {
    pub id: &'static str,
    /// What a message calls it.
    pub shown: &'static str,
    /// It has no other properties than these.
    pub is_exact: bool,
    pub is_widget: bool,
    /// Of two with one name, the first counts.
    pub properties: &'static [&'static [Offered]],
}

pub struct Offered(pub &'static str, pub Takes);

/// Runs `$body` for each target of one struct.
macro_rules! each_bound {
    ($bound:ident in $wiring:expr => $body:block) => {
        each!($bound in $wiring.bound => $body);
        each!(binding in $wiring.block.bindings => { each!($bound in binding.targets => $body) });
    };
}

struct Host<'a> {
    wiring: &'a Wiring,
    layout: &'a str,
    objects: &'a [Offers],
}

/// Stops the build unless `layout` has all that the structs in `host` bind, and only once.
#[track_caller]
pub const fn fit_flattened(wiring: &Wiring, layout: &str, objects: &[Offers]) {
    let mut message = Message::new();
    Host {
        wiring,
        layout,
        objects,
    }
    .check_inside(wiring, &mut message);
    message.stop_unless_empty();
}

impl Host<'_> {
    const fn check_inside(&self, outer: &Wiring, message: &mut Message) {
        each!(inner in outer.flattened => {
            each_bound!(bound in inner => {
                self.check(bound, message);
                if let Some(rival) = self.rival(bound, self.wiring) {
                    message.line(&["`", rival.by, "` and `", bound.by, "` are bound to the same target"]);
                }
            });
            self.check_inside(inner, message);
        });
    }

    const fn find(&self, id: &str) -> Option<&Offers> {
        let id = if id.is_empty() { "root" } else { id };
        find_by_id!(id, self.objects)
    }

    const fn check(&self, bound: &Bound, message: &mut Message) {
        let by = bound.by;
        if let Target::Action(name, _) = bound.target
            && !self.wiring.has_action(name)
        {
            message.line(&[
                "no `#[on_action]` of this view is named `",
                name,
                "`, and `",
                by,
                "` needs it",
            ]);
        }
        each!(id in bound.ids() => {
            match (self.find(id), bound.target) {
                // The check of the struct's needs reports the id of a setting.
                (None, _) if bound.rust_type.is_empty() => {}
                (None, _) => message.line(&["no id `", id, "` in ", self.layout, ", and `", by, "` needs it"]),
                (Some(object), Target::Property(_, name)) => object.check(bound, name, message),
                (Some(object), _) if !object.is_widget => {
                    message.line(&[object.shown, " is not a widget, and `", by, "` needs one"]);
                }
                _ => {}
            }
        });
    }

    /// Another struct's binding of the same target.
    const fn rival(&self, bound: &Bound, wiring: &Wiring) -> Option<&'static Bound> {
        each_bound!(other in wiring => {
            if self.is_same_target(bound.target, other.target) && !same(bound.by, other.by) {
                return Some(other);
            }
        });
        each!(inner in wiring.flattened => {
            if let Some(rival) = self.rival(bound, inner) {
                return Some(rival);
            }
        });
        None
    }

    const fn is_same_target(&self, a: Target, b: Target) -> bool {
        use Target::{Accessible, Action, Class, Property};
        match (a, b) {
            (Action(a, x), Action(b, y)) => same(a, b) && same(x, y),
            (Property(a, x), Property(b, y))
            | (Class(a, x), Class(b, y))
            | (Accessible(a, x), Accessible(b, y))
                if may_be_one(a, b) && same(x, y) =>
            {
                matches!((self.find(a), self.find(b)), (Some(a), Some(b)) if same(a.shown, b.shown))
            }
            _ => false,
        }
    }
}

/// Whether two names may mean one object. The root has names beside its id.
const fn may_be_one(a: &str, b: &str) -> bool {
    compare(a, b).is_eq()
        || matches!(
            (a.as_bytes(), b.as_bytes()),
            (b"" | b"root", _) | (_, b"" | b"root")
        )
}

impl Offers {
    const fn check(&self, bound: &Bound, name: &str, message: &mut Message) {
        each!(list in self.properties => {
            each!(Offered(known, takes) in list => {
                if same(known, name) {
                    return bound.collect_misfit(&["`", name, "` of ", self.shown], *takes, message);
                }
            });
        });
        if self.is_exact {
            message.line(&[
                self.shown,
                " has no property `",
                name,
                "`, and `",
                bound.by,
                "` needs it",
            ]);
        }
    }
}
