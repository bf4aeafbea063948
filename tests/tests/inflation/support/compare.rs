//! Builds a layout with GtkBuilder and from its table, and puts both through the same life.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bind_core::__private::table::Inflation;
use bind_core::testing::{settle, take_logs};
use bind_layout::{Layout, model::Expression, plan};
use gtk::{gdk, glib, prelude::*};

use super::{raw, snapshot::Snapshot};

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

fn instance(layout: &Layout) -> Result<Option<gtk::Widget>, String> {
    Ok(template_class(layout)?.map(|class| glib::Object::with_type(class).downcast().unwrap()))
}

/// The closures that were asked for, and all that can be seen of the new objects.
fn first_look(layout: &Layout, top_level: &[glib::Object]) -> Vec<String> {
    let mut lines = CLOSURES.take();
    lines.sort();
    hold_still(layout, top_level);
    lines.extend(Snapshot::of(top_level).lines);
    lines
}

/// What can be seen of the objects when shown wide and narrow, and after the sources of their
/// bindings have changed.
fn live(layout: &Layout, top_level: Vec<glib::Object>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut record = |stage: &str, seen: Vec<String>| {
        lines.extend(seen.iter().map(|line| format!("{stage}: {line}")));
    };
    let mut widgets = top_level
        .iter()
        .filter_map(|it| it.downcast_ref::<gtk::Widget>());
    let window = widgets
        .find(|it| it.parent().is_none() && !it.is::<gtk::Popover>())
        .map(window_of);
    if let Some(window) = &window {
        for width in [900, 360] {
            window.set_visible(false);
            window.set_default_size(width, 500);
            window.set_visible(true);
            hold_still(layout, &top_level);
            record("pixels", vec![pixels(window)]);
        }
    }
    let shown = Snapshot::of(&top_level);
    record("shown", shown.lines);
    // GTK 4.8 looks at an editable label 100 ms after it loses the focus, even if it is gone.
    let labels = shown
        .objects
        .iter()
        .filter(|it| it.is::<gtk::EditableLabel>());
    labels.cloned().for_each(std::mem::forget);
    window.inspect(|window| window.set_visible(false));

    CALLS.take();
    let sources = source_properties(layout);
    for object in shown
        .objects
        .into_iter()
        .filter(|it| is_declared(layout, it))
    {
        sources.iter().for_each(|name| change(&object, name));
    }
    record("calls", CALLS.take());
    if !sources.is_empty() {
        record("changed", Snapshot::of(&top_level).lines);
    }
    drop(top_level);
    clean_up();
    lines
}

/// An avatar with no text picks its colour at random, and a spinner turns by the clock.
fn hold_still(layout: &Layout, top_level: &[glib::Object]) {
    if !["AdwAvatar", "AdwSpinner"]
        .iter()
        .any(|class| layout.xml().contains(class))
    {
        return;
    }
    for object in Snapshot::of(top_level).objects {
        if let Some(avatar) = object.downcast_ref::<adw::Avatar>()
            && avatar.text().is_none_or(|text| text.is_empty())
        {
            avatar.set_text(Some("Unnamed"));
        }
        match object.type_().name() {
            "AdwSpinner" => object.set_property("opacity", 0.0),
            "AdwSpinnerPaintable" => object.set_property("widget", None::<gtk::Widget>),
            _ => {}
        }
    }
}

fn clean_up() {
    for window in gtk::Window::list_toplevels() {
        window.downcast::<gtk::Window>().unwrap().destroy();
    }
    settle();
    take_logs();
    CLOSURES.take();
}

fn window_of(widget: &gtk::Widget) -> gtk::Window {
    #[cfg(feature = "newest")]
    if let Some(dialog) = widget.downcast_ref::<adw::Dialog>() {
        let window = adw::Window::new();
        adw::prelude::AdwDialogExt::present(dialog, Some(&window));
        return window.upcast();
    }
    let own = widget.clone().downcast();
    own.unwrap_or_else(|child| gtk::Window::builder().child(&child).build())
}

/// A checksum of the window once it has come to rest. A breakpoint takes several frames.
pub fn pixels(window: &gtk::Window) -> String {
    let mut last = None;
    for _ in 0..50 {
        settle();
        let now = picture(window);
        if now.is_some() && now == last {
            break;
        }
        last = now;
    }
    last.expect("a window that is shown draws something")
}

/// A window has no picture while it waits to be drawn again.
fn picture(window: &gtk::Window) -> Option<String> {
    let snapshot = gtk::Snapshot::new();
    let (width, height) = (window.width(), window.height());
    gtk::WidgetPaintable::new(Some(window)).snapshot(&snapshot, width.into(), height.into());
    let node = snapshot.to_node()?;
    let texture: gdk::Texture = window.renderer().unwrap().render_texture(node, None);
    let stride = texture.width() as usize * 4;
    let mut bytes = vec![0; stride * texture.height() as usize];
    texture.download(&mut bytes, stride);
    let sum = glib::compute_checksum_for_data(glib::ChecksumType::Md5, &bytes).unwrap();
    Some(format!("{width}x{height} {sum}"))
}

/// The names of the properties that bindings read, or write back from.
fn source_properties(layout: &Layout) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for object in layout.objects() {
        for property in object.properties() {
            names.extend(
                property
                    .binding
                    .iter()
                    .flat_map(|it| [it.property.to_string(), property.name.to_string()]),
            );
        }
        for expression in object.expressions().flat_map(Expression::descendants) {
            if let Expression::Lookup(lookup) = expression {
                names.insert(lookup.name.to_string());
            }
        }
    }
    names
}

fn is_declared(layout: &Layout, object: &glib::Object) -> bool {
    let id = object
        .dynamic_cast_ref::<gtk::Buildable>()
        .and_then(BuildableExt::buildable_id);
    object.is::<gtk::Adjustment>() || id.is_some_and(|id| layout.object(&id).is_some())
}

fn change(object: &glib::Object, name: &str) {
    let Some(property) = object.find_property(name) else {
        return;
    };
    let flags = property.flags();
    let would_open = name == "visible" && object.is::<gtk::Native>()
        || name == "active" && object.has_property("popover");
    if would_open
        || !flags.contains(glib::ParamFlags::READWRITE)
        || flags.contains(glib::ParamFlags::CONSTRUCT_ONLY)
    {
        return;
    }
    let value = object.property_value(name);
    if let Ok(flag) = value.get::<bool>() {
        object.set_property(name, !flag);
    } else if let Ok(text) = value.get::<Option<String>>() {
        object.set_property(name, text.unwrap_or_default() + "x");
    } else if let (Ok(number), Some(range)) = (
        value.get::<f64>(),
        property.downcast_ref::<glib::ParamSpecDouble>(),
    ) {
        object.set_property(name, (number + 1.0).min(range.maximum()));
    } else if let (Ok(number), Some(range)) = (
        value.get::<i32>(),
        property.downcast_ref::<glib::ParamSpecInt>(),
    ) {
        object.set_property(name, number.saturating_add(1).min(range.maximum()));
    }
}

thread_local! {
    static CLOSURES: RefCell<Vec<String>> = RefCell::default();
    static CALLS: RefCell<Vec<String>> = RefCell::default();
}

fn scope() -> gtk::BuilderScope {
    glib::Object::new::<recording::Scope>().upcast()
}

/// A scope that has every callback, and notes how each is asked for and when it is called.
mod recording {
    use gtk::{glib, prelude::*, subclass::prelude::*};

    glib::wrapper! {
        pub struct Scope(ObjectSubclass<Recording>) @extends gtk::BuilderCScope, @implements gtk::BuilderScope;
    }

    #[derive(Default)]
    pub struct Recording;

    #[glib::object_subclass]
    impl ObjectSubclass for Recording {
        const NAME: &'static str = "RecordingScope";
        type Type = Scope;
        type ParentType = gtk::BuilderCScope;
        type Interfaces = (gtk::BuilderScope,);
    }

    impl ObjectImpl for Recording {}
    impl BuilderCScopeImpl for Recording {}

    impl BuilderScopeImpl for Recording {
        fn create_closure(
            &self,
            builder: &gtk::Builder,
            name: &str,
            flags: gtk::BuilderClosureFlags,
            object: Option<&glib::Object>,
        ) -> Result<glib::Closure, glib::Error> {
            let (object, current) = (
                object.map(ObjectExt::type_),
                builder.current_object().map(|it| it.type_()),
            );
            let request = format!("{name} {flags:?} {object:?} {current:?}");
            super::CLOSURES.with_borrow_mut(|all| all.push(request.clone()));
            Ok(super::raw::inert_closure(move || {
                super::CALLS.with_borrow_mut(|all| all.push(request.clone()))
            }))
        }
    }
}
