//! A layout, and the structs that hold it.

use std::path::Path;

use bind_layout::{Diagnostic, Fault, Layout, Location, Object, Place};

use crate::source::{
    Package,
    facts::{Field, Holder, Receiver, Reference},
};

pub struct Site<'a> {
    pub package: &'a Package,
    pub layout: &'a Layout,
    /// Empty if the source does not show them.
    pub holders: Vec<&'a Holder>,
}

impl<'a> Site<'a> {
    pub fn root(&self, holder: &Holder) -> Option<&'a Object> {
        match &holder.root {
            Some(id) => self.layout.object_named(id),
            None => self.layout.default_root().ok(),
        }
    }

    /// The names that the holders' methods give to their own objects.
    pub fn references(&self) -> impl Iterator<Item = (&'a Holder, &'a Reference)> {
        let index = self.package.index();
        let of = |&holder| index.references(holder).iter().map(move |it| (holder, it));
        self.holders.iter().flat_map(of)
    }

    pub fn field<'h>(holder: &'h Holder, receiver: &Receiver) -> Option<&'h Field> {
        let (Receiver::Field(name) | Receiver::FieldOfImp(name)) = receiver else {
            return None;
        };
        holder.fields.iter().find(|it| it.name == *name)
    }

    pub fn object(&self, holder: &Holder, receiver: &Receiver) -> Option<&'a Object> {
        let id = match (receiver, Self::field(holder, receiver)) {
            (Receiver::Root, _) => return self.root(holder),
            (Receiver::Id(id), _) => id,
            (_, Some(field)) => field.id.as_ref()?,
            (Receiver::Field(name), None) if holder.binds_all => name,
            _ => return None,
        };
        self.layout.object_named(id)
    }

    pub fn in_layout(&self, fault: Fault, at: Location) -> Diagnostic {
        fault.at(self.layout.place(at))
    }

    pub fn in_code(&self, fault: Fault, at: &Reference, base: &Path) -> Diagnostic {
        let path = &at.owner.file;
        let name = path.strip_prefix(base).unwrap_or(path).to_string_lossy();
        let text = &self.package.index().files[path].text;
        fault.at(Place::in_text(&name, text, at.range.clone()))
    }

    /// "`pages` (ui/window.ui:12)"
    pub fn describe(&self, object: &Object) -> String {
        let (layout, class) = (self.layout, &object.class_name);
        let name = object
            .id
            .as_ref()
            .map_or_else(|| format!("the {class}"), |id| format!("`{id}`"));
        format!(
            "{name} ({}:{})",
            layout.name(),
            layout.line(object.location)
        )
    }
}
