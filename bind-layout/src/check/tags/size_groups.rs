//! The `<widgets>` of a `GtkSizeGroup`.

use crate::buildable::{self, ChildType};
use crate::check::{Checker, checker::has_known_rules, children::parents::adopts};
use crate::model::{Attachment, ObjectKind, PropertyValue};
use crate::{Fault, Object, Text, Version};
use std::collections::HashSet;

/// Up to this GTK, a scrolled window measures its child even where it does not use the size.
const LAST_EAGER_SCROLLER: Version = Version::new(4, 14);

/// The layout managers that measure every child, even one that its parent has no place for.
const MEASURE_ALL: [&str; 6] = [
    "AdwClampLayout",
    "AdwWrapLayout",
    "GtkBinLayout",
    "GtkBoxLayout",
    "GtkFixedLayout",
    "GtkGridLayout",
];

/// For each direction: its mode, and the properties by which a scrolled window takes its child's size.
const DIRECTIONS: [[&str; 3]; 2] = [
    ["horizontal", "hscrollbar-policy", "propagate-natural-width"],
    ["vertical", "vscrollbar-policy", "propagate-natural-height"],
];

impl<'a> Checker<'a> {
    /// To measure one member, GTK measures them all. So it overflows its stack on nested members.
    pub(super) fn size_group<'b>(&mut self, group: &Object, ids: impl Iterator<Item = &'b Text>) {
        let layout = self.layout;
        let mut members = Vec::new();
        for id in ids {
            self.object_of(id, "a size group", "GtkWidget");
            members.extend(layout.object(id).map(|widget| (id, widget)));
        }
        let has_mode = |mode| match group.property("mode") {
            None => mode == "horizontal",
            Some(_) => group.enum_is("mode", mode) || group.enum_is("mode", "both"),
        };
        let directions = DIRECTIONS.iter().filter(|it| has_mode(it[0]));
        let indices: HashSet<_> = members.iter().map(|it| it.1.index).collect();
        for (id, widget) in members {
            let outer = directions.clone().find_map(|direction| {
                let parent = |it: &&Object| self.measuring_parent(it, direction);
                std::iter::successors(parent(&widget), parent)
                    .find(|it| indices.contains(&it.index))
            });
            if let Some(outer) = outer.and_then(|it| it.id.as_ref()) {
                let message =
                    format!("`{id}` is inside `{outer}`, and GTK crashes if a size group has both");
                let fault = Fault::error("reference", message).help("remove one from the group");
                self.report(id.location, fault);
            }
        }
    }

    /// The widget or page whose size depends on that of `child`, at least once that is shown.
    fn measuring_parent(&self, child: &Object, direction: &[&str; 3]) -> Option<&'a Object> {
        let parent = &self.layout[child.parent?];
        let is_content = match &child.attachment {
            Attachment::Child {
                internal: Some(_), ..
            } => true,
            Attachment::Child { child_type, .. } => {
                match buildable::slot(parent.class?, child_type.as_deref(), child.class) {
                    // These lie over the parent, or in a menu.
                    Some(slot) => !matches!(
                        slot.child_type,
                        ChildType::Named("overlay") | ChildType::Chosen
                    ),
                    None => {
                        child_type.is_none()
                            && MEASURE_ALL.contains(&self.layout.manager_of(parent)?)
                    }
                }
            }
            Attachment::Property(name) => adopts(parent, name),
            _ => false,
        };
        let is_widget_or_page = child.is_a("GtkWidget") || child.class_name.ends_with("Page");
        // A class that we do not know may be a popover.
        let takes_room = is_widget_or_page && child.class.is_some() && !child.is_a("GtkNative");
        let [_, policy, propagates] = direction;
        let scrolls = parent.is_a("GtkScrolledWindow")
            && self.options.gtk > LAST_EAGER_SCROLLER
            && !parent.enum_is(policy, "never")
            && parent.flag(propagates) != Some(true);
        let measures = match parent.property("layout-manager").map(|it| &it.value) {
            Some(&PropertyValue::Object(manager)) => has_known_rules(&self.layout[manager]),
            _ => has_known_rules(parent) || parent.kind == ObjectKind::Template,
        };
        (is_content && takes_room && measures && !scrolls).then_some(parent)
    }
}
