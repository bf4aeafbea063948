//! The numbers of a table's objects. An object keeps its number through all edits, and no number is
//! used twice. So whatever has found an object by its position goes on finding it.

use bind_table::names::{MADE_UP, made_up_id};
use bind_table::{
    Action, Declaration, Expression, MenuItem, ObjectId, Property, Step, Table, Tag, Value,
};

type Visit<'a> = &'a mut dyn FnMut(&mut ObjectId);

/// `table`, with each object at the position that `numbers` gives it. The last is one past them all.
pub(super) fn renumbered(table: &Table, numbers: &[ObjectId]) -> Table {
    let mut new = table.clone();
    let visit = &mut |it: &mut ObjectId| *it = numbers[it.0];
    let gone = Declaration { id: None, part: 0 };
    new.objects = vec![gone; numbers.last().map_or(0, |it| it.0)];
    for (object, number) in table.objects.iter().zip(numbers) {
        new.objects[number.0] = object.clone();
    }
    let tops = new.root.iter_mut().chain(&mut new.template);
    tops.chain(&mut new.top_level).for_each(&mut *visit);
    for referrer in &mut new.referrers_of_root {
        visit(&mut referrer.owner);
        visit(&mut referrer.top_level);
    }
    for part in &mut new.parts {
        part.container.iter_mut().for_each(&mut *visit);
        for step in &mut part.steps {
            in_step(step, visit);
            if let Action::Parse(xml) = &mut step.action {
                *xml = in_xml(xml, numbers).into();
            }
        }
    }
    new
}

/// Only the values of attributes are in quotes there.
fn in_xml(xml: &str, numbers: &[ObjectId]) -> String {
    let renumbered = |piece: &str| {
        let digits = piece
            .strip_prefix(MADE_UP)?
            .trim_matches(|it: char| !it.is_ascii_digit());
        let position = digits.parse().ok().filter(|&it| made_up_id(it) == piece)?;
        Some(made_up_id(numbers.get(position)?.0))
    };
    let pieces = xml
        .split('"')
        .map(|it| renumbered(it).unwrap_or_else(|| it.into()));
    Vec::from_iter(pieces).join("\"")
}

/// Visits the step's own object, and then each that it mentions.
pub(super) fn in_step(step: &mut Step, visit: Visit) {
    visit(&mut step.object);
    match &mut step.action {
        Action::New { properties, .. }
        | Action::Set(properties)
        | Action::Tag(Tag::Layout(properties)) => {
            properties.iter_mut().for_each(|it| in_property(it, visit));
        }
        Action::Internal { owners, .. } => owners.iter_mut().for_each(visit),
        Action::Menu(items) => in_menu(items, visit),
        Action::Add { child: object, .. }
        | Action::Attach { child: object, .. }
        | Action::Release(object)
        | Action::EndCompletion { with: object }
        | Action::Bind { source: object, .. }
        | Action::Tag(Tag::Relation { widget: object, .. } | Tag::Member(object)) => visit(object),
        Action::Watch {
            this, expression, ..
        } => {
            this.iter_mut().for_each(&mut *visit);
            in_expression(expression, visit);
        }
        Action::Signal { callback, .. } => callback.object.iter_mut().for_each(visit),
        Action::Tag(Tag::Setter { target, property }) => {
            visit(target);
            in_property(property, visit);
        }
        Action::Tag(
            Tag::Style(_)
            | Tag::Accessible { .. }
            | Tag::TextAttributes(_)
            | Tag::Items(_)
            | Tag::Mark { .. }
            | Tag::Condition(_)
            | Tag::Response { .. },
        )
        | Action::Parse(_)
        | Action::Extend
        | Action::StandIn
        | Action::End => {}
    }
}

fn in_property(property: &mut Property, visit: Visit) {
    match &mut property.value {
        Value::Literal { named, .. } => named.iter_mut().for_each(visit),
        Value::Object(object) => visit(object),
        Value::Expression(expression) => in_expression(expression, visit),
    }
}

fn in_expression(expression: &mut Expression, visit: Visit) {
    match expression {
        Expression::Object(object) => visit(object),
        Expression::Constant { named, .. } => named.iter_mut().for_each(visit),
        Expression::Initial(_) => {}
        Expression::Lookup { of: inner, .. } | Expression::Try(inner) => {
            inner.iter_mut().for_each(|it| in_expression(it, visit));
        }
        Expression::Closure {
            callback,
            arguments,
            ..
        } => {
            callback.object.iter_mut().for_each(&mut *visit);
            arguments.iter_mut().for_each(|it| in_expression(it, visit));
        }
    }
}

fn in_menu(items: &mut [MenuItem], visit: Visit) {
    for link in items.iter_mut().flat_map(|it| &mut it.links) {
        link.object.iter_mut().for_each(&mut *visit);
        in_menu(&mut link.items, visit);
    }
}
