//! In a debug build: a warning for a shown widget whose action or icon does not exist.

use std::{cell::RefCell, collections::HashSet, iter::successors};

use bind_table::names::UNNAMED;
use gtk::{gio, glib, prelude::*};

use super::objects::Objects;
use crate::base::LOG_DOMAIN;

/// A widget's position among the objects, a line, and the property there that names an action or
/// an icon.
pub type Watch = (usize, usize, &'static str);

thread_local! {
    /// A thousand rows have one mistake.
    static REPORTED: RefCell<HashSet<*const Watch>> = RefCell::default();
}

pub(super) fn start(objects: &Objects, path: &'static str, watches: &'static [Watch]) {
    for watch in watches {
        objects.when_built(&format!("{UNNAMED}{}", watch.0), move |object| {
            if let Some(widget) = object.downcast_ref::<gtk::Widget>() {
                widget.connect_map(move |widget| check_soon(widget, path, watch));
            }
        });
    }
}

/// The code that shows a window may go on to add its actions.
fn check_soon(widget: &gtk::Widget, path: &'static str, watch: &'static Watch) {
    let widget = widget.downgrade();
    glib::idle_add_local_once(move || {
        let (key, (_, line, property)) = (std::ptr::from_ref(watch), *watch);
        let is_new = !REPORTED.with_borrow(|it| it.contains(&key));
        if let Some(widget) = widget.upgrade().filter(|it| is_new && it.is_mapped())
            && let Some(mistake) = mistake(&widget, property)
        {
            REPORTED.with_borrow_mut(|it| it.insert(key));
            glib::g_warning!(
                LOG_DOMAIN,
                "{path}:{line}: this {} {mistake}",
                widget.type_()
            );
        }
    });
}

fn mistake(widget: &gtk::Widget, property: &str) -> Option<String> {
    widget.find_property(property)?;
    let name = widget.property::<Option<String>>(property);
    let name = name.filter(|it| !it.is_empty())?;
    if property != "action-name" {
        return (!has_icon(widget, &name))
            .then(|| format!("shows the icon `{name}`, which the icon theme cannot find"));
    }
    // Without its action, a widget is insensitive. With a disabled one, it is too.
    (!widget.get_sensitive() && !has_action(widget, &name)).then(|| {
        format!("is dead: there is no action `{name}` around it, or none that takes its target")
    })
}

fn has_icon(widget: &gtk::Widget, name: &str) -> bool {
    let theme = gtk::IconTheme::for_display(&widget.display());
    let is_shortened = widget.downcast_ref().is_some_and(gtk::Image::uses_fallback);
    let icon = match is_shortened {
        true => gio::ThemedIcon::with_default_fallbacks(name),
        false => gio::ThemedIcon::new(name),
    };
    // These are the name, and the same with or without `-symbolic`.
    let names = icon.names();
    let has = |ending| {
        names
            .iter()
            .any(|it| theme.has_icon(&format!("{it}{ending}")))
    };
    ["", "-ltr", "-rtl"].into_iter().any(has)
}

/// GTK cannot be asked this, but a menu in the widget's place hides an item whose action is missing.
fn has_action(widget: &gtk::Widget, name: &str) -> bool {
    let target = widget.property::<Option<glib::Variant>>("action-target");
    let (item, menu) = (gio::MenuItem::new(Some(name), None), gio::Menu::new());
    item.set_attribute_value("action", Some(&name.to_variant()));
    item.set_attribute_value("target", target.as_ref());
    item.set_attribute_value("hidden-when", Some(&"action-missing".to_variant()));
    menu.append_item(&item);
    let popover = gtk::PopoverMenu::from_model(gio::MenuModel::NONE);
    popover.set_parent(widget);
    popover.set_menu_model(Some(&menu));
    let has_item = has_menu_item(popover.upcast_ref());
    popover.unparent();
    has_item
}

fn has_menu_item(widget: &gtk::Widget) -> bool {
    let mut children = successors(widget.first_child(), WidgetExt::next_sibling);
    widget.is::<gtk::Actionable>() || children.any(|it| has_menu_item(&it))
}
