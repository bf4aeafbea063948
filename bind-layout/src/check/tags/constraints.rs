//! The `<constraints>` of a `GtkConstraintLayout`.

use crate::check::Checker;
use crate::markup::{Attribute, Element};
use crate::{Fault, catalogue};
use std::collections::HashSet;

impl Checker<'_> {
    pub(super) fn constraints(&mut self, element: &Element) {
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
