//! Makes objects and sets their properties.

use std::cell::OnceCell;
use std::rc::Rc;

use bind_table::Property;
use gtk::glib::{self, ParamFlags};
use gtk::prelude::*;

use super::mistake::Mistake;
use super::pass::Pass;
use super::program::{Cache, Gathered};
use super::raw::{self, Arguments, Buildable};
use super::types;
use super::values::{Supply, object_value, supply};

const AT_CONSTRUCTION: ParamFlags = ParamFlags::CONSTRUCT.union(ParamFlags::CONSTRUCT_ONLY);

pub(super) fn construct(
    class: &str,
    properties: &[Property],
    cache: &Cache,
    pass: &mut Pass,
) -> Result<glib::Object, Mistake> {
    let class = match cache.class.get() {
        Some(&known) => known,
        None => {
            let found = find_class(class, pass.template.map(ObjectExt::type_))?;
            *cache.class.get_or_init(|| found)
        }
    };
    let gathered = gather(class, true, properties, cache, pass);
    // A list item factory builds its own layout later, with the callbacks of this one.
    let object = if class.is_a(gtk::BuilderListItemFactory::static_type()) {
        let mut arguments = gathered.at_construction.clone();
        arguments.push(
            &types::property(class, "scope")?,
            pass.builder().scope().to_value(),
        );
        arguments.construct(class)
    } else {
        gathered.at_construction.construct(class)
    };
    apply(&gathered, &object, pass);
    Ok(object)
}

pub(super) fn find_class(name: &str, template: Option<glib::Type>) -> Result<glib::Type, Mistake> {
    let class = types::type_named(name)?;
    match template {
        _ if !raw::is_instantiable(class) => Err(format!("{class} is abstract, or not a class")),
        Some(own) if class.is_a(own) => Err(format!("the template of {own} contains itself")),
        _ => Ok(class),
    }
}

/// Sets properties of an object that exists.
pub(super) fn set(object: &glib::Object, properties: &[Property], cache: &Cache, pass: &mut Pass) {
    apply(
        &gather(object.type_(), false, properties, cache, pass),
        object,
        pass,
    );
}

fn apply(gathered: &Gathered, object: &glib::Object, pass: &mut Pass) {
    if !Buildable::of(object).is_some_and(|it| it.set(&gathered.rest, || pass.builder_for(object)))
    {
        gathered.rest.set(object);
    }
    for (line, spec, value) in gathered.delayed.iter().cloned() {
        pass.delayed.push((object.clone(), line, spec, value));
    }
}

/// Sets the properties whose objects have been made since.
pub(super) fn set_delayed(pass: &mut Pass) {
    pass.delayed.retain(|(owner, line, spec, value)| {
        let Some(value) = &pass.objects[value.0] else {
            return true;
        };
        let mut arguments = Arguments::default();
        match object_value(spec, value) {
            Ok(value) => arguments.push(spec, value),
            Err(mistake) => pass.program.report(*line, mistake),
        }
        arguments.set(owner);
        false
    });
}

fn gather(
    class: glib::Type,
    is_new: bool,
    properties: &[Property],
    cache: &Cache,
    pass: &Pass,
) -> Rc<Gathered> {
    if let Some(constant) = cache.constant.get() {
        return constant.clone();
    }
    let cells = || vec![OnceCell::new(); properties.len()];
    let kept = (cache.has_run.replace(true)).then(|| cache.shared.get_or_init(cells));
    let mut gathered = Gathered::default();
    for (index, property) in properties.iter().enumerate() {
        let shared = kept.map(|kept| &kept[index]);
        let found = match shared.and_then(OnceCell::get).cloned() {
            Some((spec, value)) => Ok(Some((spec, Supply::Own(value)))),
            None => look_up(class, is_new, property, pass),
        };
        let (spec, value) = match found {
            Ok(Some((spec, Supply::Own(value)))) => (spec, value),
            Ok(Some((spec, Supply::Shared(value)))) => match shared {
                Some(shared) => shared.get_or_init(|| (spec, value)).clone(),
                None => (spec, value),
            },
            Ok(Some((spec, Supply::Later(value)))) => {
                gathered.delayed.push((property.line, spec, value));
                continue;
            }
            Ok(None) => continue,
            Err(mistake) => {
                pass.program.report(property.line, mistake);
                continue;
            }
        };
        match is_new && spec.flags().intersects(AT_CONSTRUCTION) {
            true => gathered.at_construction.push(&spec, value),
            false => gathered.rest.push(&spec, value),
        }
    }
    let gathered = Rc::new(gathered);
    if kept.is_some_and(|kept| kept.iter().all(|it| it.get().is_some())) {
        cache.constant.get_or_init(|| gathered.clone());
    }
    gathered
}

/// `None` for a property that this step leaves out.
fn look_up(
    class: glib::Type,
    is_new: bool,
    property: &Property,
    pass: &Pass,
) -> Result<Option<(glib::ParamSpec, Supply)>, Mistake> {
    let name = &property.name;
    let spec = types::writable_property(class, name)?;
    let is_construct_only = spec.flags().contains(ParamFlags::CONSTRUCT_ONLY);
    // GtkBuilder passes over a construct-only property that comes too late, in silence.
    if is_construct_only && !is_new || property.is_late && !is_construct_only {
        return Ok(None);
    }
    match supply(property, &spec, pass)? {
        Supply::Later(_) if is_construct_only => Err(format!(
            "the property `{name}` is construct-only, so its object must come first"
        )),
        supplied => Ok(Some((spec, supplied))),
    }
}
