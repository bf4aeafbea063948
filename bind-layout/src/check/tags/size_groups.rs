//! The `<widgets>` of a `GtkSizeGroup`.

use crate::check::{Checker, children::parents::adopts};
use crate::model::Attachment;
use crate::{Fault, Layout, Object, Text};
use std::collections::HashSet;

/// Classes that measure their children on every GTK, whatever their properties.
const MEASURING: [&str; 20] = [
    "AdwActionRow",
    "AdwBin",
    "AdwClamp",
    "AdwPreferencesGroup",
    "GtkBox",
    "GtkButton",
    "GtkFixed",
    "GtkFlowBox",
    "GtkFlowBoxChild",
    "GtkFrame",
    "GtkGrid",
    "GtkListBox",
    "GtkListBoxRow",
    "GtkNotebook",
    "GtkOverlay",
    "GtkPaned",
    "GtkRevealer",
    "GtkStack",
    "GtkStackPage",
    "GtkViewport",
];

impl Checker<'_> {
    /// To measure one member, GTK measures them all. So it overflows its stack on nested members.
    pub(super) fn size_group<'b>(&mut self, group: &Object, ids: impl Iterator<Item = &'b Text>) {
        let layout = self.layout;
        let mut members = Vec::new();
        for id in ids {
            self.object_of(id, "a size group", "GtkWidget");
            members.extend(layout.object(id).map(|widget| (id, widget)));
        }
        if group.enum_is("mode", "none") {
            return;
        }
        let indices: HashSet<_> = members.iter().map(|it| it.1.index).collect();
        for (id, widget) in members {
            let parent = |it: &&Object| measuring_parent(layout, it);
            let mut around = std::iter::successors(parent(&widget), parent);
            let outer = around.find(|it| indices.contains(&it.index));
            if let Some(outer) = outer.and_then(|it| it.id.as_ref()) {
                let message =
                    format!("`{id}` is inside `{outer}`, and GTK crashes if a size group has both");
                let fault = Fault::error("reference", message).help("remove one from the group");
                self.report(id.location, fault);
            }
        }
    }
}

fn measuring_parent<'a>(layout: &'a Layout, child: &Object) -> Option<&'a Object> {
    let parent = &layout[child.parent?];
    let is_content = match &child.attachment {
        // What lies over an overlay's child has a type, and takes no room.
        Attachment::Child { child_type, .. } => child_type.is_none() || !parent.is_a("GtkOverlay"),
        Attachment::Property(name) => adopts(parent, name),
        _ => false,
    };
    // A class that we do not know may be a popover.
    let takes_room = child.class.is_some() && !child.is_a("GtkNative");
    let measures = MEASURING.contains(&parent.class_name.as_str())
        && parent.property("layout-manager").is_none();
    (is_content && takes_room && measures).then_some(parent)
}
