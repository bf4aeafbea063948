//! The text of a value: its form, its range, and its age.

use crate::catalogue::{self, Enumeration, Library, ValueType};
use crate::check::{Checker, timeline::Moments};
use crate::value::{self, Value};
use crate::{Fault, Location, Text, Version, suggest};

/// The boxed types that GTK 4.8 cannot yet read from text.
const RECENT_BOXED: [&str; 4] = [
    "GDateTime",
    "PangoAttrList",
    "PangoFontDescription",
    "PangoTabArray",
];

/// The first version that may take the names of values in any case. 4.18 does not, and 4.22 does.
const LOOSE_NAMES: Version = Version::new(4, 20);

const ABSTRACT_ROLES: [&str; 10] = [
    "command",
    "composite",
    "input",
    "landmark",
    "range",
    "section",
    "section-head",
    "select",
    "structure",
    "widget",
];

impl Checker<'_> {
    pub(crate) fn has_loose_names(&self) -> bool {
        self.options.gtk >= LOOSE_NAMES
    }

    /// Parses a text, and reports what is wrong with it.
    pub(crate) fn value(&mut self, value_type: ValueType, text: &Text) -> Option<Value> {
        let parsed = match (value::parse(value_type, text), value_type) {
            (Ok(parsed), _) => parsed,
            (Err(fault), ValueType::Enum(it) | ValueType::Flags(it)) => {
                let library = it
                    .values()
                    .first()
                    .map_or(Library::Other, |value| value.history.library);
                self.unknown(text.location, library, fault);
                return None;
            }
            (Err(fault), _) => {
                self.report(text.location, fault);
                return None;
            }
        };
        self.problems
            .0
            .extend(parsed.slip.map(|slip| (text.location, slip)));
        match (value_type, &parsed.value) {
            (ValueType::Enum(it), Value::Enum(number)) => {
                let numbered = it
                    .values()
                    .iter()
                    .filter(|value| value.number == i64::from(*number));
                let oldest = numbered
                    .min_by_key(|value| value.history.since)
                    .map_or("", |value| value.nick);
                self.named_value(
                    it,
                    if it.loose_value(text).is_some() {
                        text
                    } else {
                        oldest
                    },
                    text.location,
                );
            }
            (ValueType::Flags(it), _) => text
                .split('|')
                .for_each(|name| self.named_value(it, name.trim(), text.location)),
            (ValueType::Other(name), _) if RECENT_BOXED.contains(&name) => {
                self.needs(
                    text.location,
                    format_args!("a {name} as text"),
                    Version::new(4, 10),
                );
            }
            _ => {}
        }
        Some(parsed.value)
    }

    /// Like [`Self::value`], for a type by its name.
    pub(crate) fn value_of(&mut self, type_name: &str, text: &Text) -> Option<Value> {
        self.value(ValueType::named(type_name)?, text)
    }

    /// Like [`Self::value_of`], but an enumeration's number must be one of its values, whose nick
    /// this gives.
    pub(crate) fn member_of(&mut self, type_name: &str, text: &Text) -> Option<&'static str> {
        let Value::Enum(number) = self.value_of(type_name, text)? else {
            return None;
        };
        let enumeration = catalogue::enumeration(type_name)?;
        let member = enumeration
            .values()
            .iter()
            .find(|value| value.number == number.into());
        if member.is_none() {
            self.report(text.location, not_in(enumeration, text));
        }
        member.map(|value| value.nick)
    }

    /// Checks the text for a property. Without `moments`, it is set when all objects are built.
    pub(crate) fn text_value(
        &mut self,
        spec: &'static catalogue::Property,
        text: &Text,
        moments: Option<Moments>,
    ) {
        let value_type = spec.value_type();
        let is_valid = match (self.value(value_type, text), value_type) {
            (Some(Value::Int(number)), _) => return self.range(spec, number as f64, text),
            (Some(Value::UInt(number)), _) => return self.range(spec, number as f64, text),
            (Some(Value::Double(number)), _) => return self.range(spec, number, text),
            (Some(value), ValueType::Object(wanted)) => {
                let needed = moments.filter(|_| {
                    spec.is_construct_only() || matches!(value, Value::ReferenceOrFile(_))
                });
                return self.reference(
                    &value,
                    text,
                    &format!("`{}`", spec.name),
                    wanted,
                    needed.map(|it| it.set),
                );
            }
            (Some(Value::Enum(number)), ValueType::Enum(it)) => {
                it.values().iter().any(|it| it.number == number.into())
            }
            (Some(Value::Flags(bits)), ValueType::Flags(it)) => {
                i64::from(bits) & !it.values().iter().fold(0, |all, flag| all | flag.number) == 0
            }
            _ => true,
        };
        if let (false, ValueType::Enum(it) | ValueType::Flags(it)) = (is_valid, value_type) {
            self.unknown(text.location, spec.owner.library(), not_in(it, text));
        }
    }

    fn range(&mut self, spec: &catalogue::Property, number: f64, text: &Text) {
        let round = |it: f64| {
            if spec.value_type() == ValueType::Float {
                f64::from(it as f32)
            } else {
                it
            }
        };
        let Some((least, most)) = spec.range() else {
            return;
        };
        if (round(least)..=round(most)).contains(&round(number)) {
            return;
        }
        let is_bound = |limit: f64| limit.abs() < f64::from(i32::MAX);
        let help = match (is_bound(least), is_bound(most)) {
            (true, true) => format!("write a number from {least} to {most}"),
            (true, false) if number < least => format!("write {least} or more"),
            _ => "write a number nearer to zero".to_owned(),
        };
        let message = format!("`{}` is out of range for `{}`", text.trim(), spec.name);
        self.report(text.location, Fault::error("range", message).help(help));
    }

    /// Reports a value that the installed GTK lacks, or does not know under this spelling.
    fn named_value(&mut self, enumeration: &Enumeration, name: &str, location: Location) {
        let Some(value) = enumeration.loose_value(name) else {
            return;
        };
        if enumeration.value(name).is_none() && !self.has_loose_names() {
            let fault = Fault::error(
                "value",
                format!("`{name}` is not a value of {}", enumeration.name()),
            );
            return self.report(
                location,
                fault.help(format!("did you mean `{}`?", value.nick)),
            );
        }
        self.history(
            location,
            format_args!("the value `{}`", value.nick),
            value.history,
        );
        if enumeration.name() == "GtkAccessibleRole"
            && ABSTRACT_ROLES.contains(&value.nick)
            && self.options.gtk >= Version::new(4, 12)
        {
            let fault = Fault::error(
                "value",
                format!(
                    "the role `{}` is abstract, so no widget can have it",
                    value.nick
                ),
            );
            self.report(
                location,
                fault.help("use a concrete role, such as `generic` or `group`"),
            );
        }
    }
}

/// The fault of a number that stands for no value.
fn not_in(enumeration: &Enumeration, text: &Text) -> Fault {
    Fault::error(
        "value",
        format!("`{}` is not a value of {}", text.trim(), enumeration.name()),
    )
    .maybe_help(suggest::choices(
        "",
        enumeration.values().iter().map(|value| value.nick),
    ))
}
