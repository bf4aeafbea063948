//! The objects and classes that the code names.

use std::collections::HashSet;

use bind_layout::{Layout, Object, buildable, catalogue::Library, model::ObjectKind, plan::Parts};

use super::{Edit, Kept, shown};
use crate::{
    handler::{On, Stage},
    live::source::Planned,
};

impl Edit<'_> {
    /// The root and each id of the code stand for an object of the same class as before.
    pub(super) fn named_objects(&self) -> Result<Kept, String> {
        let mut kept = Kept::from_iter(self.root()?);
        for id in self.ids().into_iter().filter(|id| !id.is_empty()) {
            let (old, new) = match (self.old.find(id), self.new.find(id)) {
                (None, None) => continue,
                (Some(_), None) => return Err(format!("the code names `{id}`, which is gone")),
                (None, Some(_)) => {
                    return Err(format!("the code names `{id}`, and was built without it"));
                }
                (Some(old), Some(new)) => (old, new),
            };
            self.same_class(old, new)?;
            kept.push((old.index, new.index));
        }
        Ok(kept)
    }

    fn root(&self) -> Result<Kept, String> {
        let root = self.both("").filter(|(old, new)| {
            let template = self.new.layout.template().map(|it| it.index);
            old.kind == new.kind
                && new.parent.is_none()
                && template.is_none_or(|it| it == new.index)
        });
        let (old, new) =
            root.ok_or("its root is gone, or is no longer the one widget at the top")?;
        self.same_class(old, new)?;
        Ok(vec![(old.index, new.index)])
    }

    fn ids(&self) -> Vec<&'static str> {
        let source = self.source;
        let mut ids = [source.ids, source.hosts, source.lazy].concat();
        ids.extend(
            self.structs()
                .iter()
                .flat_map(|it| it.needs)
                .map(|it| it.id),
        );
        ids.extend(self.bound().flat_map(|it| it.ids()));
        for handler in self.handlers().filter(|it| it.field.is_none()) {
            ids.push(handler.id);
            if let On::ContextMenu(menu) = handler.on {
                ids.push(menu);
            }
        }
        ids
    }

    fn same_class(&self, old: &Object, new: &Object) -> Result<(), String> {
        let class = |it: &Object| {
            let parent = it.parent_class.as_deref().or(it.class.map(|it| it.name()));
            match parent.filter(|_| it.kind == ObjectKind::Template) {
                Some(parent) => format!("{} (a {parent})", it.class_name),
                None => it.class_name.to_string(),
            }
        };
        let (was, is) = (class(old), class(new));
        if was == is {
            return Ok(());
        }
        let object = match Some(new.index) == self.new.plan.root {
            true => "the root".into(),
            false => shown(&self.new.layout, new),
        };
        Err(format!(
            "{object} is now of the class {is}, and the code was built for {was}"
        ))
    }

    /// Only a build registers a class. It also finds a class that would contain itself.
    pub(super) fn classes(&self) -> Result<(), String> {
        let known = HashSet::<_>::from_iter(outside_classes(&self.old.layout));
        match outside_classes(&self.new.layout)
            .iter()
            .find(|it| !known.contains(it))
        {
            Some((class, _)) => Err(format!("the code was built without this use of {class}")),
            None => Ok(()),
        }
    }

    /// Each `#[bind_child]` still has room.
    pub(super) fn hosts(&self) -> Result<(), String> {
        let hosts = self.source.hosts;
        for (id, (old, new)) in hosts.iter().filter_map(|id| Some((id, self.both(id)?))) {
            let views = hosts.iter().filter(|it| *it == id).count();
            let slots = old.class.into_iter().flat_map(buildable::slots);
            for slot in slots.filter(|it| it.takes_type(None)) {
                if self.new.layout.room_in(new, slot)
                    < self.old.layout.room_in(old, slot).min(views)
                {
                    let host = shown(&self.new.layout, new);
                    return Err(format!("{host} has no room left for its `#[bind_child]`"));
                }
            }
        }
        Ok(())
    }

    /// The layout sets nothing that `#[bind_rows]` or `#[column]` does, and no column changes tables.
    pub(super) fn lists(&self) -> Result<(), String> {
        for handler in self.handlers() {
            let (On::Fill(stage, _), Some((old, new))) = (handler.on, self.both(handler.id)) else {
                continue;
            };
            let (name, by) = (shown(&self.new.layout, new), handler.name);
            let sets =
                |object: &Object, name| object.property(name).is_some() || object.is_bound(name);
            let mut given = ["model", "factory", "header-factory", "sorter"].into_iter();
            if let Some(property) = given.find(|it| sets(new, it) && !sets(old, it)) {
                return Err(format!(
                    "{name} is given a `{property}`, and `{by}` fills it"
                ));
            }
            let table = |layout: &Layout, column: &Object| {
                Some(layout[column.parent?].id.as_ref()?.to_string())
            };
            if stage == Stage::Column
                && table(&self.old.layout, old) != table(&self.new.layout, new)
            {
                return Err(format!(
                    "{name} is in another column view, and `{by}` fills it"
                ));
            }
        }
        Ok(())
    }

    /// Whether an object is lazy decides the type of its field, and when its handlers are connected.
    pub(super) fn lazy_parts(&self, kept: &Kept) -> Result<(), String> {
        if self.source.lazy.is_empty() {
            return Ok(());
        }
        let parts = |it: &Planned| Parts::of(&it.layout, &it.plan);
        let (before, after) = (parts(self.old), parts(self.new));
        let id = |layout: &Layout, container: usize| {
            layout.objects()[container]
                .id
                .as_ref()
                .map(ToString::to_string)
        };
        for &(old, new) in kept {
            let was = before
                .container_of(old)
                .map(|it| id(&self.old.layout, it.0));
            if was != after.container_of(new).map(|it| id(&self.new.layout, it.0)) {
                let object = shown(&self.new.layout, &self.new.layout[new]);
                return Err(format!(
                    "the code names {object}, which has moved into or out of a lazy part"
                ));
            }
        }
        Ok(())
    }
}

/// The types that GTK does not bring, each with whether the layout builds one by itself.
fn outside_classes(layout: &Layout) -> Vec<(&str, bool)> {
    let mentioned = layout.foreign_classes().into_iter();
    let mut classes = Vec::from_iter(mentioned.map(|it| (&**it.name, false)));
    for part in layout.with_factories() {
        let is_outside = |object: &&Object| match object.class {
            Some(class) => class.library() == Library::Adw && !cfg!(feature = "adw"),
            None => object.kind == ObjectKind::Object,
        };
        let outside = part.objects().iter().filter(is_outside);
        classes.extend(outside.map(|it| {
            (
                &**it.type_func.as_ref().unwrap_or(&it.class_name),
                std::ptr::eq(part, layout),
            )
        }));
    }
    classes
}
