//! Takes the steps of a part.

use std::ops::Range;

use bind_table::{Action, ObjectId, Step};
use gtk::glib::{self, BindingFlags, subclass::SignalId};
use gtk::prelude::*;

use super::{
    children, expressions, fallback, menu,
    mistake::{Mistake, lacking},
    pass::Pass,
    program::Cache,
    properties,
    raw::Buildable,
    tags,
    types::cast,
};
use crate::base::connect_closure;

/// Makes the objects. This runs no callback.
pub(super) fn build(pass: &mut Pass) {
    take_all(0..pass.program.table.parts[pass.part].building, pass);
    properties::set_delayed(pass);
}

/// Relates the objects. `force` builds one that is lazy.
pub(super) fn finish(pass: &mut Pass, force: impl Fn(ObjectId) -> Option<glib::Object>) {
    // Only now is it known that a property of the application's class names a lazy object.
    for &(.., value) in &pass.delayed {
        pass.objects[value.0] = force(value);
    }
    properties::set_delayed(pass);
    let part = &pass.program.table.parts[pass.part];
    take_all(part.building..part.steps.len(), pass);
}

fn take_all(steps: Range<usize>, pass: &mut Pass) {
    let (program, part) = (pass.program, pass.part);
    for index in steps {
        let step = &program.table.parts[part].steps[index];
        let is_done = (step.fills.as_deref()).is_some_and(|it| pass.filled_by_code.contains(&it));
        if !is_done && let Err(mistake) = take(step, &program.caches[part][index], pass) {
            program.report(step.line, mistake);
        }
    }
}

pub(super) fn take(step: &Step, cache: &Cache, pass: &mut Pass) -> Result<(), Mistake> {
    let made = match &step.action {
        Action::New { class, properties } => properties::construct(class, properties, cache, pass)?,
        Action::Extend => Option::expect(pass.template, "a drop-in has an instance")
            .clone()
            .upcast(),
        Action::Internal { name, owners } => (owners.iter().filter_map(|&it| pass.get(it)))
            .find_map(|it| Buildable::of(it)?.internal_child(&pass.builder_for(it), name))
            .ok_or_else(|| format!("there is no internal child `{name}`"))?,
        Action::Menu(items) => return menu::build(Some(step.object), items, pass).map(drop),
        Action::Parse(xml) => {
            fallback::parse(xml, pass);
            return Ok(());
        }
        // A missing object's class was reported as unknown, or a lazy part has outlived it.
        Action::Add { child, .. } | Action::Attach { child, .. } | Action::Release(child)
            if pass.get(*child).is_none() =>
        {
            return Ok(());
        }
        action => {
            let object = pass.get(step.object).cloned();
            return object.map_or(Ok(()), |object| act_on(&object, action, cache, pass));
        }
    };
    pass.store(step.object, made);
    Ok(())
}

fn act_on(
    object: &glib::Object,
    action: &Action,
    cache: &Cache,
    pass: &mut Pass,
) -> Result<(), Mistake> {
    match action {
        Action::StandIn => children::stand_in(cast(object)?),
        Action::Set(given) => properties::set(object, given, cache, pass),
        Action::Add { child, child_type } => {
            let (builder, child) = (pass.builder_for(object), pass.object(*child)?);
            children::add(object, &builder, child, child_type.as_deref())?;
        }
        &Action::Attach {
            child,
            column,
            row,
            width,
            height,
        } => {
            let child: &gtk::Widget = cast(pass.object(child)?)?;
            cast::<gtk::Grid>(object)?.attach(child, column, row, width, height);
        }
        Action::Release(child) => children::release_with(object, pass.object(*child)?),
        Action::EndCompletion { with } => children::end_completion(object, pass.object(*with)?),
        Action::Bind {
            name,
            source,
            source_name,
            flags,
        } => {
            let source = (pass.object(*source)?, &**source_name);
            let flags = BindingFlags::from_bits_retain(*flags);
            let _binding = expressions::bind(source, (object, name), flags)?;
            #[cfg(all(feature = "live", debug_assertions))]
            pass.ties.keep_binding(object, action, &_binding);
        }
        Action::Watch {
            name,
            this,
            expression,
        } => {
            let _watch = expressions::watch(object, name, *this, expression, pass)?;
            #[cfg(all(feature = "live", debug_assertions))]
            pass.ties.keep_watch(object, action, _watch);
        }
        Action::Signal {
            name,
            after,
            callback,
        } => {
            let class = object.type_();
            let signal = SignalId::parse_name(name, class, true);
            let (id, detail) = signal
                .ok_or_else(|| lacking(class.name(), format!("{class} has no signal `{name}`")))?;
            let closure = expressions::closure(callback, pass)?;
            let _handler = connect_closure(object, id, detail, &closure, *after);
            #[cfg(all(feature = "live", debug_assertions))]
            pass.ties.keep_handler(object, action, _handler);
            if name == "destroy" && pass.template.is_some_and(|it| it == object) {
                pass.on_destroy.push(closure);
            }
        }
        Action::Tag(tag) => tags::apply(tag, object, cache, pass)?,
        Action::End => _ = Buildable::of(object).map(|it| it.end(|| pass.builder_with_objects())),
        Action::New { .. }
        | Action::Extend
        | Action::Internal { .. }
        | Action::Menu(_)
        | Action::Parse(_) => {}
    }
    Ok(())
}
