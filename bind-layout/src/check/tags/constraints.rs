//! The `<constraints>` of a `GtkConstraintLayout`.

use crate::check::Checker;
use crate::{Fault, markup::Element};
use std::collections::HashSet;

impl Checker<'_> {
    pub(super) fn constraints(&mut self, element: &Element) {
        let guides = element
            .children_named("guide")
            .filter_map(|guide| guide.attribute("name"));
        self.distinct("guides", guides.clone());
        let own: HashSet<_> = guides.map(|name| name.as_str()).chain(["super"]).collect();
        for strength in element
            .children_named("guide")
            .filter_map(|guide| guide.attribute("strength"))
        {
            self.member_of("GtkConstraintStrength", strength);
        }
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
}
