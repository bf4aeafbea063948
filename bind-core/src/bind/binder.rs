//! What generated code fills a struct's fields from.

use std::{any::Any, rc::Rc};

use gtk::{gio, glib, prelude::*};

use super::{Bind, Wires, Wiring};
use crate::{
    base::Fits,
    inflate::{Lazy, Objects, add_child},
    view::{BindView, Instance, Projection, StructIndex, View},
};

/// Each function that returns `None` has noted why, so that one error can list every mistake.
pub struct Binder<'a> {
    pub(crate) objects: &'a Objects,
    /// One entry for each reference that a field holds to what may be the root.
    bound: Vec<glib::Object>,
    /// Each a parent and the root of a child view. A binding that fails adds none.
    children: Vec<(glib::Object, Option<gtk::Widget>)>,
    pub(super) owner: StructIndex,
    projections: Vec<Projection>,
    pub(super) wires: Wires,
    pub(crate) problems: Vec<String>,
}

impl<'a> Binder<'a> {
    pub(crate) fn new(objects: &'a Objects, wiring: &'static Wiring) -> Self {
        let mut wires = Wires::default();
        let owner = wires.add_struct(wiring);
        Self {
            objects,
            bound: Vec::new(),
            children: Vec::new(),
            owner,
            projections: Vec::new(),
            wires,
            problems: Vec::new(),
        }
    }

    pub(crate) fn require(&mut self, id: &str) -> Option<glib::Object> {
        self.objects
            .get(id)
            .or_else(|| self.fail(format!("no object `{id}`")))
    }

    pub(crate) fn fail<T>(&mut self, problem: String) -> Option<T> {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
        None
    }

    fn take(&mut self, id: &str, class: glib::Type) -> Option<glib::Object> {
        let object = self.require(id)?;
        if !object.type_().is_a(class) {
            return self.fail(format!("`{id}` is a {}, not a {class}", object.type_()));
        }
        if self.objects.may_be_root(&object) {
            self.bound.push(object.clone());
        }
        Some(object)
    }

    pub fn object<T, Class: Fits<T>>(&mut self, id: &str) -> Option<T> {
        Class::cast(self.take(id, Class::class())?)
    }

    pub fn optional<T, Class: Fits<T>>(&mut self, id: &str) -> Option<Option<T>> {
        match self.objects.get(id) {
            Some(_) => self.object::<T, Class>(id).map(Some),
            None => Some(None),
        }
    }

    pub fn lazy<T: IsA<glib::Object>, Class: Fits<T>>(&mut self, id: &str) -> Option<Lazy<T>> {
        let lazy = self.objects.lazy(id);
        let built = lazy.as_ref().and_then(Lazy::<T>::if_built);
        self.bound.extend(built.map(|it| it.as_ref().clone()));
        lazy.or_else(|| self.fail(format!("no {} `{id}` below the root", Class::class())))
    }

    pub fn action(&mut self, name: &str) -> Option<gio::SimpleAction> {
        let action = self.wires.find_action(self.owner, name).cloned();
        action.or_else(|| self.fail(format!("no `#[on_action]` is named `{name}`")))
    }

    /// Keeps a place in `id` for a child view, so that children stand in the order of their fields.
    pub fn place(&mut self, id: &str) -> Option<usize> {
        let parent = self.require(id)?;
        self.children.push((parent, None));
        Some(self.children.len() - 1)
    }

    pub fn fill<Child: BindView>(&mut self, place: usize, child: View<Child>) -> View<Child> {
        self.children[place].1 = Some(child.instance().root().clone());
        child
    }

    pub fn flatten<Host: 'static, Field: Bind<Injected>, Injected>(
        &mut self,
        field: fn(&Host) -> &Field,
        injected: Injected,
    ) -> Option<Field> {
        let from = std::mem::replace(&mut self.owner, self.wires.add_struct(Field::WIRING));
        self.projections.push(Projection {
            from,
            field: Box::new(move |host| Some(field(host.downcast_ref()?))),
        });
        let fields = Field::construct(self, injected);
        self.owner = from;
        fields
    }

    /// Notes what the build would have caught in a layout, and finds the root.
    pub(super) fn check_against_builder(
        &mut self,
        id: Option<&str>,
        class: glib::Type,
    ) -> Option<gtk::Widget> {
        let root = match id {
            Some(id) => self.require(id),
            None => self.topmost_ancestor(),
        };
        for problem in self.wires.problems(self.objects, root.as_ref()) {
            self.fail::<()>(problem);
        }
        if root.is_none() && self.problems.is_empty() {
            return self
                .fail("no widget is bound; name the root with `#[layout(root = id)]`".into());
        }
        let root = root?;
        if !root.type_().is_a(class) {
            return self.fail(format!("the root is a {}, not a {class}", root.type_()));
        }
        let root: gtk::Widget = root.downcast().ok()?;
        let mut widgets = self
            .bound
            .iter()
            .filter_map(|it| it.downcast_ref::<gtk::Widget>());
        if let Some(outer) = widgets.find(|widget| root.is_ancestor(*widget)) {
            let id = outer.buildable_id().unwrap_or_default();
            return self.fail(format!(
                "`{id}` contains the root, so it has to be the root itself"
            ));
        }
        Some(root)
    }

    fn topmost_ancestor(&self) -> Option<glib::Object> {
        let handled = self.wires.ids().filter_map(|id| self.objects.get(id));
        let first = self
            .bound
            .iter()
            .cloned()
            .chain(self.children.iter().map(|(parent, _)| parent.clone()))
            .chain(handled)
            .find_map(|it| it.downcast().ok());
        // `parent()` would sink and free the floating bin inside a dialog that was never presented.
        let ancestors = std::iter::successors(first, |it: &gtk::Widget| it.property("parent"));
        ancestors.last().map(Cast::upcast)
    }

    /// Hands `fields`, which hold all that this binder gave out, to `root`.
    pub(crate) fn finish(
        mut self,
        root: &gtk::Widget,
        fields: Box<dyn Any>,
    ) -> (Rc<Instance>, Wires) {
        for (parent, child) in &self.children {
            child
                .as_ref()
                .inspect(|it| add_child(parent, it.upcast_ref()));
        }
        let aliases = self.bound.iter().filter(|object| *object == root).count();
        let name = self.wires.structs[StructIndex::WHOLE.0].name;
        let instance = Instance::new(name, root, fields, self.projections, aliases as u32);
        self.wires.make_methods(&instance);
        (instance, self.wires)
    }
}
