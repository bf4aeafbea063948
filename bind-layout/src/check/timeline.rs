//! The order in which GtkBuilder builds objects, for the values that cannot wait for theirs.

use crate::model::{Content, ObjectKind, PropertyValue};
use crate::{Layout, Object, ObjectId};

/// Times are counted in steps of the parser.
pub(super) struct Timeline {
    /// When each object comes to be: at its first child or custom tag, or else at its end.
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
        let mut built = (object.kind != ObjectKind::Object).then_some(self.now);
        let mut unset = 0;
        for content in object.contents.iter().map(Some).chain([None]) {
            self.now += 1;
            let (inner, sets) = match content {
                Some(Content::Property(property)) => {
                    self.properties[index].push(Moments {
                        read: self.now,
                        set: self.now,
                    });
                    (
                        if let PropertyValue::Object(inner) = property.value {
                            Some(inner)
                        } else {
                            None
                        },
                        false,
                    )
                }
                Some(Content::Child(child)) => (child.object, true),
                Some(Content::Custom(_)) => (None, built.is_none()),
                Some(Content::Signal(_) | Content::Binding(_)) => (None, false),
                None => (None, true),
            };
            if sets {
                built.get_or_insert(self.now);
                self.properties[index][unset..]
                    .iter_mut()
                    .for_each(|moments| moments.set = self.now);
                unset = self.properties[index].len();
            }
            if let Some(inner) = inner {
                self.visit_up_to(layout, inner.0 + 1);
            }
        }
        self.built[index] = built.unwrap_or_default();
    }
}
