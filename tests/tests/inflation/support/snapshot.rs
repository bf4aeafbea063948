//! All that can be read of some objects and of what they lead to, as lines of text.

use std::collections::HashMap;
use std::iter::successors;

use gtk::{gdk, gio, glib, gsk, pango, prelude::*};

use super::raw;

/// Objects that all layouts share, or that fill themselves in their own time.
const OPAQUE: [&str; 9] = [
    "GdkDisplay",
    "GdkSurface",
    "GdkFrameClock",
    "GtkSettings",
    "GtkIconTheme",
    "GtkTooltipWindow",
    "PangoFontMap",
    "GtkDirectoryList",
    "GtkFileChooser",
];

#[derive(Default)]
pub struct Snapshot {
    pub lines: Vec<String>,
    /// In the order in which they were met, which is their number in the lines.
    pub objects: Vec<glib::Object>,
    numbers: HashMap<usize, usize>,
}

impl Snapshot {
    pub fn of(objects: &[glib::Object]) -> Self {
        Self::with(objects, |_| true)
    }

    /// Of an object that does not `count`, only its class and its children are noted.
    pub fn with(objects: &[glib::Object], counts: impl Fn(&glib::Object) -> bool) -> Self {
        let mut snapshot = Self::default();
        for object in objects {
            snapshot.mention(object);
        }
        let mut next = 0;
        while let Some(object) = snapshot.objects.get(next).cloned() {
            let name = format!("{} {}", snapshot.mention(&object), id_of(&object));
            let facts = match counts(&object) {
                true => snapshot.facts(&object),
                false => Vec::from_iter(
                    object
                        .downcast_ref()
                        .map(|it| ("<children>".into(), snapshot.children(it))),
                ),
            };
            let facts = facts.into_iter();
            snapshot
                .lines
                .extend(facts.map(|(key, value)| format!("{name} {key} = {value}")));
            next += 1;
        }
        snapshot.replace_addresses();
        snapshot
    }

    fn mention(&mut self, object: &glib::Object) -> String {
        let number = *self
            .numbers
            .entry(object.as_ptr() as usize)
            .or_insert_with(|| {
                self.objects.push(object.clone());
                self.objects.len() - 1
            });
        format!("{}#{number}", object.type_())
    }

    fn mention_all<T: IsA<glib::Object>>(
        &mut self,
        objects: impl IntoIterator<Item = T>,
    ) -> String {
        let all: Vec<_> = objects
            .into_iter()
            .map(|it| self.mention(it.as_ref()))
            .collect();
        all.join(" ")
    }

    fn facts(&mut self, object: &glib::Object) -> Vec<(String, String)> {
        let is_a =
            |name: &&str| glib::Type::from_name(*name).is_some_and(|it| object.type_().is_a(it));
        if OPAQUE.iter().any(is_a) {
            return Vec::new();
        }
        // GTK's getter of this property reads the wrong address.
        if let Some(child) = object.downcast_ref::<gtk::FixedLayoutChild>() {
            return vec![(
                "transform".to_owned(),
                self.value(&child.transform().to_value()),
            )];
        }
        object
            .downcast_ref()
            .inspect(|widget| raw::keep_floating_parent(widget));
        let mut facts = Vec::new();
        for property in object.list_properties().iter() {
            if property.flags().contains(glib::ParamFlags::READABLE) {
                let value = self.value(&object.property_value(property.name()));
                facts.push((property.name().to_owned(), value));
            }
        }
        let mut add = |key: &str, value| facts.push((format!("<{key}>"), value));
        if let Some(widget) = object.downcast_ref::<gtk::Widget>() {
            add("children", self.children(widget));
            add(
                "controllers",
                self.mention_all(items(&widget.observe_controllers())),
            );
            add("layout", self.mention_all(layout_child(widget)));
            add(
                "accessibility",
                format!("{:?}", raw::accessible_attributes(widget)),
            );
            add(
                "bounds",
                format!(
                    "{:?}",
                    widget.parent().and_then(|it| widget.compute_bounds(&it))
                ),
            );
        }
        if let Some(model) = object.dynamic_cast_ref::<gio::ListModel>() {
            add("items", self.mention_all(items(model)));
        }
        if let Some(group) = object.downcast_ref::<gtk::SizeGroup>() {
            add("widgets", self.mention_all(group.widgets()));
        }
        if let Some(menu) = object.downcast_ref::<gio::MenuModel>() {
            (0..menu.n_items()).for_each(|index| add("item", self.menu_item(menu, index)));
        }
        if let Some(file) = object.dynamic_cast_ref::<gio::File>() {
            add("uri", file.uri().into());
        }
        facts
    }

    fn children(&mut self, widget: &gtk::Widget) -> String {
        self.mention_all(successors(widget.first_child(), WidgetExt::next_sibling))
    }

    fn menu_item(&mut self, menu: &gio::MenuModel, index: i32) -> String {
        let (attributes, links) = (
            menu.iterate_item_attributes(index),
            menu.iterate_item_links(index),
        );
        let attributes = std::iter::from_fn(|| attributes.next());
        let mut all: Vec<_> = attributes
            .map(|(name, value)| format!("{name}:{}", value.print(true)))
            .collect();
        while let Some((name, link)) = links.next() {
            all.push(format!("{name}:{}", self.mention(link.upcast_ref())));
        }
        all.sort();
        all.join(" ")
    }

    fn value(&mut self, value: &glib::Value) -> String {
        if let Ok(object) = value.get::<glib::Object>() {
            self.mention(&object)
        } else if let Ok(expression) = value.get::<gtk::Expression>() {
            self.expression(&expression)
        } else if let Ok(attributes) = value.get::<pango::AttrList>() {
            attributes.to_string()
        } else if let Ok(font) = value.get::<pango::FontDescription>() {
            font.to_string()
        } else if let Ok(color) = value.get::<gdk::RGBA>() {
            color.to_string()
        } else if let Ok(transform) = value.get::<gsk::Transform>() {
            transform.to_string()
        } else if let Ok(variant) = value.get::<glib::Variant>() {
            variant.print(true).into()
        } else if let Ok(bytes) = value.get::<glib::Bytes>() {
            String::from_utf8_lossy(&bytes).into()
        } else {
            #[cfg(feature = "newest")]
            if let Ok(condition) = value.get::<adw::BreakpointCondition>() {
                return condition.to_string();
            }
            raw::contents(value)
        }
    }

    fn expression(&mut self, expression: &gtk::Expression) -> String {
        let detail = if let Some(lookup) = expression.downcast_ref::<gtk::PropertyExpression>() {
            let of = lookup.expression().map(|of| self.expression(&of));
            format!("{} of {of:?}", lookup.pspec().name())
        } else if let Some(constant) = expression.downcast_ref::<gtk::ConstantExpression>() {
            self.value(&constant.value())
        } else {
            self.mention_all(
                expression
                    .downcast_ref()
                    .and_then(gtk::ObjectExpression::object),
            )
        };
        format!(
            "{}({detail}): {}",
            expression.type_(),
            expression.value_type()
        )
    }

    /// GTK prints related widgets, and boxed values, by their addresses.
    fn replace_addresses(&mut self) {
        for line in self.lines.iter_mut().filter(|line| line.contains("0x")) {
            let mut pieces = line.split("0x");
            let mut replaced = pieces.next().unwrap().to_owned();
            for piece in pieces {
                let rest = piece.trim_start_matches(|it: char| it.is_ascii_hexdigit());
                let address = usize::from_str_radix(&piece[..piece.len() - rest.len()], 16);
                // A boxed value is a passing copy, which may lie where an object was earlier.
                let class = replaced
                    .strip_suffix("*) ")
                    .and_then(|it| glib::Type::from_name(it.rsplit('(').next()?));
                let address = address
                    .ok()
                    .filter(|_| !class.is_some_and(|it| it.is_a(glib::Type::BOXED)));
                let number = address.and_then(|address| self.numbers.get(&address));
                replaced += &format!("{number:?}{rest}");
            }
            *line = replaced;
        }
    }
}

/// Where the layout gives no id, GtkBuilder numbers the object. Built from a table or by hand, it has
/// none, or the class name that its own template gave it.
fn id_of(object: &glib::Object) -> String {
    let id = object
        .dynamic_cast_ref::<gtk::Buildable>()
        .and_then(BuildableExt::buildable_id);
    id.filter(|id| !id.starts_with("___object_") && glib::Type::from_name(id).is_none())
        .unwrap_or_default()
        .into()
}

fn items(model: &gio::ListModel) -> impl Iterator<Item = glib::Object> {
    (0..model.n_items().min(100)).filter_map(|index| model.item(index))
}

fn layout_child(widget: &gtk::Widget) -> Option<gtk::LayoutChild> {
    let manager = widget.parent()?.layout_manager()?;
    let has_one =
        ["GtkGridLayout", "GtkFixedLayout", "GtkOverlayLayout"].contains(&manager.type_().name());
    has_one.then(|| manager.layout_child(widget))
}
