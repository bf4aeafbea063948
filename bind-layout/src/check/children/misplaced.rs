//! Children that no slot of their parent takes.

use crate::buildable::{self, ChildType, Slot};
use crate::catalogue::Class;
use crate::check::Checker;
use crate::check::checker::has_known_rules;
use crate::model::Child;
use crate::{Fault, Object, Text, Version, Warning, suggest};

/// Classes of libadwaita that refuse a widget which they have no slot for, and since when.
const DROPPING: [(&str, Version); 1] = [("AdwPreferencesPage", Version::new(1, 9))];

impl Checker<'_> {
    pub(crate) fn drops_misplaced(&self, class: &'static Class) -> bool {
        DROPPING
            .iter()
            .any(|(name, since)| class.is_a(name) && self.options.adw >= *since)
    }

    pub(crate) fn unwanted(&mut self, class: &'static Class, inner: &Object) {
        let message = format!("{class} cannot hold a {} as a child", inner.class_name);
        let fault = Fault::error("child", message).maybe_help(advice(class, inner));
        let help = "move it to the top level, or into a property";
        self.report(inner.class_name.location, fault.help(help));
    }

    /// Judges a child that no slot takes.
    pub(crate) fn homeless(
        &mut self,
        object: &Object,
        class: &'static Class,
        child: &Child,
        inner: &Object,
    ) {
        let child_type = child.child_type.as_deref();
        let deciding = buildable::first_slot(class, child_type, inner.class);
        let is_refused = deciding.is_some_and(|slot| slot.accepts.is_empty());
        let mut offered = own_slots(class).filter(|slot| slot.takes_type(child_type));
        let is_offered = offered.next().is_some();
        match &child.child_type {
            // An unknown class may derive from the one that the slot takes.
            _ if inner.class.is_none() && is_offered && (child_type.is_none() || !is_refused) => {}
            Some(name) if is_refused || !is_offered => self.unknown_type(object, class, name),
            None if is_plain_widget(class, child, inner) => self.misplaced_widget(class, inner),
            _ if has_known_rules(object) || class.is_widget() => self.unwanted(class, inner),
            _ => {}
        }
    }

    fn unknown_type(&mut self, object: &Object, class: &'static Class, name: &Text) {
        // A subclass may add child types. One that its parent refuses or nearly has is a mistake.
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
    fn misplaced_widget(&mut self, class: &'static Class, inner: &Object) {
        if inner.is_a("GtkPopover") {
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

/// Whether a child goes to `GtkWidget` itself, which only becomes its parent.
pub(crate) fn is_plain_widget(class: &'static Class, child: &Child, inner: &Object) -> bool {
    let are_widgets = class.is_widget() && inner.class.is_none_or(Class::is_widget);
    are_widgets
        && child.child_type.is_none()
        && buildable::first_slot(class, None, inner.class).is_none()
}

/// The slots that take children, except the slot for controllers that every widget has.
fn own_slots(class: &'static Class) -> impl Iterator<Item = &'static Slot> {
    buildable::slots(class).filter(|slot| !matches!(slot.accepts, "" | "GtkEventController"))
}

pub(crate) fn type_names(class: &'static Class) -> impl Iterator<Item = &'static str> {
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
