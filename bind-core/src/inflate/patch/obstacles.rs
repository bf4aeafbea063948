//! What GTK is known not to do to an object that exists.

use bind_layout::buildable::Release;
use bind_table::{Action, ObjectId, Tag};
use gtk::{glib, prelude::*};

use super::{
    atoms::Atom,
    difference::Edit,
    refusal::{Obstacle, Refusal},
    script::Script,
};
use crate::base;

impl Edit<'_> {
    pub fn obstacles(&self) -> Vec<Obstacle> {
        let mut found = Vec::new();
        for (index, atom) in self.undone() {
            let (object, place) = (atom.step.object, self.places.get(&index));
            match (&atom.step.action, place.map(|it| it.release)) {
                (&Action::Add { child, .. }, Some(Release::RemovePage(_))) if self.keeps(child) => {
                    found.push(Obstacle::new(
                        child,
                        "page",
                        "cannot move, as GTK uses a page only once",
                    ));
                }
                (&Action::Add { child, .. }, Some(Release::Never))
                    if self.keeps(object) || self.keeps(child) =>
                {
                    let (kind, problem) = ("child for good", "cannot let go of a child");
                    found.push(match self.keeps(object) {
                        true => Obstacle::new(object, kind, problem),
                        false => {
                            Obstacle::new(child, kind, format!("is in an object that {problem}"))
                        }
                    });
                }
                (Action::Tag(Tag::Setter { .. }), _) if self.keeps(object) => {
                    found.push(Obstacle::new(
                        object,
                        "setter",
                        "has an id, and a breakpoint cannot change a setter",
                    ));
                }
                (Action::Parse(_), _) if self.keeps(object) => {
                    found.push(Obstacle::new(
                        object,
                        "foreign tag",
                        "cannot undo a tag that only its class can read",
                    ));
                }
                _ => {}
            }
        }
        for (object, name) in self
            .changed()
            .filter_map(Atom::target)
            .filter(|it| self.keeps(it.0))
        {
            if (self.new.property(object, &name))
                .is_some_and(|it| it.flags().contains(glib::ParamFlags::CONSTRUCT_ONLY))
            {
                found.push(Obstacle::new(
                    object,
                    "construct-only",
                    format!("takes `{name}` only when it is made"),
                ));
            }
        }
        found.extend(self.undone().filter_map(|it| self.name_in_use(it.1)));
        found.extend(self.undone().filter_map(|it| self.lasts(it.1)));
        found.extend(self.changed().filter_map(|it| self.shares_widget(it)));
        found.extend(self.touches_index());
        found.extend(self.empties_bin());
        found
    }

    /// These go on showing a property's old value, in parts that a model does not compare.
    fn lasts(&self, undone: &Atom) -> Option<Obstacle> {
        /// A class, its property, and whether another value would take effect.
        const LASTING: [(&str, &str, bool); 2] = [
            ("AdwAvatar", "size", true),
            ("GtkDropDown", "expression", false),
        ];
        let target = undone.target().filter(|it| self.keeps(it.0))?;
        let (_, name, takes_another) = LASTING
            .into_iter()
            .find(|it| it.1 == target.1 && is_a(self.old, target.0, it.0))?;
        let gets_another = || self.taken().any(|it| it.target().as_ref() == Some(&target));
        let problem = format!("would go on showing its old `{name}`");
        (!takes_another || !gets_another()).then(|| Obstacle::new(target.0, "lasting", problem))
    }

    /// A widget that several rows activate is described by the last that was given it.
    fn shares_widget(&self, changed: &Atom) -> Option<Obstacle> {
        let activated = |atom: &Atom| {
            atom.target().filter(|it| it.1 == "activatable-widget")?;
            atom.mentions.get(1).copied()
        };
        let widget = activated(changed).filter(|&it| self.keeps(it))?;
        let is_shared = |script: &Script| {
            let mut rows = (script.atoms.iter()).filter(|it| activated(it) == Some(widget));
            rows.nth(1).is_some()
        };
        let problem = "is the `activatable-widget` of several rows";
        (is_shared(self.old) || is_shared(self.new))
            .then(|| Obstacle::new(widget, "shared widget", problem))
    }

    /// Without content, a breakpoint neither begins nor ends.
    fn empties_bin(&self) -> Option<Obstacle> {
        let has_content = |script: &Script, owner| {
            let mut inside = script
                .objects()
                .filter(|&it| script.parent(it) == Some(owner));
            inside.any(|it| is_a(script, it, "GtkWidget"))
        };
        let breakpoints = self
            .old
            .objects()
            .filter(|&it| is_a(self.old, it, "AdwBreakpoint"));
        let mut owners = breakpoints
            .filter_map(|it| self.old.parent(it))
            .filter(|&it| self.keeps(it));
        let owner = owners.find(|&it| has_content(self.old, it) && !has_content(self.new, it))?;
        Some(Obstacle::new(
            owner,
            "child for good",
            "has breakpoints, and so cannot let go of its content",
        ))
    }

    /// These keep an index of some objects deep inside them, and never revise it.
    fn touches_index(&self) -> Option<Obstacle> {
        /// A class, that of the objects in its index, and whether their order shows.
        const INDEXED: [(&str, &str, bool); 2] = [
            ("AdwMultiLayoutView", "AdwLayoutSlot", false),
            ("GtkShortcutsWindow", "GtkShortcutsShortcut", true),
        ];
        INDEXED.into_iter().find_map(|(outer, inner, is_ordered)| {
            let paths = |script: &Script, owner| {
                let mut all =
                    Vec::from_iter(script.objects().filter(|&it| is_a(script, it, inner)));
                if is_ordered {
                    all.sort_by_key(|&it| script.atoms_of(it).next().map(|it| it.0));
                }
                let all = all
                    .into_iter()
                    .map(|it| Vec::from_iter(script.outwards(it).take_while(|&it| it != owner)));
                Vec::from_iter(
                    all.filter(|it| it.last().and_then(|&it| script.parent(it)) == Some(owner)),
                )
            };
            let mut owners = self
                .old
                .objects()
                .filter(|&it| self.keeps(it) && is_a(self.old, it, outer));
            let differs = |&owner: &ObjectId| {
                let before = paths(self.old, owner);
                before != paths(self.new, owner)
                    || before.iter().any(|it| self.touched.contains(&it[0]))
            };
            let owner = owners.find(differs)?;
            Some(Obstacle::new(
                owner,
                "indexed child",
                format!("cannot follow a change to a {inner}"),
            ))
        })
    }

    /// A stack warns if a page is given the name of another, even if that is none.
    fn name_in_use(&self, undone: &Atom) -> Option<Obstacle> {
        let target = undone
            .target()
            .filter(|it| it.1 == "name" && self.keeps(it.0))?;
        let page = self
            .new
            .class(target.0)
            .filter(|it| it.name().ends_with("Page") && !it.is_a(gtk::Widget::static_type()));
        let given = self
            .taken()
            .find(|it| it.target().as_ref() == Some(&target));
        let is_free =
            given.is_some_and(|given| self.old.atoms.iter().all(|it| it.shape != given.shape));
        page.filter(|_| !is_free).map(|_| {
            Obstacle::new(
                target.0,
                "page",
                "cannot take this name while it is in its stack",
            )
        })
    }
}

fn is_a(script: &Script, object: ObjectId, class: &str) -> bool {
    script.class(object).is_some_and(|it| base::is_a(it, class))
}

/// What would end the program in any inflation, a model included. The checks of a layout refuse only
/// what is sure to, and cannot see through the application's classes. No edit may take that chance.
pub(super) fn check_fatal(script: &Script) -> Result<(), Refusal> {
    let is_stray = |it| {
        let parent = script.parent(it);
        is_a(script, it, "GtkWidget")
            && !is_a(script, it, "GtkShortcutsSection")
            && parent.is_some_and(|it| is_a(script, it, "GtkShortcutsWindow"))
    };
    let measures_for_ever = |group| {
        let members = script
            .atoms_of(group)
            .filter_map(|it| match it.1.step.action {
                Action::Tag(Tag::Member(widget)) => Some(widget),
                _ => None,
            });
        let members = Vec::from_iter(members);
        members
            .iter()
            .any(|&it| script.outwards(it).skip(1).any(|it| members.contains(&it)))
    };
    for object in script.objects() {
        let problem = match () {
            () if is_stray(object) => "is in a GtkShortcutsWindow, which takes only sections",
            () if measures_for_ever(object) => "holds both a widget and one inside it",
            () => continue,
        };
        return Err(Obstacle::new(object, "mistake", problem).refusal(script, script));
    }
    Ok(())
}
