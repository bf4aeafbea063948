//! When GtkBuilder builds each object, for the values that cannot wait for theirs.

use crate::model::{Event, ObjectKind, PropertyValue};
use crate::{Layout, Object, ObjectId};

/// Times are counted in steps of the parser.
pub(super) struct Timeline {
    /// When each object is made.
    built: Vec<usize>,
    /// When each property of each object is read, and when it is set.
    properties: Vec<Vec<Moments>>,
    now: usize,
    /// How many objects have been entered, which happens in the order of their indices.
    entered: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Moments {
    pub read: usize,
    pub set: usize,
}

impl Timeline {
    pub fn of(layout: &Layout) -> Self {
        let count = layout.objects().len();
        let mut timeline = Self {
            built: vec![0; count],
            properties: vec![Vec::new(); count],
            now: 0,
            entered: 0,
        };
        timeline.visit_up_to(layout, count);
        timeline
    }

    pub fn built(&self, object: ObjectId) -> usize {
        self.built[object.0]
    }

    /// The moments of an object's n-th property.
    pub fn moments(&self, object: ObjectId, property: usize) -> Moments {
        self.properties[object.0][property]
    }

    /// Also reaches the objects that no contents lead to, such as those loose in a template.
    fn visit_up_to(&mut self, layout: &Layout, end: usize) {
        while self.entered < end {
            self.visit(layout, &layout.objects()[self.entered]);
        }
    }

    fn visit(&mut self, layout: &Layout, object: &Object) {
        let index = object.index.0;
        self.entered += 1;
        let (mut built, mut unset) = (None, 0);
        for event in object.events(object.kind != ObjectKind::Object) {
            self.now += 1;
            let (now, properties) = (self.now, &mut self.properties[index]);
            match event {
                Event::Read(property) => {
                    properties.push(Moments {
                        read: now,
                        set: now,
                    });
                    if let PropertyValue::Object(inner) = property.value {
                        self.visit_up_to(layout, inner.0 + 1);
                    }
                }
                Event::Apply => {
                    self.built[index] = *built.get_or_insert(now);
                    properties[unset..].iter_mut().for_each(|it| it.set = now);
                    unset = properties.len();
                }
                Event::Child(child) => {
                    self.visit_up_to(layout, child.object.map_or(0, |it| it.0 + 1))
                }
                Event::Tag(_) => {}
            }
        }
    }
}
