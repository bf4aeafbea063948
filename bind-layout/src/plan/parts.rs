//! Divides the objects of a layout into those built at once and lazy parts.

use super::{direct::fallback, options::Options};
use crate::catalogue::ValueType;
use crate::model::{Attachment, Object, PropertyValue};
use crate::{Diagnostic, Fault, Layout, ObjectId, Warning, buildable, value};

/// Widgets that show one child at a time. Each of their pages is a part of its own.
const PAGED: [&str; 5] = [
    "GtkStack",
    "GtkNotebook",
    "AdwViewStack",
    "AdwLeaflet",
    "AdwNavigationView",
];

/// Containers that put a child in its place even if code has added others first.
const KEEPING_ORDER: [&str; 2] = ["GtkBox", "GtkGrid"];

/// Containers that show their children to the application's sort and filter functions.
const SORTING: [&str; 2] = ["GtkListBox", "GtkFlowBox"];

/// The properties that name a widget without keeping it alive.
pub const WEAK: [&str; 3] = ["key-capture-widget", "mnemonic-widget", "transient-for"];

/// Which objects of a layout are built later, and with which others.
#[derive(Debug, Clone)]
pub struct Parts {
    /// For each part, the widget that it fills. The first part, which is built at once, has none.
    containers: Vec<Option<ObjectId>>,
    /// For each object, its part.
    parts: Vec<usize>,
}

impl Parts {
    /// Divides a layout. One that [needs GtkBuilder](fallback) has no lazy part.
    pub fn of(layout: &Layout, options: &Options) -> Self {
        let objects = layout.objects();
        let mut divided = Self {
            containers: vec![None],
            parts: vec![0; objects.len()],
        };
        if options.lazy.is_empty() || fallback(layout).is_some() {
            return divided;
        }
        let named = options.lazy.iter().map(|&widget| &layout[widget]);
        let early = around_holders_of_root(layout, options);
        let containers: Vec<_> = named
            .flat_map(|widget| containers(layout, widget))
            .filter(|container| !early.contains(container))
            .collect();
        let mut filling = vec![None; objects.len()];
        for object in objects {
            let Some(parent) = object.parent else {
                continue;
            };
            let is_deferred = containers.contains(&parent) && can_wait(&layout[parent], object);
            divided.parts[object.index.0] = if is_deferred {
                *filling[parent.0].get_or_insert_with(|| {
                    divided.containers.push(Some(parent));
                    divided.containers.len() - 1
                })
            } else {
                divided.parts[parent.0]
            };
        }
        divided
    }

    /// The widget whose lazy children hold `object`, or `None` if that is built at once.
    pub fn container_of(&self, object: ObjectId) -> Option<ObjectId> {
        self.containers[self.part_of(object)]
    }

    pub(super) fn containers(&self) -> &[Option<ObjectId>] {
        &self.containers
    }

    pub(super) fn part_of(&self, object: ObjectId) -> usize {
        self.parts[object.0]
    }

    /// Whether `object` is sure to exist when `part` is built.
    pub(super) fn is_built_for(&self, object: ObjectId, part: usize) -> bool {
        let outer = |&part: &usize| Some(self.part_of(self.containers[part]?));
        std::iter::successors(Some(part), outer).any(|part| part == self.part_of(object))
    }
}

/// Says so if naming `widget` in `lazy` achieves nothing.
pub(super) fn check_container(
    layout: &Layout,
    options: &Options,
    widget: &Object,
) -> Option<Diagnostic> {
    let name = widget.id.as_ref().unwrap_or(&widget.class_name);
    let early = around_holders_of_root(layout, options);
    let (early, containers): (Vec<_>, Vec<_>) =
        (containers(layout, widget).into_iter()).partition(|it| early.contains(it));
    let is_deferred = |object: &Object| {
        let container = object.parent.filter(|parent| containers.contains(parent));
        container.is_some_and(|container| can_wait(&layout[container], object))
    };
    let fault = if !may_be_widget(widget) {
        let message = format!(
            "`{name}` cannot be lazy: it is a {}, not a widget",
            widget.class_name
        );
        Fault::error("lazy", message)
            .help("name a widget whose children can wait until it is shown")
    } else if layout.objects().iter().any(is_deferred) {
        return None;
    } else if !early.is_empty() {
        let message =
            format!("`lazy({name})` has no effect: an object inside it holds the view's root");
        Fault::warning(Warning::Ignored, message).help(format!("move that object out of `{name}`"))
    } else if is_homogeneous(widget) {
        let message = format!(
            "`lazy({name})` has no effect: a homogeneous stack has to measure all its pages"
        );
        Fault::warning(Warning::Ignored, message)
            .help("set `hhomogeneous` and `vhomogeneous` to false")
    } else if !is_paged(widget)
        && layout
            .children_of(widget)
            .any(|it| would_lose_its_place(widget, it))
    {
        let message = format!(
            "`lazy({name})` has no effect: its children have to be there before code adds others"
        );
        Fault::warning(Warning::Ignored, message)
            .help(format!("put `{name}` in a GtkBox, and name the box"))
    } else if is_paged(widget) {
        let message = format!("`lazy({name})` has no effect: none of its pages has children here");
        Fault::warning(Warning::Ignored, message)
            .help("put a page in a GtkBox to have it built later")
    } else {
        let message = format!("`lazy({name})` has no effect: it has no children here");
        Fault::warning(Warning::Ignored, message).help("name its parent to have it built later")
    };
    Some(fault.at(layout.place(name.location)))
}

/// The objects around one that holds the root, as a switcher holds its stack. A view counts such
/// references when it is made, and would never be freed if one came later.
fn around_holders_of_root(layout: &Layout, options: &Options) -> Vec<ObjectId> {
    let holds_root = |owner: &&Object| {
        owner.properties().any(|it| {
            layout
                .value_of(it)
                .is_some_and(|value| Some(value.index) == options.root)
                && owner
                    .spec(&it.name)
                    .is_none_or(|spec| matches!(spec.value_type(), ValueType::Object(_)))
                && !WEAK.iter().any(|name| it.is_named(name))
        })
    };
    let holders = layout.objects().iter().filter(holds_root);
    holders
        .flat_map(|it| layout.ancestors(it))
        .map(|it| it.index)
        .collect()
}

/// The widgets whose children `lazy(widget)` defers.
fn containers(layout: &Layout, widget: &Object) -> Vec<ObjectId> {
    if !may_be_widget(widget) || is_homogeneous(widget) {
        return Vec::new();
    }
    if !is_paged(widget) {
        // A child that cannot wait is built at once, and its own children wait instead.
        let is_sorting = SORTING.iter().any(|class| widget.is_a(class));
        let early = layout
            .children_of(widget)
            .filter(|it| !is_sorting && would_lose_its_place(widget, it));
        let inner = early.flat_map(|child| containers(layout, child));
        return inner.chain([widget.index]).collect();
    }
    // A notebook's tabs and action widgets are children with a type.
    let children = widget.children().filter(|child| child.child_type.is_none());
    let pages = children.filter_map(|child| {
        let page = &layout[child.object?];
        if may_be_widget(page) {
            return Some(page);
        }
        match page.property("child")?.value {
            PropertyValue::Object(child) => Some(&layout[child]),
            _ => None,
        }
    });
    pages.flat_map(|page| containers(layout, page)).collect()
}

fn is_paged(widget: &Object) -> bool {
    PAGED.iter().any(|class| widget.is_a(class))
}

/// Whether the layout asks for a stack as large as its largest page.
fn is_homogeneous(widget: &Object) -> bool {
    let is_on = |name| {
        widget
            .property(name)?
            .text()
            .and_then(|it| value::parse_bool(it).ok())
    };
    ["hhomogeneous", "vhomogeneous"]
        .into_iter()
        .any(|name| is_on(name) == Some(true))
}

/// Whether code can reach `parent` and add a child that `child`, built later, could not precede.
fn would_lose_its_place(parent: &Object, child: &Object) -> bool {
    let (
        Some(class),
        Attachment::Child {
            child_type,
            internal: None,
        },
    ) = (parent.class, &child.attachment)
    else {
        return false;
    };
    let slot = buildable::slot(class, child_type.as_deref(), child.class);
    (parent.id.is_some() || parent.parent.is_none())
        && may_be_widget(child)
        && slot.is_some_and(|slot| slot.fills.len() != 1)
        && !KEEPING_ORDER.iter().any(|class| parent.is_a(class))
}

pub(super) fn may_be_widget(object: &Object) -> bool {
    object.class.is_none_or(|class| class.is_widget())
}

/// Whether `child` can join `parent` after that is realized. A window's title bar cannot.
fn can_wait(parent: &Object, child: &Object) -> bool {
    may_be_widget(child)
        && !would_lose_its_place(parent, child)
        && match &child.attachment {
            Attachment::Child {
                child_type,
                internal,
            } => internal.is_none() && child_type.as_deref() != Some("titlebar"),
            Attachment::Property(name) => {
                *name != "titlebar" && parent.spec(name).is_some_and(|it| !it.is_construct_only())
            }
            Attachment::TopLevel | Attachment::MenuPart => false,
        }
}
