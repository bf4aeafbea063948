//! What has to be set, beyond the new steps, for a patched object to be like a fresh one. This is how
//! a removed property gets its default, and how the side effects of a setter are undone.

use bind_table::AccessibleGroup;
use bind_table::accessible::{Takes, takes};
use gtk::{glib, prelude::*};

use super::compare::{Comparison, Seen, cell_of, is_opaque, read, readable_properties};
use super::containers::children_of;
use super::model::{id_of, set_id};
use super::raw::{Attribute, set_property};
use crate::{base::values::accepts, inflate::raw::accessible};

/// The setters that crash on the null that their property begins with.
const NEVER_NULL: [(&str, &str); 2] = [
    ("AdwAlertDialog", "default-response"),
    ("AdwMessageDialog", "default-response"),
];

pub(super) enum Correction {
    Property(glib::ParamSpec, Seen),
    LayoutProperty(glib::ParamSpec, Seen),
    Id(Option<glib::GString>),
    Class(String, bool),
    /// Sets the attribute, or resets it.
    Accessible(Attribute, bool),
    /// One for a child that the widget has made itself: its position, and how many children it has.
    Inside(usize, usize, Box<Self>),
}

impl Correction {
    /// What would make `patched` more like `fresh`. Objects come first, as they reset the most.
    pub fn find(patched: &glib::Object, fresh: &glib::Object, sides: &Comparison) -> Vec<Self> {
        let differing = |a: &glib::Object, b: &glib::Object| {
            let all = readable_properties(a).into_iter().filter(is_settable);
            let all = all.filter_map(|it| {
                let wanted = sides.fresh.see(read(b, &it));
                (!sides.patched.see(read(a, &it)).is(&wanted, &it)).then_some((it, wanted))
            });
            let mut all = Vec::from_iter(all);
            all.sort_by_key(|it| !it.0.value_type().is_a(glib::Type::OBJECT));
            all.into_iter()
        };
        let properties = differing(patched, fresh);
        let mut found = Vec::from_iter(properties.map(|(it, value)| Self::Property(it, value)));
        found.extend((id_of(patched) != id_of(fresh)).then(|| Self::Id(id_of(fresh))));
        let (Some(a), Some(b)) = (
            patched.downcast_ref::<gtk::Widget>(),
            fresh.downcast_ref::<gtk::Widget>(),
        ) else {
            return found;
        };
        if let Some((a, b)) = cell_of(a)
            .zip(cell_of(b))
            .filter(|(a, b)| a.type_() == b.type_())
        {
            found.extend(differing(&a, &b).map(|(it, value)| Self::LayoutProperty(it, value)));
        }
        found.extend(Self::of_looks(a, b, sides));
        found
    }

    fn of_looks(a: &gtk::Widget, b: &gtk::Widget, sides: &Comparison) -> Vec<Self> {
        let mut found = Vec::new();
        for (has, lacks, is_on) in [(a, b, false), (b, a, true)] {
            let classes = has
                .css_classes()
                .into_iter()
                .filter(|it| !lacks.has_css_class(it));
            found.extend(classes.map(|it| Self::Class(it.into(), is_on)));
        }
        let attributes = sides.attributes(a, b).into_iter();
        found.extend(attributes.map(|(it, is_on)| Self::Accessible(it, is_on)));
        let [inner_a, inner_b] = [a, b].map(|it| Vec::from_iter(children_of(it)));
        if inner_a.len() != inner_b.len() || is_opaque(a.upcast_ref()) {
            return found;
        }
        for (index, (a, b)) in inner_a.iter().zip(&inner_b).enumerate() {
            if a.type_() == b.type_() && sides.patched.get(a.upcast_ref()).is_none() {
                let visible = a
                    .find_property("visible")
                    .filter(|_| a.get_visible() != b.get_visible() && !a.is::<gtk::Native>());
                let visible =
                    visible.map(|it| Self::Property(it, Seen::Plain(b.get_visible().to_value())));
                let inner = visible.into_iter().chain(Self::of_looks(a, b, sides));
                found
                    .extend(inner.map(|it| Self::Inside(index, children_of(a).count(), it.into())));
            }
        }
        found
    }

    /// What it changes, as [`Reached::bound`](super::Reached::bound) would name it.
    pub fn name(&self) -> String {
        match self {
            Self::Property(property, _) => property.name().into(),
            Self::LayoutProperty(property, _) => format!("layout {}", property.name()),
            Self::Id(_) => "own id".into(),
            Self::Class(class, _) => format!(".{}", class.replace('_', "-")),
            Self::Accessible(attribute, _) => format!("accessible {}", attribute.name),
            Self::Inside(index, _, inner) => format!("{index} {}", inner.name()),
        }
    }

    pub fn apply(&self, object: &glib::Object, objects: &[Option<glib::Object>]) -> Option<()> {
        let widget = || object.downcast_ref::<gtk::Widget>();
        match self {
            Self::Property(property, value) => set(object, property, value, objects)?,
            Self::LayoutProperty(property, value) => {
                set(&cell_of(widget()?)?, property, value, objects)?
            }
            Self::Inside(index, count, inner) => {
                // What code has added there has a say in how it looks.
                let child = children_of(widget()?).nth(*index);
                let child = child.filter(|it| children_of(it).count() == *count)?;
                inner.apply(child.upcast_ref(), objects)?;
            }
            Self::Id(id) => set_id(object, id.as_deref()),
            Self::Class(class, true) => widget()?.add_css_class(class),
            Self::Class(class, false) => widget()?.remove_css_class(class),
            Self::Accessible(it, false) => {
                accessible::update(widget()?, &it.group, it.number, None)
            }
            Self::Accessible(it, true) => {
                let value = match takes(&it.name) {
                    Takes::Text if it.group == AccessibleGroup::Property => it.value.to_value(),
                    Takes::Value("gboolean") => (it.value == "true").to_value(),
                    _ => return None,
                };
                accessible::update(widget()?, &it.group, it.number, &value);
            }
        }
        Some(())
    }
}

pub(super) fn is_settable(property: &glib::ParamSpec) -> bool {
    let flags = property.flags() & (glib::ParamFlags::WRITABLE | glib::ParamFlags::CONSTRUCT_ONLY);
    flags == glib::ParamFlags::WRITABLE && property.name() != "css-classes"
}

fn set(
    object: &glib::Object,
    property: &glib::ParamSpec,
    value: &Seen,
    objects: &[Option<glib::Object>],
) -> Option<()> {
    let value = match value {
        Seen::Declared(it) => objects[it.0].as_ref()?.to_value(),
        // Given null, a class makes its own again.
        Seen::Other(_) => glib::Value::from_type(property.value_type()),
        Seen::Plain(value) => value.clone(),
    };
    let own = object.find_property(property.name())?;
    let is_fatal = NEVER_NULL.contains(&(own.owner_type().name(), own.name()))
        && value.get::<Option<&str>>() == Ok(None);
    let fits = !is_fatal && value.type_().is_a(own.value_type()) && accepts(&own, &value);
    fits.then(|| set_property(object, &own, &value))
}
