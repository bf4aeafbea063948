//! `<child>`: its type, its class, and how many fit.

use super::Checker;
use super::checker::has_known_rules;
use crate::buildable::{self, ChildType, Slot};
use crate::catalogue::{self, Class, Library};
use crate::model::{Child, ObjectKind, PropertyValue};
use crate::{Fault, Location, Object, Text, Warning, suggest};

/// The places of one object that hold a single child, and where each was filled.
type Filled = Vec<(&'static str, Location)>;

impl Checker<'_> {
    pub(super) fn children(&mut self, object: &Object) {
        let mut filled = Filled::new();
        for child in object.children() {
            let Some(inner) = child.object.map(|index| &self.layout[index]) else {
                continue;
            };
            if let Some(name) = &child.internal {
                self.internal_child(object, name, inner);
            } else if let Some(class) = object
                .class
                .filter(|class| class.library() != Library::Other)
            {
                match buildable::slot(class, child.child_type.as_deref(), inner.class) {
                    Some(slot) if inner.class.is_some() || !has_other_slots(class, slot) => {
                        self.unneeded_type(object, class, child, slot);
                        self.fill(object, slot, inner, &mut filled);
                    }
                    Some(_) => {}
                    None => self.homeless(object, class, child, inner),
                }
            }
        }
    }

    fn internal_child(&mut self, object: &Object, name: &Text, inner: &Object) {
        // GTK asks each enclosing object in turn.
        let holders = || std::iter::once(object).chain(self.layout.ancestors(object));
        let offered = || {
            holders()
                .filter_map(|holder| holder.class)
                .flat_map(buildable::internal_children)
        };
        let fault = match offered().find(|(offered, _)| name == offered) {
            Some((_, class)) => {
                let Some(declared) =
                    inner
                        .class
                        .zip(catalogue::class(class))
                        .filter(|(declared, class)| {
                            !class.is_a(declared.name()) && !declared.is_a(class.name())
                        })
                else {
                    return;
                };
                Fault::error(
                    "child",
                    format!(
                        "the internal child `{name}` is a {class}, not a {}",
                        declared.0
                    ),
                )
                .help(format!("write `class=\"{class}\"`"))
            }
            None if holders().any(|it| {
                it.class
                    .is_none_or(|class| class.library() == Library::Other)
            }) =>
            {
                return;
            }
            None => Fault::error(
                "child",
                format!("{} has no internal child `{name}`", object.class_name),
            )
            .maybe_help(suggest::choices(name, offered().map(|(name, _)| name)))
            .help("remove `internal-child`"),
        };
        self.report(name.location, fault);
    }

    /// Reports a type that the class does not look at.
    fn unneeded_type(
        &mut self,
        object: &Object,
        class: &'static Class,
        child: &Child,
        slot: &Slot,
    ) {
        let Some(name) = child
            .child_type
            .as_ref()
            .filter(|_| slot.child_type == ChildType::Ignored)
        else {
            return;
        };
        let message =
            format!("{class} has no child type `{name}`, and takes this as a plain child");
        let fault = match suggest::nearest(name, type_names(class)) {
            Some(help) => Fault::error("child-type", message).help(help),
            None if has_known_rules(object) => {
                Fault::warning(Warning::Ignored, message).help("remove `type`")
            }
            None => return,
        };
        self.report(name.location, fault);
    }

    fn fill(&mut self, object: &Object, slot: &Slot, inner: &Object, filled: &mut Filled) {
        let taken = |place: &str| {
            let by_child = filled
                .iter()
                .find(|(name, _)| *name == place)
                .map(|(_, location)| *location);
            by_child.or_else(|| {
                let property = object
                    .property(place)
                    .filter(|it| !matches!(it.value, PropertyValue::Unset));
                Some(property?.name.location)
            })
        };
        if let Some(&free) = slot.fills.iter().find(|place| taken(place).is_none()) {
            filled.push((free, inner.location));
        } else if let Some((place, other)) = slot
            .fills
            .last()
            .and_then(|place| Some((place, taken(place)?)))
        {
            let line = self.layout.line(other);
            let class = object.class.map_or("", Class::name);
            let message =
                format!("{class} has room for one `{place}`, and line {line} gives it one too");
            let fault = Fault::error("too-many-children", message);
            self.report(
                inner.location,
                fault.help("put both in a `GtkBox`, or remove one: only one is shown"),
            );
            filled.push((place, other));
            filled.dedup();
        }
    }

    /// Judges a child that no slot takes.
    fn homeless(&mut self, object: &Object, class: &'static Class, child: &Child, inner: &Object) {
        let child_type = child.child_type.as_deref();
        let deciding = buildable::first_slot(class, child_type, inner.class);
        let is_refused = deciding.is_some_and(|slot| slot.accepts.is_empty());
        let mut offered = own_slots(class).filter(|slot| slot.takes_type(child_type));
        let is_offered = offered.next().is_some();
        match &child.child_type {
            // An unknown class may derive from the one that the slot takes.
            _ if inner.class.is_none() && is_offered && (child_type.is_none() || !is_refused) => {}
            Some(name) if is_refused || !is_offered => self.unknown_type(object, class, name),
            None if deciding.is_none()
                && class.is_widget()
                && inner.class.is_none_or(Class::is_widget) =>
            {
                self.stray_widget(object, class, inner);
            }
            _ if has_known_rules(object) || class.is_widget() => {
                let message = format!("{class} cannot hold a {} as a child", inner.class_name);
                let fault = Fault::error("child", message).maybe_help(advice(class, inner));
                self.report(
                    inner.class_name.location,
                    fault.help("move it to the top level, or into a property"),
                );
            }
            _ => {}
        }
    }

    fn unknown_type(&mut self, object: &Object, class: &'static Class, name: &Text) {
        // The template's own class may add types, but hardly one that its parent refuses or nearly has.
        let is_refused = buildable::slots(class)
            .any(|it| matches!(it.child_type, ChildType::Named(it) if *name == it));
        if has_known_rules(object)
            || is_refused
            || suggest::did_you_mean(name, type_names(class)).is_some()
        {
            let fault = Fault::error("child-type", format!("{class} has no child type `{name}`"))
                .maybe_help(suggest::choices(name, type_names(class)))
                .help("remove `type`");
            self.unknown(name.location, class.library(), fault);
        }
    }

    /// GTK makes such a widget a child all the same, but only a layout manager shows it.
    fn stray_widget(&mut self, object: &Object, class: &'static Class, inner: &Object) {
        if object.kind == ObjectKind::Template
            || inner.is_a("GtkPopover")
            || object.property("layout-manager").is_some()
        {
            return;
        }
        let message = format!(
            "{class} has no place for a {} as a plain child",
            inner.class_name
        );
        let fault = match class.layout_manager().is_some() || inner.class.is_none() {
            true => Fault::warning(Warning::StrayChild, message),
            false => Fault::error("child", message + ", so it is never shown"),
        };
        self.report(
            inner.class_name.location,
            fault
                .maybe_help(advice(class, inner))
                .help("put both in a `GtkBox`"),
        );
    }
}

/// Whether a child of an unknown class might go elsewhere than to `slot`, which is for widgets.
fn has_other_slots(class: &'static Class, slot: &Slot) -> bool {
    let mut before = buildable::slots(class).take_while(|it| !std::ptr::eq(*it, slot));
    before.any(|it| it.child_type == ChildType::Ignored)
}

/// The slots that take something, but for the one that every widget has.
fn own_slots(class: &'static Class) -> impl Iterator<Item = &'static Slot> {
    buildable::slots(class).filter(|slot| !matches!(slot.accepts, "" | "GtkEventController"))
}

fn type_names(class: &'static Class) -> impl Iterator<Item = &'static str> {
    let refused = move |name| {
        buildable::first_slot(class, Some(name), None).is_some_and(|it| it.accepts.is_empty())
    };
    buildable::slots(class).filter_map(move |slot| match slot.child_type {
        ChildType::Named(name) if !refused(name) => Some(name),
        _ => None,
    })
}

/// How else the class takes such an object.
fn advice(class: &'static Class, inner: &Object) -> Option<String> {
    let takes_it = |name: &str| name != "GObject" && inner.is_a(name);
    let typed = buildable::slots(class).filter_map(|slot| match slot.child_type {
        ChildType::Named(name) if takes_it(slot.accepts) => Some(name),
        _ => None,
    });
    let settable = class
        .properties()
        .filter(|it| it.is_writable() && takes_it(it.type_name))
        .map(|it| it.name);
    let classes = own_slots(class)
        .map(|slot| slot.accepts)
        .filter(|it| *it != "GtkWidget");
    let advise =
        |advice: &str, names: String| (!names.is_empty()).then(|| format!("{advice} {names}"));
    advise("give the `<child>` the type", suggest::list(typed))
        .or_else(|| {
            advise(
                "its children are of the class",
                suggest::list(classes.take(1)),
            )
        })
        .or_else(|| {
            advise(
                "make it the property",
                suggest::list(settable.filter(|it| *it != "mnemonic-widget")),
            )
        })
}
