//! `<menu>`.

use gtk::{gio, glib, prelude::*};

use super::program::{Mistake, Slot};
use super::reader::{Word, record};
use super::run::Run;
use super::text::Text;

record! {
    /// An item. A section or submenu is an item with a link of that name.
    struct MenuItem {
        attributes: Vec<Attribute>,
        links: Vec<Link>,
    }
}

record! {
    struct Attribute {
        name: Word,
        type_: Option<Word>,
        text: Text,
    }
}

record! {
    struct Link {
        name: Word,
        slot: Option<Slot>,
        items: Vec<MenuItem>,
    }
}

pub(super) fn build(
    slot: Option<Slot>,
    items: &[MenuItem],
    run: &mut Run,
) -> Result<gio::Menu, Mistake> {
    let menu = gio::Menu::new();
    if let Some(slot) = slot {
        run.store(slot, menu.clone().upcast());
    }
    for written in items {
        let item = gio::MenuItem::new(None, None);
        for attribute in &written.attributes {
            item.set_attribute_value(attribute.name, Some(&attribute.value(run)?));
        }
        for link in &written.links {
            item.set_link(link.name, Some(&build(link.slot, &link.items, run)?));
        }
        menu.append_item(&item);
    }
    Ok(menu)
}

impl Attribute {
    fn value(&self, run: &Run) -> Result<glib::Variant, Mistake> {
        let text = self.text.get(run.program);
        let Some(type_) = self.type_ else {
            return Ok(text.as_str().to_variant());
        };
        let type_ = glib::VariantTy::new(type_).map_err(|error| error.to_string())?;
        glib::Variant::parse(Some(type_), &text).map_err(|error| error.to_string())
    }
}
