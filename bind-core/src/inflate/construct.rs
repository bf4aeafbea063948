//! Makes objects and sets their properties.

use std::borrow::Cow;
use std::cell::OnceCell;

use gtk::glib::{self, ParamFlags};
use gtk::prelude::*;

use super::field::{Field, Supply};
use super::program::{Mistake, Slot};
use super::raw::{self, Arguments, Setters};
use super::reader::{Word, record};
use super::run::{Delayed, Run};
use super::types::{self, remember};

const AT_CONSTRUCTION: ParamFlags = ParamFlags::CONSTRUCT.union(ParamFlags::CONSTRUCT_ONLY);

record! {
    struct Construct {
        class_name: Word,
        /// Whether the class is one of GTK's own, or libadwaita's.
        is_catalogued: bool,
        fields: Vec<Field>,
    }
    cache {
        class: OnceCell<Class>,
        /// What `gather` gives, if that is the same for every instance.
        constant: OnceCell<(Arguments, Arguments)>,
        /// A faster way to apply the second of those. Most layouts are used once, and never ask.
        setters: OnceCell<Option<Setters>>,
    }
}

struct Class {
    type_: glib::Type,
    /// A list item factory builds its own layout later, with the callbacks of this one.
    scope_property: Option<glib::ParamSpec>,
}

impl Construct {
    pub fn run(&'static self, slot: Slot, run: &mut Run) -> Result<(), Mistake> {
        let class = remember(&self.class, || self.find_class(run))?;
        let object = match self.constant.get() {
            Some((first, rest)) => {
                let object = first.construct(class.type_);
                match self.setters.get_or_init(|| self.find_setters(&object)) {
                    Some(setters) => setters.apply(&object),
                    None => rest.apply(&object, || run.builder_for(slot)),
                }
                object
            }
            None => self.gather_and_make(class, slot, run),
        };
        run.store(slot, object);
        Ok(())
    }

    fn gather_and_make(
        &'static self,
        class: &'static Class,
        slot: Slot,
        run: &mut Run,
    ) -> glib::Object {
        let (first, rest) = self.gather(class, slot, run);
        let object = first.construct(class.type_);
        rest.apply(&object, || run.builder_for(slot));
        if first.shared() + rest.shared() == self.fields.len() && class.scope_property.is_none() {
            self.constant.get_or_init(|| (first, rest));
        }
        object
    }

    fn find_setters(&self, model: &glib::Object) -> Option<Setters> {
        let constants = self.fields.iter().filter_map(Field::constant);
        let rest = constants.filter(|(property, _)| !property.flags().intersects(AT_CONSTRUCTION));
        let rest = rest.map(|(property, value)| (property.clone(), value.clone()));
        self.is_catalogued.then(|| Setters::new(model, rest))?
    }

    /// The properties to construct the object with, and those to set afterwards.
    fn gather(
        &'static self,
        class: &'static Class,
        slot: Slot,
        run: &mut Run,
    ) -> (Arguments, Arguments) {
        let (mut first, mut rest) = <(Arguments, Arguments)>::default();
        for field in &self.fields {
            if let Some((property, value)) = argument(field, slot, class.type_, run) {
                if property.flags().intersects(AT_CONSTRUCTION) {
                    first.push(property, value);
                } else {
                    rest.push(property, value);
                }
            }
        }
        if let Some(property) = &class.scope_property {
            first.push(property, Cow::Owned(run.builder().scope().to_value()));
        }
        (first, rest)
    }

    fn find_class(&self, run: &Run) -> Result<Class, Mistake> {
        let type_ = types::type_named(self.class_name)?;
        if !raw::is_instantiable(type_) {
            return Err(format!("{type_} is abstract, or not a class"));
        }
        if let Some(template) = run.template.filter(|it| type_.is_a(it.type_())) {
            return Err(format!(
                "the template of {} contains itself",
                template.type_()
            ));
        }
        let is_factory = type_.is_a(gtk::BuilderListItemFactory::static_type());
        let scope_property = is_factory.then(|| types::property(type_, "scope"));
        Ok(Class {
            type_,
            scope_property: scope_property.transpose()?,
        })
    }
}

record! {
    /// Sets properties of an object that exists.
    struct Assign {
        fields: Vec<Field>,
    }
    cache {
        /// The arguments, if they are the same for every instance.
        constant: OnceCell<Arguments>,
    }
}

impl Assign {
    pub fn run(&'static self, slot: Slot, run: &mut Run) -> Result<(), Mistake> {
        if let Some(arguments) = self.constant.get() {
            arguments.apply(run.object(slot)?, || run.builder_for(slot));
            return Ok(());
        }
        let type_ = run.object(slot)?.type_();
        let mut arguments = Arguments::default();
        for field in &self.fields {
            // GtkBuilder passes over these in silence.
            if !field.property(type_).is_ok_and(is_construct_only)
                && let Some((property, value)) = argument(field, slot, type_, run)
            {
                arguments.push(property, value);
            }
        }
        arguments.apply(run.object(slot)?, || run.builder_for(slot));
        if arguments.shared() == self.fields.len() {
            self.constant.get_or_init(|| arguments);
        }
        Ok(())
    }
}

/// The property and value of `field`, unless it is mistaken or has to wait for an object.
fn argument(
    field: &'static Field,
    owner: Slot,
    class: glib::Type,
    run: &mut Run,
) -> Option<(&'static glib::ParamSpec, Cow<'static, glib::Value>)> {
    if field.is_late && field.property(class).is_ok_and(|it| !is_construct_only(it)) {
        return None;
    }
    let supplied = field
        .property(class)
        .and_then(|property| Ok((property, field.supply(property, run)?)));
    let mistake = match supplied {
        Ok((property, Supply::Now(value))) => return Some((property, value)),
        Ok((property, Supply::Later(value))) => {
            if !is_construct_only(property) {
                let line = field.line;
                run.delayed.push(Delayed {
                    line,
                    owner,
                    property,
                    value,
                });
                return None;
            }
            let name = field.name;
            format!("the property `{name}` is construct-only, so its object must come first")
        }
        Err(mistake) => mistake,
    };
    run.program.report(field.line, mistake);
    None
}

fn is_construct_only(property: &glib::ParamSpec) -> bool {
    property.flags().contains(ParamFlags::CONSTRUCT_ONLY)
}
