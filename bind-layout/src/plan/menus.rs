//! `<menu>`.

use super::fields::translation;
use super::lowering::{Lowering, Phase};
use super::words::{Words, text, words};
use crate::markup::Element;
use crate::model::Object;

impl Lowering<'_> {
    pub fn menu(&mut self, menu: &Object) {
        let items: Vec<_> = menu.custom().map(|item| self.item(item)).collect();
        self.step(
            Phase::Build,
            self.site(menu, menu.location),
            words!["menu", items],
        );
    }

    /// An `<item>`, or a `<section>` or `<submenu>`, which is an item with a link of that name.
    fn item(&self, item: &Element) -> Words {
        let attributes: Vec<_> = item
            .children_named("attribute")
            .filter_map(attribute)
            .collect();
        let own_link = (item.name != "item").then(|| self.link(&item.name, item));
        let links = item.children_named("link");
        let links = links.filter_map(|link| Some(self.link(link.attribute("name")?, link)));
        words![
            attributes,
            own_link.into_iter().chain(links).collect::<Vec<_>>()
        ]
    }

    fn link(&self, name: &str, menu: &Element) -> Words {
        let object = menu.attribute("id").and_then(|id| {
            let last = self.layout.object(id)?;
            let is_last = last.id.as_ref()?.location == id.location;
            if is_last {
                Some(last.index)
            } else {
                self.shadowed.get(id.as_str()).copied()
            }
        });
        let is_item =
            |element: &&Element| matches!(element.name.as_str(), "item" | "section" | "submenu");
        let items: Vec<_> = menu
            .children
            .iter()
            .filter(is_item)
            .map(|it| self.item(it))
            .collect();
        words![name, object, items]
    }
}

fn attribute(element: &Element) -> Option<Words> {
    // GTK drops text that is all white space.
    let written = if element.text.trim_ascii().is_empty() {
        ""
    } else {
        &element.text
    };
    let text = text(written, translation(element).as_ref());
    Some(words![
        element.attribute("name")?,
        element.attribute("type"),
        text
    ])
}
