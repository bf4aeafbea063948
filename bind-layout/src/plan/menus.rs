//! `<menu>`.

use bind_table::{Action, MenuAttribute, MenuItem, MenuLink};

use super::literals::{text, text_of, word};
use super::lowering::{Lowering, Phase};
use crate::markup::Element;
use crate::model::Object;

impl Lowering<'_> {
    pub fn menu(&mut self, menu: &Object) {
        let action = Action::Menu(menu.custom().map(|item| self.item(item)).collect());
        self.step(Phase::Build, self.site(menu, menu.location), action);
    }

    /// An `<item>`, or a `<section>` or `<submenu>`, which is an item with a link of that name.
    fn item(&self, item: &Element) -> MenuItem {
        let attributes = item.children_named("attribute").filter_map(attribute);
        let own_link = (item.name != "item").then(|| self.link(&item.name, item));
        let links = item.children_named("link");
        let links = links.filter_map(|link| Some(self.link(link.attribute("name")?, link)));
        MenuItem {
            attributes: attributes.collect(),
            links: own_link.into_iter().chain(links).collect(),
        }
    }

    fn link(&self, name: &str, menu: &Element) -> MenuLink {
        let object = menu.attribute("id").and_then(|id| {
            let last = self.layout.object(id)?;
            match last.id.as_ref()?.location == id.location {
                true => Some(last.index),
                false => self.shadowed.get(id.as_str()).copied(),
            }
        });
        let is_item = |it: &&Element| matches!(it.name.as_str(), "item" | "section" | "submenu");
        let items = menu.children.iter().filter(is_item);
        MenuLink {
            name: word(name),
            object,
            items: items.map(|it| self.item(it)).collect(),
        }
    }
}

fn attribute(it: &Element) -> Option<MenuAttribute> {
    // GTK drops text that is all white space.
    let is_blank = it.text.trim_ascii().is_empty();
    Some(MenuAttribute {
        name: word(it.attribute("name")?),
        variant_type: it.attribute("type").map(word),
        text: if is_blank {
            text("", None)
        } else {
            text_of(it)
        },
    })
}
