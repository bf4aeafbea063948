//! Builds a layout with GtkBuilder and from its table, and puts both through the same life.

use bind_core::__private::Inflation;
use bind_core::testing::take_logs;
use bind_layout::{Layout, plan};
use gtk::{glib, prelude::*};

use super::life::{clean_up, first_look, live};
use super::{raw, recording::scope};

pub enum Verdict {
    Same,
    /// GtkBuilder cannot build it here.
    Refused(String),
    Different(String),
}

#[track_caller]
pub fn assert_same(name: &str, xml: &str) {
    match compare(xml) {
        Verdict::Same => {}
        Verdict::Refused(why) | Verdict::Different(why) => panic!("{name}: {why}"),
    }
}

pub fn compare(xml: &str) -> Verdict {
    let layout = super::parse(xml);
    if layout.objects().iter().any(|it| it.is_a("GtkEmojiChooser")) {
        return Verdict::Refused(
            "Needs settings, and aborts if those of another GTK are installed".to_owned(),
        );
    }
    let expected = match with_builder(&layout) {
        Ok(objects) => objects,
        Err(why) => {
            clean_up();
            return Verdict::Refused(why);
        }
    };
    let complaints = take_logs();
    // GTK would crash on showing a list whose factory has no layout.
    if let Some(log) = complaints
        .iter()
        .find(|log| log.message.starts_with("Unable to load resource"))
    {
        clean_up();
        return Verdict::Refused(log.message.clone());
    }
    let builder_complained = !complaints.is_empty();
    let as_new = first_look(&layout, &expected);
    let in_use = live(&layout, expected);

    let options = plan::Options {
        drop_in: true,
        ..plan::Options::default()
    };
    let table = super::compile(&layout, &options);
    let inflate = || {
        let instance = instance(&layout).unwrap();
        reachable(
            &layout,
            Inflation::new(table, instance.as_ref(), Some(&scope()), || ()).top_level(),
        )
    };
    // The first inflation resolves the table, and later ones use what it found.
    let first = inflate();
    let complaints = Some(take_logs()).filter(|logs| !logs.is_empty() && !builder_complained);
    let first_as_new = first_look(&layout, &first);
    let first_in_use = live(&layout, first);
    let second_as_new = first_look(&layout, &inflate());
    clean_up();
    complaints
        .map(|logs| format!("logged {logs:?}"))
        .or_else(|| difference(&as_new, &first_as_new))
        .or_else(|| difference(&in_use, &first_in_use))
        .or_else(|| difference(&as_new, &second_as_new).map(|it| format!("the second time\n{it}")))
        .map_or(Verdict::Same, Verdict::Different)
}

pub fn difference(expected: &[String], found: &[String]) -> Option<String> {
    let pairs = expected.iter().zip(found).filter(|(a, b)| a != b).take(4);
    let lines: String = pairs
        .map(|(a, b)| format!("  GtkBuilder: {a:.300}\n  table:      {b:.300}\n"))
        .collect();
    (expected != found).then(|| format!("{lines}  of {} and {} lines", expected.len(), found.len()))
}

/// The top-level objects.
fn with_builder(layout: &Layout) -> Result<Vec<glib::Object>, String> {
    let builder = gtk::Builder::new();
    builder.set_scope(Some(&scope()));
    let built = match instance(layout)? {
        Some(instance) => {
            builder.set_current_object(Some(&instance));
            builder.extend_with_template(&instance, instance.type_(), layout.xml())
        }
        None => builder.add_from_string(layout.xml()),
    };
    built.map_err(|error| error.to_string())?;
    let top_level = layout.top_level().map(|object| {
        let anonymous = layout.objects()[..=object.index.0]
            .iter()
            .filter(|it| it.id.is_none());
        let anonymous = format!("___object_{}___", anonymous.count());
        builder
            .object(object.id.as_deref().unwrap_or(&anonymous))
            .unwrap()
    });
    Ok(reachable(layout, top_level.collect()))
}

/// GtkBuilder cannot be asked for an object whose id a later one has taken.
fn reachable(layout: &Layout, top_level: Vec<glib::Object>) -> Vec<glib::Object> {
    let keeps_id = |it: &bind_layout::Object| {
        it.id
            .as_ref()
            .is_none_or(|id| layout.object(id).unwrap().index == it.index)
    };
    assert_eq!(top_level.len(), layout.top_level().count());
    let pairs = layout.top_level().zip(top_level);
    pairs
        .filter_map(|(declared, object)| keeps_id(declared).then_some(object))
        .collect()
}

/// The class of the layout's template, as an empty subclass of its parent.
pub fn template_class(layout: &Layout) -> Result<Option<glib::Type>, String> {
    let Some(template) = layout.template() else {
        return Ok(None);
    };
    let parent = template.parent_class.as_deref().unwrap_or("GtkWidget");
    let parent = Some(gtk::Builder::new().type_from_name(parent))
        .filter(|it| it.is_a(gtk::Widget::static_type()))
        .ok_or_else(|| format!("Invalid parent type '{parent}'"))?;
    let name = template.class_name.as_str();
    let class = glib::Type::from_name(name).unwrap_or_else(|| raw::subclass(name, parent));
    class
        .is_a(parent)
        .then_some(Some(class))
        .ok_or_else(|| format!("Not a widget: '{name}'"))
}

pub fn instance(layout: &Layout) -> Result<Option<gtk::Widget>, String> {
    Ok(template_class(layout)?.map(|class| glib::Object::with_type(class).downcast().unwrap()))
}
