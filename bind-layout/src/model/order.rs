//! The order in which GtkBuilder works through an object's element.

use super::object::{Child, Content, Object, Property};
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
