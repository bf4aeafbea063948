//! The order in which GtkBuilder works through an object's element.

use super::{
    Layout,
    object::{Attachment, Child, Content, Object, ObjectKind, Property},
};
use crate::markup::Element;

/// One thing that GtkBuilder does.
pub(crate) enum Event<'a> {
    /// It reads a property, and builds an object that is written inside.
    Read(&'a Property),
    /// It makes the object unless that exists, and sets the properties that it has read since.
    Apply,
    /// It builds a child and adds it.
    Child(&'a Child),
    Tag(&'a Element),
}

impl Object {
    /// GtkBuilder makes an object at its first `<child>` or custom tag, or else at its end, and sets
    /// properties at each `<child>` and at the end. The instance of a template `exists` before.
    pub(crate) fn events(&self, mut exists: bool) -> Vec<Event<'_>> {
        let mut events = Vec::from_iter(exists.then_some(Event::Apply));
        for content in &self.contents {
            match content {
                Content::Property(property) => events.push(Event::Read(property)),
                Content::Child(child) => events.extend([Event::Apply, Event::Child(child)]),
                Content::Custom(tag) if exists => events.push(Event::Tag(tag)),
                Content::Custom(tag) => events.extend([Event::Apply, Event::Tag(tag)]),
                Content::Signal(_) | Content::Binding(_) => {}
            }
            exists |= matches!(content, Content::Child(_) | Content::Custom(_));
        }
        events.push(Event::Apply);
        events
    }
}

impl Layout {
    /// The top-level objects in an order to build them in. One that is written inside another is
    /// ready for the later children of that. If it needs no other object, it comes before.
    pub(crate) fn top_level_as_built(&self) -> Vec<&Object> {
        let (mut order, mut next) = (Vec::new(), None);
        for object in self.objects().iter().rev() {
            let is_free = self.needs_no_other(object);
            if matches!(object.attachment, Attachment::TopLevel) {
                let around = next
                    .filter(|_| is_free)
                    .and_then(|it| self.ancestors(it).last());
                order.push((around.unwrap_or(object).index, !is_free, object));
            }
            next = if is_free { next } else { Some(object) };
        }
        order.sort_by_key(|&(place, is_later, object)| (place, is_later, object.index));
        Vec::from_iter(order.into_iter().map(|it| it.2))
    }

    fn needs_no_other(&self, object: &Object) -> bool {
        let is_text = |it: &Content| matches!(it, Content::Property(it) if it.text().is_some() && self.value_of(it).is_none());
        let is_plain = object.parent.is_none() && object.class.is_some_and(|it| !it.is_widget());
        object.kind == ObjectKind::Menu || is_plain && object.contents.iter().all(is_text)
    }
}
