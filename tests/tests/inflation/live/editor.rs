//! Makes the changes to a layout that someone makes who works on its looks.

use bind_layout::catalogue::{self, ValueType};
use bind_layout::markup::{self, Attribute, Element};
use bind_tests::elements::{descendants, nth, text};
use fastrand::Rng;

const WORDS: [&str; 6] = [
    "plain",
    "two words",
    "_Open",
    "naïve ✓",
    "",
    "go-next-symbolic",
];
const CLASSES: [&str; 6] = ["card", "dim-label", "flat", "error", "title-1", "linked"];
const WRAPPERS: [&str; 8] = [
    "GtkBox",
    "GtkBox",
    "GtkFrame",
    "GtkScrolledWindow",
    "GtkOverlay",
    "GtkGrid",
    "GtkListBox",
    "AdwClamp",
];
const LEAVES: [&str; 7] = [
    "GtkLabel",
    "GtkButton",
    "GtkEntry",
    "GtkSwitch",
    "GtkSeparator",
    "AdwActionRow",
    "GtkGestureClick",
];
/// These open a surface, reach outside the program, or draw by the clock.
const LEFT_OUT: [&str; 16] = [
    "im-module",
    "resource",
    "file",
    "filename",
    "spinning",
    "display",
    "fullscreened",
    "maximized",
    "startup-id",
    "action-name",
    "accessible-role",
    "modal",
    "size",
    "transition-duration",
    "baseline-child",
    "autoplay",
];

pub struct Editor<'a> {
    pub rng: Rng,
    /// The layouts from which elements are borrowed.
    pub donors: &'a [Element],
}

fn element(xml: &str) -> Element {
    markup::parse(xml).unwrap().remove(0)
}

fn is_object(element: &Element) -> bool {
    element.name == "object" || element.name == "template"
}

fn class_of(object: &Element) -> Option<&'static catalogue::Class> {
    catalogue::class(object.attribute("parent").or(object.attribute("class"))?)
}

fn is_widget(element: &Element) -> bool {
    is_object(element) && class_of(element).is_some_and(|it| it.is_widget())
}

fn holds_widget(element: &Element) -> bool {
    element.children.first().is_some_and(is_widget) && element.attribute("internal-child").is_none()
}

fn without_ids(mut element: Element) -> Element {
    if element.name != "response" {
        element.attributes.retain(|it| it.name != "id");
    }
    element.children = element.children.into_iter().map(without_ids).collect();
    element
}

fn toggle(element: &mut Element, name: &str, value: &str) {
    if element
        .attributes
        .extract_if(.., |it| it.name == name)
        .count()
        == 0
    {
        element.attributes.push(Attribute {
            name: text(name),
            value: text(value),
        });
    }
}

impl Editor<'_> {
    /// Returns the kind of the change, which need not be valid.
    pub fn change(&mut self, root: &mut Element) -> Option<&'static str> {
        let ids = descendants(root).into_iter().filter(|it| is_widget(it));
        let ids = Vec::from_iter(ids.filter_map(|it| Some(it.attribute("id")?.to_string())));
        let id = self.rng.choice(ids).unwrap_or_default();
        let (word, number) = (self.rng.choice(WORDS)?, self.rng.u8(..4));
        Some(match self.rng.u8(..26) {
            0..4 => {
                let object = self.pick(root, is_object)?;
                let class = class_of(object)?;
                let owner = self.rng.choice(class.supertypes())?;
                let own = Vec::from_iter(class.properties().filter(|it| it.owner == *owner));
                let name = self.rng.choice(own)?.name;
                let value = self.value(object, name)?;
                object.children.retain(|it| {
                    it.name != "property"
                        || it
                            .attribute("name")
                            .is_none_or(|it| it.replace('_', "-") != name)
                });
                self.insert(
                    object,
                    element(&format!(r#"<property name="{name}">{value}</property>"#)),
                );
                "set a property"
            }
            4..7 => {
                let object = self.pick(root, |it| {
                    is_object(it) && it.children_named("property").count() > 0
                })?;
                let index = self.rng.usize(..object.children.len());
                let given = Some(&object.children[index])
                    .filter(|it| it.name == "property" && it.children.is_empty())?;
                object.children[index].text.value = self.value(object, given.attribute("name")?)?;
                "change a property"
            }
            7..9 => self
                .take(root, |it| it.name == "property")
                .map(|_| "remove a property")?,
            9..11 => self
                .take(root, |it| it.name == "child")
                .map(|_| "remove a child")?,
            11 => self
                .take(root, |it| it.name != "property" && it.name != "child")
                .map(|_| "remove a tag")?,
            12 => {
                let leaf = format!(
                    r#"<child><object class="{}"/></child>"#,
                    self.rng.choice(LEAVES)?
                );
                let parent = self.pick(root, is_widget)?;
                self.insert(parent, element(&leaf));
                "add a child"
            }
            13 => {
                let place = self.pick(root, |it| !it.children.is_empty() || is_object(it))?;
                let donors = descendants(self.rng.choice(self.donors)?).into_iter();
                let is_kin = |it: &&Element| {
                    it.name == place.name.as_str() && class_of(it) == class_of(place)
                };
                let donor = self.rng.choice(Vec::from_iter(
                    donors.filter(is_kin).flat_map(|it| &it.children),
                ))?;
                self.insert(place, without_ids(donor.clone()));
                "borrow an element"
            }
            14 => {
                let parent = self.pick(root, |it| !it.children.is_empty())?;
                let copy = without_ids(self.rng.choice(&parent.children)?.clone());
                self.insert(parent, copy);
                "copy an element"
            }
            15..17 => {
                let parent = self.pick(root, |it| it.children.len() > 1)?;
                let moved = parent
                    .children
                    .remove(self.rng.usize(..parent.children.len()));
                self.insert(parent, moved);
                "reorder"
            }
            17 => {
                let mut moved = self.take(root, holds_widget)?.children.remove(0);
                moved.children.retain(|it| it.name != "layout");
                let mut child = element("<child/>");
                child.children.push(moved);
                let parent = self.pick(root, is_widget)?;
                self.insert(parent, child);
                "move a child"
            }
            18 => {
                let mut wrapper = element(&format!(
                    r#"<object class="{}"><child/></object>"#,
                    self.rng.choice(WRAPPERS)?
                ));
                let holder = self.pick(root, |it| it.name != "interface" && holds_widget(it))?;
                let mut inner = holder.children.remove(0);
                wrapper
                    .children
                    .extend(inner.children.extract_if(.., |it| it.name == "layout"));
                wrapper.children[0].children.push(inner);
                holder.children.insert(0, wrapper);
                "wrap a child"
            }
            19 => {
                let holder = self.pick(root, |it| it.name != "interface" && holds_widget(it))?;
                holder.children[0] = holder.children[0]
                    .children
                    .iter()
                    .find(|it| holds_widget(it))?
                    .children[0]
                    .clone();
                "unwrap a child"
            }
            20..22 => {
                let tags = [
                    format!(
                        r#"<style><class name="{}"/></style>"#,
                        self.rng.choice(CLASSES)?
                    ),
                    format!(
                        r#"<layout><property name="{}">{number}</property></layout>"#,
                        self.rng.choice(["row", "column", "row-span"])?
                    ),
                    format!(
                        r#"<accessibility><property name="description">{word}</property></accessibility>"#
                    ),
                    format!(
                        r#"<accessibility><relation name="described-by">{id}</relation></accessibility>"#
                    ),
                    format!(
                        r#"<attributes><attribute name="scale" value="1.{number}"/></attributes>"#
                    ),
                ];
                let tag = element(&self.rng.choice(tags)?);
                self.pick(root, is_widget)?.children.push(tag);
                "add a tag"
            }
            22 => {
                let name = self
                    .rng
                    .choice(["sensitive", "hexpand", "margin-top", "opacity"])?;
                let flags =
                    self.rng
                        .choice(["default", "sync-create", "bidirectional|sync-create"])?;
                let ties = [
                    format!(
                        r#"<property name="{name}" bind-source="{id}" bind-property="{name}" bind-flags="{flags}"/>"#
                    ),
                    format!(
                        r#"<binding name="margin-start"><lookup name="margin-top">{id}</lookup></binding>"#
                    ),
                    format!(r#"<signal name="notify::{name}" handler="changed_{number}"/>"#),
                ];
                let tie = element(&self.rng.choice(ties)?);
                self.pick(root, is_widget)?.children.push(tie);
                "add a binding or signal"
            }
            23 => {
                let leaf = self.pick(root, |it| {
                    it.children.is_empty() && !it.text.trim().is_empty()
                })?;
                match (
                    leaf.attribute("name").map(|it| it.as_str()),
                    leaf.text.parse::<u32>(),
                ) {
                    (Some("bytes"), _) => {
                        leaf.text.value = leaf.text.replacen(
                            r#"class="GtkLabel">"#,
                            &format!(
                                r#"class="GtkLabel"><style><class name="c{number}"/></style>"#
                            ),
                            1,
                        )
                    }
                    (_, Ok(old)) => leaf.text.value = (old / 2 + u32::from(number)).to_string(),
                    _ if leaf.name == "condition" => {
                        leaf.text.value = format!("max-width: {}px", 300 + 100 * u32::from(number))
                    }
                    _ if self.rng.u8(..4) == 0 => toggle(leaf, "translatable", "yes"),
                    _ => leaf.text.value = word.into(),
                }
                "change a text"
            }
            24 => {
                let name = format!("named{}", self.rng.u16(..));
                toggle(self.pick(root, |it| it.name == "object")?, "id", &name);
                "give or take an id"
            }
            _ => {
                let class = self.rng.choice([WRAPPERS.as_slice(), &LEAVES].concat())?;
                let object = &mut self
                    .pick(root, |it| it.name != "interface" && holds_widget(it))?
                    .children[0];
                object
                    .attributes
                    .iter_mut()
                    .find(|it| it.name == "class")?
                    .value = text(class);
                "change a class"
            }
        })
    }

    fn pick<'e>(
        &mut self,
        root: &'e mut Element,
        fits: impl Fn(&Element) -> bool,
    ) -> Option<&'e mut Element> {
        let all = descendants(root).into_iter().enumerate();
        let mut index = self
            .rng
            .choice(Vec::from_iter(all.filter(|it| fits(it.1))))?
            .0;
        nth(root, &mut index)
    }

    fn take(&mut self, root: &mut Element, fits: impl Fn(&Element) -> bool) -> Option<Element> {
        let parent = self.pick(root, |it| it.children.iter().any(&fits))?;
        let fitting = (0..parent.children.len()).filter(|&it| fits(&parent.children[it]));
        Some(
            parent
                .children
                .remove(self.rng.choice(Vec::from_iter(fitting))?),
        )
    }

    fn insert(&mut self, parent: &mut Element, child: Element) {
        parent
            .children
            .insert(self.rng.usize(..=parent.children.len()), child);
    }

    fn value(&mut self, object: &Element, name: &str) -> Option<String> {
        let class = class_of(object)?;
        let property = class
            .property(name)
            .filter(|it| it.is_writable() && !LEFT_OUT.contains(&it.name))?;
        let opens = property.name == "visible"
            && (class.is_a("GtkNative") || class.is_a("AdwDialog"))
            || property.name == "active" && class.property("popover").is_some();
        let (least, greatest) = property.range().unwrap_or_default();
        Some(match property.value_type() {
            _ if opens => return None,
            ValueType::Bool => self.rng.bool().to_string(),
            ValueType::String => self.rng.choice(WORDS)?.into(),
            ValueType::Enum(it) | ValueType::Flags(it) => self.rng.choice(it.values())?.nick.into(),
            ValueType::Int | ValueType::UInt => f64::from(self.rng.u8(1..24))
                .clamp(least, greatest)
                .to_string(),
            ValueType::Float | ValueType::Double => (f64::from(self.rng.u8(1..5)) / 4.0)
                .clamp(least, greatest)
                .to_string(),
            _ => return None,
        })
    }
}
