//! The `<constraints>` of a `GtkConstraintLayout`.

use crate::check::Checker;
use crate::markup::{Attribute, Element};
use crate::{Fault, Object, Text, buildable, catalogue};
use std::collections::HashSet;

impl Checker<'_> {
    pub(super) fn constraints(&mut self, manager: &Object, element: &Element) {
        let guides = element
            .children_named("guide")
            .filter_map(|guide| guide.attribute("name"));
        self.distinct("guides", guides.clone());
        let own: HashSet<_> = guides.map(|name| name.as_str()).chain(["super"]).collect();
        element
            .children_named("guide")
            .for_each(|it| self.guide(it));
        for constraint in element.children_named("constraint") {
            let ends = ["target", "source"]
                .into_iter()
                .filter_map(|end| constraint.attribute(end));
            for id in ends.filter(|id| !own.contains(id.as_str())) {
                self.object_of(id, "a constraint", "GtkConstraintTarget");
                self.within_reach(manager, id);
            }
            if let (None, Some(attribute)) = (
                constraint.attribute("source"),
                constraint.attribute("source-attribute"),
            ) {
                let fault = Fault::error("attribute", "`source-attribute` lacks its `source`");
                self.report(
                    attribute.location,
                    fault.help("add `source=\"…\"`, with an id or `super`"),
                );
            }
        }
    }

    /// A constraint places the manager's widget and its direct children.
    fn within_reach(&mut self, manager: &Object, id: &Text) {
        let Some(widget) = manager.parent.map(|index| &self.layout[index]) else {
            return;
        };
        let Some(end) = self.layout.object(id).filter(|it| it.index != widget.index) else {
            return;
        };
        let is_child = match end.parent {
            Some(parent) => {
                parent == widget.index && !widget.class.is_some_and(buildable::wraps_children)
            }
            // Code or a property may make it a child.
            None => true,
        };
        if end.is_a("GtkWidget") && widget.is_a("GtkWidget") && !is_child {
            let message = format!(
                "a constraint reaches only the direct children of its {}, and `{id}` is not one of them",
                widget.class_name
            );
            let help = "make it a child of a `GtkBox` that has this layout manager";
            self.report(id.location, Fault::error("reference", message).help(help));
        }
    }

    /// The attributes of a guide are the properties of the object that it becomes.
    fn guide(&mut self, guide: &Element) {
        let class = catalogue::class("GtkConstraintGuide");
        for Attribute { name, value } in &guide.attributes {
            if let Some(spec) = class.and_then(|class| class.property(name)) {
                self.text_value(spec, value, None);
            }
        }
    }
}
