//! What a setter requires of a value, beyond its type and range.

mod table;

use crate::catalogue::{self, ValueType};
use crate::check::Checker;
use crate::check::checker::has_known_rules;
use crate::model::{Property, PropertyValue};
use crate::{Fault, Location, Object, value};

use table::Rule::{
    Beside, Class, Column, Except, Gives, Models, NotItself, OfChildren, OwnChild, Within, Without,
};
use table::{OWN_MODELS, PASSING_ON, RULES, Rule};

const LONGEST_CHAIN: usize = 16;

impl Checker<'_> {
    pub(crate) fn setter_rules(&mut self, object: &Object) {
        for property in object.properties() {
            let is_it =
                |(class, name, _): &&(&str, &str, _)| property.is_named(name) && object.is_a(class);
            for &(_, _, rule) in RULES.iter().filter(is_it) {
                self.setter_rule(object, property, rule);
            }
        }
    }

    fn setter_rule(&mut self, object: &Object, property: &Property, rule: Rule) {
        let name = &property.name;
        let given = self.layout.value_of(property);
        // A value of the wrong type has been reported already.
        let given = given.filter(|it| {
            object
                .spec(name)
                .is_some_and(|spec| it.is_a(spec.type_name))
        });
        let location = self.value_location(property);
        let fault = match (rule, given) {
            (Class(wanted), Some(given)) => {
                let Some(wanted) = catalogue::class(wanted) else {
                    return;
                };
                return self.fits(given, location, &format!("`{name}`"), wanted);
            }
            (OwnChild, Some(given)) if !self.holds(object, given) => {
                let message = format!("`{name}` takes a child of this {}", object.class_name);
                Fault::error("reference", message).help("give the id of one of its children")
            }
            (NotItself(help), Some(given)) if given.index == object.index => {
                let message = format!("a {} cannot be its own `{name}`", object.class_name);
                Fault::error("reference", message).help(help)
            }
            (Gives(wanted), _) => return self.expression_type(property, wanted),
            (Within(least, most), _) => match number(property) {
                Some(number) if number < least => {
                    out_of_range(name, format!("write {least} or more"))
                }
                Some(number) if number > most => {
                    out_of_range(name, format!("write {most} or less"))
                }
                _ => return,
            },
            (Except(nicks, help), _) if nicks.iter().any(|nick| is_set_to(object, name, nick)) => {
                let message = format!("a {} cannot have this `{name}`", object.class_name);
                Fault::error("value", message).help(help)
            }
            (Beside(other), _)
                if is_set_to(object, name, "true") && object.property(other).is_none() =>
            {
                let message = format!("`{name}` needs the property `{other}`");
                Fault::error("property", message).help(format!("set `{other}` above it"))
            }
            (Without(other), _) if object.property(other).is_some() => {
                let message = format!(
                    "a {} cannot have both `{name}` and `{other}`",
                    object.class_name
                );
                Fault::error("property", message).help("remove one")
            }
            (Models, Some(given)) if self.is_of_strings(given) => {
                let message =
                    format!("`{name}` takes a list of models, and this is one of strings");
                Fault::error("reference-type", message).help("put it in a `GListStore`")
            }
            (Column, _) => return self.column(object, property),
            (OfChildren(asked, nick), _) if is_set_to(object, name, "true") => {
                return self.of_children(object, name, asked, nick);
            }
            _ => return,
        };
        self.report(location, fault);
    }

    fn value_location(&self, property: &Property) -> Location {
        match &property.value {
            PropertyValue::Text(text) => text.location,
            PropertyValue::Object(index) => self.layout[*index].class_name.location,
            PropertyValue::Expression(expression) => expression.location(),
            PropertyValue::Unset => property.name.location,
        }
    }

    fn holds(&self, parent: &Object, given: &Object) -> bool {
        let is_it = |object: &Object| object.index == given.index;
        let is_its_page = |page: &Object| {
            let widget = page
                .property("child")
                .and_then(|it| self.layout.value_of(it));
            !page.is_a("GtkWidget") && widget.is_some_and(is_it)
        };
        self.layout
            .children_of(parent)
            .any(|it| is_it(it) || is_its_page(it))
    }

    /// Whether a model is a string list, or passes on the items of one.
    fn is_of_strings(&self, model: &Object) -> bool {
        let source = |model: &&Object| {
            let passes_on = PASSING_ON.iter().any(|class| model.is_a(class));
            self.layout
                .value_of(model.property("model").filter(|_| passes_on)?)
        };
        let sources = std::iter::successors(Some(model), source);
        // Models may name each other in a circle.
        sources
            .take(LONGEST_CHAIN)
            .any(|it| it.is_a("GtkStringList"))
    }

    fn expression_type(&mut self, property: &Property, wanted: &str) {
        let PropertyValue::Expression(expression) = &property.value else {
            return;
        };
        let given = expression.type_name(self.layout).and_then(ValueType::named);
        if let Some(given) = given.map(ValueType::name).filter(|given| *given != wanted) {
            let message = format!("this expression must give a {wanted}, but it gives a {given}");
            let fault = Fault::error("expression", message).help("convert it in a `<closure>`");
            self.report(expression.location(), fault);
        }
    }

    fn column(&mut self, object: &Object, property: &Property) {
        let declared = |model: &Object| {
            let tags = model.custom().filter(|tag| tag.name == "columns");
            has_known_rules(model).then(|| tags.flat_map(|tag| &tag.children).count() as i64)
        };
        let count = match object.property("model") {
            Some(model) => self.layout.value_of(model).and_then(declared),
            None => OWN_MODELS
                .iter()
                .find(|row| object.is_a(row.0))
                .map(|row| row.1),
        };
        // A store with no `<columns>` gets them from code.
        if let Some((number, count @ 1..)) = number(property).zip(count)
            && number >= count
        {
            let fault = Fault::error("range", format!("the model has no column {number}"));
            let help = format!("write a number from 0 to {}", count - 1);
            self.report(self.value_location(property), fault.help(help));
        }
    }

    fn of_children(&mut self, object: &Object, switch: &str, asked: &str, nick: &str) {
        let children = self.layout.children_of(object);
        for child in children.filter(|it| it.has_exact_class() && it.spec(asked).is_some()) {
            if !is_set_to(child, asked, nick) {
                let class = &child.class_name;
                let message =
                    format!("with `{switch}`, the `{asked}` of a {class} must be `{nick}`");
                let help = format!("write `<property name=\"{asked}\">{nick}</property>`");
                self.report(class.location, Fault::error("property", message).help(help));
            }
        }
    }
}

fn number(property: &Property) -> Option<i64> {
    Some(value::parse_int(property.text()?).ok()?.value)
}

fn out_of_range(name: &str, help: String) -> Fault {
    Fault::error("range", format!("this is out of range for `{name}`")).help(help)
}

/// Whether a property is set to a value, however that is spelt.
fn is_set_to(object: &Object, name: &str, wanted: &str) -> bool {
    let is_set = || {
        let spec = object.spec(name)?;
        let read = |text: &str| Some(value::parse(spec.value_type(), text).ok()?.value);
        Some(read(object.property_text(spec.name)?)? == read(wanted)?)
    };
    is_set().unwrap_or(false)
}
