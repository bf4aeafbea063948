//! One target of a binding: it exists, nothing else is bound to it, and the type may fit it.

use std::collections::HashMap;

use bind_layout::{
    Object, ObjectId,
    catalogue::{self, Property, ValueType},
};
use proc_macro2::TokenStream;
use syn::Type;

use super::takes::{Items, Takes, object_in};
use crate::{
    app_classes,
    check::layout::{
        context::Context,
        scope::Scope,
        subject::{ClassType, Subject},
    },
    model::{Name, Shape, spelling},
    report::{Report, nearest, with_help},
    source::Package,
    state::target::Target,
};

pub struct Bound {
    /// With its names as the layout and GTK spell them.
    pub target: Target,
    /// What a message calls the target.
    pub shown: String,
    /// `None` where only the host's build, or run time, can tell.
    pub takes: Option<Takes>,
    /// The class of the objects that it takes, if it takes objects.
    pub class: Option<ClassType>,
    /// The object of a property.
    pub object: Option<ObjectId>,
}

/// The state or method that has the targets.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub name: &'a str,
    pub ty: &'a Type,
    pub is_two_way: bool,
    /// Its `#[cfg]`s.
    pub condition: &'a TokenStream,
}

pub struct Targets<'a> {
    scope: &'a Scope,
    /// What each target is bound to, and under which `#[cfg]`s.
    taken: HashMap<[String; 3], Vec<(String, TokenStream)>>,
}

const ACCESSIBLE: [&str; 3] = [
    "GtkAccessibleProperty",
    "GtkAccessibleState",
    "GtkAccessibleRelation",
];

impl<'a> Targets<'a> {
    pub fn new(scope: &'a Scope) -> Self {
        let taken = HashMap::new();
        Self { scope, taken }
    }

    /// Notes a target that `by` has, and whose mistakes are reported elsewhere.
    pub fn note(&mut self, target: &Target, by: &str) {
        for place in self.places(target) {
            self.taken
                .entry(place)
                .or_default()
                .push((by.into(), TokenStream::new()));
        }
    }

    pub fn check(
        &mut self,
        target: &Target,
        source: Source<'_>,
        report: &mut Report,
    ) -> Option<Bound> {
        let bound = match target {
            Target::Property(id, name) => self.property(id, name, source, report)?,
            Target::Class(id, name) | Target::Accessible(id, name) => {
                self.of_widget(target, id, name, report)?
            }
            Target::Action(name, property) => {
                let fault = bind_layout::check_action_name(&name.text);
                report.ok(fault.map_err(|it| syn::Error::new(name.span, it)))?;
                let takes = (property.text == "enabled").then_some(Takes::Bool);
                Bound::new(
                    target.clone(),
                    format!("`{property}` of the action `{name}`"),
                    takes,
                )
            }
            Target::Group(ids) => self.group(ids, report)?,
            Target::Key(key) => {
                Bound::new(Target::Key(dashed(key)), format!("the key `{key}`"), None)
            }
        };
        for place in self.places(target) {
            let earlier = self.taken.entry(place).or_default();
            for (other, condition) in earlier.iter() {
                let message = format!(
                    "{} is bound already, to {other}\nhelp: remove one of the two, or let one method give the value",
                    bound.shown
                );
                report.clash(condition, target.span(), message);
            }
            earlier.push((format!("`{}`", source.name), source.condition.clone()));
        }
        Some(bound)
    }

    /// Each stands for one thing that only one binding may write.
    fn places(&self, target: &Target) -> Vec<[String; 3]> {
        let place = |id: &Name, kind: &str, name: String| {
            let object = self.scope.context().and_then(|it| find(it, id));
            [
                object.map_or_else(|| id.dashed(), |it| it.index.0.to_string()),
                kind.into(),
                name,
            ]
        };
        match target {
            Target::Property(id, name) => vec![place(id, "property", name.dashed())],
            Target::Class(id, name) => vec![place(id, "class", name.to_string())],
            Target::Accessible(id, name) => vec![place(id, "accessible", name.dashed())],
            Target::Action(name, property) => {
                vec![[name.to_string(), "action".into(), property.to_string()]]
            }
            Target::Group(ids) => ids
                .iter()
                .map(|id| place(id, "property", "active".into()))
                .collect(),
            Target::Key(_) => Vec::new(),
        }
    }

    /// The id for the table, what a message calls the object, and the object if there is a layout.
    fn object(
        &self,
        id: &Name,
        report: &mut Report,
    ) -> Option<(Name, String, Option<(&'a Context, &'a Object)>)> {
        let context = match self.scope {
            Scope::Layout(context) => context,
            Scope::NoLayout => return Some((id.clone(), format!("`{id}`"), None)),
            Scope::Broken => return None,
        };
        let object = find(context, id).or_else(|| context.require(id, report))?;
        let text = object
            .id
            .as_deref()
            .filter(|_| Some(object.index) != context.root);
        let id = Name {
            text: text.unwrap_or_default().into(),
            span: id.span,
        };
        Some((id, context.describe(object), Some((context, object))))
    }

    fn property(
        &self,
        id: &Name,
        name: &Name,
        source: Source<'_>,
        report: &mut Report,
    ) -> Option<Bound> {
        let (id, owner, found) = self.object(id, report)?;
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
        } else if matches!(bound.takes, Some(Takes::Value(_))) && is_another_type(&shape, property)
        {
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

    fn of_widget(
        &self,
        target: &Target,
        id: &Name,
        name: &Name,
        report: &mut Report,
    ) -> Option<Bound> {
        let (id, owner, found) = self.object(id, report)?;
        let (bound, problem) = if let Target::Class(..) = target {
            let is_bad = name.text.is_empty()
                || name
                    .text
                    .contains(|it: char| it == '.' || it.is_whitespace());
            let problem =
                is_bad.then(|| "name one style class, without a dot or spaces".to_owned());
            let shown = format!("the style class `{name}` of {owner}");
            (
                Bound::new(Target::Class(id, name.clone()), shown, Some(Takes::Bool)),
                problem,
            )
        } else {
            let enumerations = ACCESSIBLE.into_iter().filter_map(catalogue::enumeration);
            let known = Vec::from_iter(enumerations.flat_map(|it| it.values()).map(|it| it.nick));
            let message = || {
                with_help(
                    format!("there is no accessible attribute `{name}`"),
                    nearest(&name.text, known.iter().copied()),
                )
            };
            let problem = (!known.contains(&&*name.dashed())).then(message);
            let (shown, takes) = (
                format!("the accessible `{name}` of {owner}"),
                Takes::of_accessible(&name.dashed()),
            );
            (
                Bound::new(Target::Accessible(id, dashed(name)), shown, Some(takes)),
                problem,
            )
        };
        let is_no_widget =
            found.is_some_and(|(context, it)| context.subject(it).is_a("GtkWidget") == Some(false));
        match problem.or_else(|| is_no_widget.then(|| format!("{owner} is not a widget"))) {
            Some(message) => report.error(name, message),
            None => return Some(bound),
        }
        None
    }

    fn group(&self, ids: &[Name], report: &mut Report) -> Option<Bound> {
        let buttons = Vec::from_iter(ids.iter().filter_map(|id| self.object(id, report)));
        let (first, mut is_sound) = (
            buttons.first()?,
            buttons.len() == ids.len() && !report.repeated(ids),
        );
        for (id, shown, found) in &buttons {
            let Some(((context, button), (_, leader))) = found.zip(first.2) else {
                continue;
            };
            let may_be = |class| context.subject(button).is_a(class) != Some(false);
            let message = if !may_be("GtkCheckButton") && !may_be("GtkToggleButton") {
                format!(
                    "{shown} is no check button or toggle button\nhelp: name a property, as in `{id}.property`"
                )
            } else if group_of(context, button) != group_of(context, leader) {
                format!(
                    "{shown} is not in one group with {}\nhelp: set its `group` property to `{}`",
                    first.1, first.0
                )
            } else {
                continue;
            };
            report.error(id, message);
            is_sound = false;
        }
        let (shown, takes) = (
            format!("the group of {}", first.1),
            Takes::Position(Items::Count(ids.len())),
        );
        let ids = buttons.iter().map(|it| it.0.clone()).collect();
        is_sound.then(|| Bound::new(Target::Group(ids), shown, Some(takes)))
    }
}

impl Bound {
    fn new(target: Target, shown: String, takes: Option<Takes>) -> Self {
        Self {
            target,
            shown,
            takes,
            class: None,
            object: None,
        }
    }
}

fn dashed(name: &Name) -> Name {
    Name {
        text: name.dashed(),
        span: name.span,
    }
}

/// `root` is the top widget, unless an object has that id.
fn find<'a>(context: &'a Context, id: &Name) -> Option<&'a Object> {
    context
        .find(id)
        .or_else(|| context.root().filter(|_| id.text == "root"))
}

/// The least index among the buttons that `group` properties lead to.
fn group_of(context: &Context, button: &Object) -> Option<usize> {
    let layout = context.layout();
    let chain = std::iter::successors(Some(button), |it| object_in(layout, it, "group"));
    let chain = Vec::from_iter(chain.take(layout.objects().len() + 1).map(|it| it.index.0));
    // The chain ends in a button that names no other, or goes round.
    let last = chain.last()?;
    chain.iter().skip_while(|it| *it != last).min().copied()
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
    help.or_else(|| nearest(&name.text, class.properties().map(|it| it.name)))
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
