//! An accessible property, relation or state of a widget, as an outlet.

use bind_table::{
    AccessibleGroup as Group,
    accessible::{Takes, takes},
};
use gtk::{glib, prelude::*};

use super::{Datum, outlet::Outlet};
use crate::inflate::accessible;

pub(super) struct Attribute {
    widget: glib::WeakRef<gtk::Widget>,
    group: Group,
    number: i32,
    takes: Takes,
}

impl Attribute {
    pub(super) fn new(widget: &gtk::Widget, name: &str) -> Result<Self, String> {
        let groups = [
            (Group::Property, gtk::AccessibleProperty::static_type()),
            (Group::State, gtk::AccessibleState::static_type()),
            (Group::Relation, gtk::AccessibleRelation::static_type()),
        ];
        let found = groups.into_iter().find_map(|(group, names)| {
            let number = glib::EnumClass::with_type(names)?
                .value_by_nick(name)?
                .value();
            Some((group, number))
        });
        let (group, number) =
            found.ok_or_else(|| format!("this GTK has no accessible attribute `{name}`"))?;
        Ok(Self {
            widget: widget.downgrade(),
            group,
            number,
            takes: takes(name),
        })
    }

    /// GTK takes an `int` for an enumeration, and for a flag that may be undefined.
    fn value_for(&self, datum: &Datum) -> Option<glib::Value> {
        Some(match (self.takes, datum) {
            (Takes::Text, _) => datum.text().unwrap_or_default().to_value(),
            (Takes::Value("gboolean"), Datum::Bool(flag)) => flag.to_value(),
            (Takes::Value("gdouble"), _) => datum.real().filter(|it| it.is_finite())?.to_value(),
            (_, Datum::Bool(flag)) => i32::from(*flag).to_value(),
            (_, Datum::Other(value)) => value.transform::<i32>().ok()?,
            _ => i32::try_from(datum.whole()?).ok()?.to_value(),
        })
    }
}

impl Outlet for Attribute {
    fn write(&self, datum: &Datum) -> bool {
        let (Some(widget), Some(value)) = (self.widget.upgrade(), self.value_for(datum)) else {
            return false;
        };
        accessible::update(&widget, &self.group, self.number, &value);
        true
    }
}
