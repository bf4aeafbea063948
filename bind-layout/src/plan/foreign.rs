//! The steps that GtkBuilder takes for the XML in a table, so that an edit can be compared with them.

use bind_table::{Action, ObjectId, Part, Step};

use super::direct::tag_kind;
use super::lowering::Lowering;
use super::{options::Options, xml};
use crate::Layout;
use crate::model::{Object, ObjectKind};

/// How the XML of a step begins that cannot be taken by itself, but only as its object is made.
pub const ONLY_WHEN_MADE: &str = "<!---->";

/// The id of each object in the `xml` of an [`Action::Parse`], and the steps that make them.
///
/// A tag that only its class can read is a `Parse` step of its own, which comes as soon as its
/// object and those that it names are there.
pub fn steps_of_xml(xml: &str) -> Option<(Vec<String>, Part)> {
    let layout = Layout::from_text(xml, "", None).ok()?;
    let options = Options {
        drop_in: true,
        ..Options::default()
    };
    let lowering = Lowering::of(&layout, &options);
    let objects = layout.objects().iter();
    let tags = Vec::from_iter(objects.clone().flat_map(|it| foreign_tags(&lowering, it)));
    let mut part = lowering.into_parts().swap_remove(0);
    part.steps.truncate(part.building);
    for (object, line, xml) in tags {
        let named = xml.split(['<', '>', '"']);
        let named = named.filter_map(|it| Some(layout.object(it.trim_ascii())?.index));
        let named = Vec::from_iter(named);
        let comes_before = |it: &Step| match it.action {
            Action::Add { child, .. } if named.contains(&child) => true,
            Action::Set(_) | Action::Add { .. } => false,
            _ => it.object == object || named.contains(&it.object),
        };
        let at = part
            .steps
            .iter()
            .rposition(comes_before)
            .map_or(0, |it| it + 1);
        part.steps
            .insert(at, step(object, line, Action::Parse(xml.into())));
    }
    part.building = part.steps.len();
    let ends = objects.clone().filter(|it| it.kind != ObjectKind::Menu);
    part.steps
        .extend(ends.map(|it| step(it.index, 0, Action::End)));
    let ids = objects.map(|it| it.id.as_deref().map(String::from));
    Some((ids.collect::<Option<_>>()?, part))
}

fn step(object: ObjectId, line: usize, action: Action) -> Step {
    Step {
        line,
        object,
        fills: None,
        action,
    }
}

/// Each with its object and line. The tags beside a child count as the child's.
fn foreign_tags(lowering: &Lowering, object: &Object) -> Vec<(ObjectId, usize, String)> {
    let mut found = Vec::new();
    let mut add = |object, at, xml| found.push((object, lowering.layout.line(at), xml));
    for function in object.type_func.iter().chain(&object.constructor) {
        let xml = format!("{ONLY_WHEN_MADE}{function}");
        add(object.index, function.location, xml);
    }
    for tag in object.custom() {
        if object.kind != ObjectKind::Menu && tag_kind(object, tag).is_none() {
            add(object.index, tag.location(), xml::of_tag(lowering, tag));
        }
    }
    for child in object.children() {
        for tag in &child.custom {
            let xml = format!("{ONLY_WHEN_MADE}{}", xml::of_tag(lowering, tag));
            add(child.object.unwrap_or(object.index), tag.location(), xml);
        }
    }
    found
}
