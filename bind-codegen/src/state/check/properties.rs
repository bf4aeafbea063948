//! A property as a target: the object has it, and the spelling of the type does not rule it out.

use bind_layout::{
    Object,
    catalogue::{self, Property, ValueType},
    takes::Takes,
};

use super::targets::{Bound, Named, Source, dashed};
use crate::{
    app_classes,
    check::layout::{context::Context, subject::Subject},
    model::{Name, Shape, spelling},
    report::{Report, nearest, with_help},
    source::Package,
    state::target::Target,
};

pub fn check(
    named: Named<'_>,
    name: &Name,
    source: Source<'_>,
    report: &mut Report,
) -> Option<Bound> {
    let Named {
        id,
        shown: owner,
        found,
    } = named;
    let mut bound = Bound::new(
        Target::Property(id, dashed(name)),
        format!("`{name}` of {owner}"),
        None,
    );
    let Some((context, object)) = found else {
        return Some(bound);
    };
    bound.object = Some(object.index);
    let subject = with_own_properties(context, object);
    let property = subject
        .known
        .and_then(|class| class.property(&name.dashed()));
    let property = match (property, subject.known) {
        (Some(property), _) => property,
        (None, Some(class)) if subject.exact => {
            let help = missing_property_help(class, name);
            report.error(
                name,
                with_help(format!("{owner} has no property `{name}`"), help),
            );
            return None;
        }
        _ if object.is_bound(&name.dashed()) => {
            bound.takes = Some(Takes::Nothing("is bound by the layout already"));
            return Some(bound);
        }
        _ => return Some(bound),
    };
    bound.takes = Takes::of_property(property, Some((context.layout(), object)));
    if source.is_two_way && !property.is_readable() {
        bound.takes = Some(Takes::Nothing("cannot be read"));
    }
    let shape = Shape::of(source.ty);
    if let ValueType::Object(class) = property.value_type() {
        bound.class = (shape.fundamental().is_none() && shape.name != "Value")
            .then(|| Subject::exactly(class).class_type());
    } else if matches!(bound.takes, Some(Takes::Value(_))) && is_another_type(&shape, property) {
        let (shown, held, by, ty) = (
            &bound.shown,
            property.type_name,
            source.name,
            spelling(source.ty),
        );
        report.error(
            name,
            format!("{shown} takes a {held}, but `{by}` gives `{ty}`"),
        );
        return None;
    }
    Some(bound)
}

/// The object's class, with the properties that the application's source gives it.
fn with_own_properties(context: &Context, object: &Object) -> Subject {
    let subject = context.subject(object);
    let is_foreign = !subject.exact && subject.known.is_none();
    let own = is_foreign.then(|| app_classes::class(&Package::at_hand(), &subject.name));
    match own.flatten().filter(|it| it.parent.is_some()) {
        Some(own) => Subject {
            known: own.class(),
            exact: own.has_no_other_properties,
            ..subject
        },
        None => subject,
    }
}

fn missing_property_help(class: &'static catalogue::Class, name: &Name) -> Option<String> {
    let holder = ["buffer", "adjustment"].into_iter().find(|holder| {
        let held = class.property(holder).map(Property::value_type);
        matches!(held, Some(ValueType::Object(it)) if it.property(&name.dashed()).is_some())
    });
    let help = holder
        .map(|it| format!("its `{it}` has that property; give the {it} an id, and name that"));
    let is_label = name.text == "text" && class.property("label").is_some();
    let of_view = || {
        app_classes::view_named(class.name())
            .map(|_| "a view's properties are its fields with `#[property]`".to_owned())
    };
    help.or_else(|| is_label.then(|| "its text is the property `label`".to_owned()))
        .or_else(|| nearest(&name.text, class.properties().map(|it| it.name)))
        .or_else(of_view)
}

/// Whether the spelling shows that a type is not the enumeration or boxed type of `property`.
fn is_another_type(shape: &Shape, property: &Property) -> bool {
    let is_enumeration =
        |prefix| catalogue::enumeration(&format!("{prefix}{}", shape.name)).is_some();
    let is_known = shape.library.is_some()
        || ["Gtk", "Adw", "Gdk", "Pango"]
            .into_iter()
            .any(is_enumeration);
    let is_general = shape.name == "Value" || property.value_type() == ValueType::Expression;
    is_known
        && !is_general
        && !property
            .type_name
            .to_lowercase()
            .ends_with(&shape.name.to_lowercase())
}
