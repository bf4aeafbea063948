//! The objects of one inflation, or of a builder, by id.

use std::rc::Rc;

use bind_table::{ObjectId, Table};
use gtk::{glib, prelude::*};

use super::{lazy::Lazy, parts::Parts, program::Program};

/// Holds every object, the root included, so it must not outlive the binding of a view.
#[derive(Default)]
pub(crate) struct Objects {
    /// Where the objects are from, if not from a layout.
    builder: Option<gtk::Builder>,
    program: Option<&'static Program>,
    /// The objects that are built at once, by their position.
    made: Vec<Option<glib::Object>>,
    parts: Option<Rc<Parts>>,
    /// The callbacks that a drop-in's layout names for its own `destroy`.
    pub on_destroy: Vec<glib::Closure>,
}

/// A property that the layout may have set to its root.
pub(crate) struct Referrer<'a> {
    pub owner: &'a glib::Object,
    pub property: &'static str,
    /// The owner, or the outermost object around it.
    pub top_level: &'a glib::Object,
}

impl Objects {
    pub(crate) fn from_builder(builder: &gtk::Builder) -> Self {
        Self {
            builder: Some(builder.clone()),
            ..Self::default()
        }
    }

    pub(super) fn inflated(
        program: &'static Program,
        made: Vec<Option<glib::Object>>,
        parts: Option<Rc<Parts>>,
    ) -> Self {
        Self {
            program: Some(program),
            made,
            parts,
            ..Self::default()
        }
    }

    pub(super) fn into_made(self) -> Vec<Option<glib::Object>> {
        self.made
    }

    /// The object with this id, if it has been built.
    pub(crate) fn get(&self, id: &str) -> Option<glib::Object> {
        match &self.builder {
            Some(builder) => in_builder(builder, id),
            None => self.at(self.program?.find(id)?),
        }
    }

    /// The root that was chosen at build time.
    pub(crate) fn root(&self) -> Option<gtk::Widget> {
        self.at(self.table()?.root?).and_downcast()
    }

    /// False for an object that is known not to be the root.
    pub(crate) fn may_be_root(&self, object: &glib::Object) -> bool {
        let root = self.table().and_then(|it| self.made[it.root?.0].as_ref());
        root.is_none_or(|root| root == object)
    }

    /// All top-level objects but the root.
    pub(crate) fn top_level(&self) -> Vec<glib::Object> {
        let all = self.table().into_iter().flat_map(|it| &it.top_level);
        all.filter_map(|&object| self.at(object)).collect()
    }

    /// Those among the objects that are built at once.
    pub(crate) fn referrers_of_root(&self) -> Vec<Referrer<'_>> {
        let all = self
            .table()
            .into_iter()
            .flat_map(|it| &it.referrers_of_root);
        let referrers = all.filter_map(|it| {
            Some(Referrer {
                owner: self.made[it.owner.0].as_ref()?,
                property: &it.property,
                top_level: self.made[it.top_level.0].as_ref()?,
            })
        });
        referrers.collect()
    }

    /// A handle to any object but the root, which a handle would keep alive for ever.
    pub(crate) fn lazy<T: IsA<glib::Object>>(&self, id: &str) -> Option<Lazy<T>> {
        if let Some((parts, position)) = self.pending(id) {
            return Some(Lazy::pending(parts, position));
        }
        let object = self.get(id)?;
        if self.root().is_some_and(|root| root == object) {
            return None;
        }
        object.dynamic_cast().ok().map(Lazy::built)
    }

    /// Runs `then` with the object: now, or once its lazy part is built. False if there is none.
    pub(crate) fn when_built(&self, id: &str, then: impl FnOnce(&glib::Object) + 'static) -> bool {
        match self.pending(id) {
            Some((parts, position)) => parts.when_finished(position, Box::new(then)),
            None => match self.get(id) {
                Some(object) => then(&object),
                None => return false,
            },
        }
        true
    }

    fn pending(&self, id: &str) -> Option<(&Rc<Parts>, ObjectId)> {
        let (parts, object) = (self.parts.as_ref()?, self.program?.find(id)?);
        parts.is_pending(object).then_some((parts, object))
    }

    fn at(&self, object: ObjectId) -> Option<glib::Object> {
        let built_at_once = self.made[object.0].clone();
        built_at_once.or_else(|| self.parts.as_ref()?.get(object))
    }

    fn table(&self) -> Option<&'static Table> {
        Some(&self.program?.table)
    }
}

/// A builder cannot list its ids, so each spelling of `name` is asked for.
fn in_builder(builder: &gtk::Builder, name: &str) -> Option<glib::Object> {
    /// Further underscores are spelt as the last of these, which bounds the search.
    const FREE: usize = 10;
    let free = name.matches('_').count().min(FREE);
    (0..1 << free).find_map(|dashes: usize| {
        let mut pieces = name.split('_');
        let mut id = pieces.next()?.to_owned();
        for (index, piece) in pieces.enumerate() {
            id.extend([["_", "-"][dashes >> index.min(FREE - 1) & 1], piece]);
        }
        builder.object(id)
    })
}
