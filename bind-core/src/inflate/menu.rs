//! `<menu>`.

use bind_table::{MenuAttribute, MenuItem, ObjectId};
use gtk::{gio, glib, prelude::*};

use super::{mistake::Mistake, pass::Pass};

pub(super) fn build(
    position: Option<ObjectId>,
    items: &[MenuItem],
    pass: &mut Pass,
) -> Result<gio::Menu, Mistake> {
    // An edit keeps a section that has an id.
    #[cfg(all(feature = "live", debug_assertions))]
    if let Some(kept) = position.and_then(|it| pass.get(it)?.downcast_ref::<gio::Menu>()) {
        return Ok(kept.clone());
    }
    let menu = gio::Menu::new();
    if let Some(position) = position {
        pass.store(position, menu.clone().upcast());
    }
    for written in items {
        menu.append_item(&item(written, pass)?);
    }
    Ok(menu)
}

pub(super) fn item(written: &MenuItem, pass: &mut Pass) -> Result<gio::MenuItem, Mistake> {
    let item = gio::MenuItem::new(None, None);
    for attribute in &written.attributes {
        item.set_attribute_value(&attribute.name, Some(&value(attribute, pass)?));
    }
    for link in &written.links {
        item.set_link(&link.name, Some(&build(link.object, &link.items, pass)?));
    }
    Ok(item)
}

pub(super) fn value(attribute: &MenuAttribute, pass: &Pass) -> Result<glib::Variant, Mistake> {
    let text = pass.translate(&attribute.text);
    let Some(type_) = &attribute.variant_type else {
        return Ok(text.to_variant());
    };
    let type_ = glib::VariantTy::new(type_).map_err(|error| error.to_string())?;
    glib::Variant::parse(Some(type_), &text).map_err(|error| error.to_string())
}
