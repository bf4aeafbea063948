//! What a layout asks of classes outside the catalogue.

use super::{Expression, Layout, Object, ObjectKind, PropertyValue};
use crate::Text;
use crate::catalogue::{self, ValueType};

/// One mention of a type that the catalogue lacks. The template's own class is not among them.
#[derive(Debug, Clone, Copy)]
pub struct ForeignClass<'a> {
    /// Its GType name.
    pub name: &'a Text,
    /// How it is mentioned.
    pub role: ClassRole,
    /// The object that has this class, or that mentions it.
    pub object: &'a Object,
    /// Whether it is inside the `bytes` of a `GtkBuilderListItemFactory`.
    pub in_factory: bool,
}

/// How a [`ForeignClass`] is mentioned.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ClassRole {
    /// As the `class` of an object.
    Object,
    /// As the `parent` of the template.
    Parent,
    /// As the `type` of an expression or column, or the value of a `GType` property. It may be an
    /// enumeration or a boxed type.
    Type,
}

/// One use of a property that the catalogue cannot vouch for: any of a class outside it, and those
/// of the template's own class that its parent lacks.
#[derive(Debug, Clone, Copy)]
pub struct ForeignProperty<'a> {
    /// The GType name of the class.
    pub class_name: &'a str,
    /// The property's name, as written.
    pub name: &'a Text,
    /// What is done with it.
    pub access: Access<'a>,
}

/// What a layout does with a [`ForeignProperty`].
#[derive(Debug, Clone, Copy)]
pub enum Access<'a> {
    /// Sets it.
    Set(&'a PropertyValue),
    /// Binds it to something else.
    Bound,
    /// Reads it, in a lookup or as the source of a binding.
    Read,
}

impl Layout {
    /// Every mention of a type that the catalogue lacks, those inside factories included.
    pub fn foreign_classes(&self) -> Vec<ForeignClass<'_>> {
        if self.has_no_foreign_class.get().is_some() {
            return Vec::new();
        }
        let own = self.template().map(|template| template.class_name.as_str());
        let mut found = Vec::new();
        for (layout, object) in self.objects_with_factories() {
            let in_factory = !std::ptr::eq(layout, self);
            let is_foreign = |(name, _): &(&Text, _)| {
                !name.is_empty() && Some(name.as_str()) != own && ValueType::named(name).is_none()
            };
            let foreign = object.type_mentions().into_iter().filter(is_foreign);
            found.extend(foreign.map(|(name, role)| ForeignClass {
                name,
                role,
                object,
                in_factory,
            }));
        }
        if found.is_empty() {
            _ = self.has_no_foreign_class.set(());
        }
        found
    }

    /// Every use of a property that the catalogue cannot vouch for, inside factories too.
    pub fn foreign_properties(&self) -> Vec<ForeignProperty<'_>> {
        let mut found = Vec::new();
        for (layout, object) in self.objects_with_factories() {
            found.extend(property_uses(layout, object).into_iter().filter(|it| {
                let inherited = self
                    .class_named(it.class_name)
                    .and_then(|class| class.property(it.name));
                catalogue::class(it.class_name).is_none() && inherited.is_none()
            }));
        }
        found
    }
}

impl Object {
    /// Every name of a type in it, but not in the objects that it holds.
    pub(crate) fn type_mentions(&self) -> Vec<(&Text, ClassRole)> {
        let is_named = self.kind == ObjectKind::Object && self.type_func.is_none();
        let mut found = Vec::from_iter(is_named.then_some((&self.class_name, ClassRole::Object)));
        found.extend(
            self.parent_class
                .iter()
                .map(|name| (name, ClassRole::Parent)),
        );

        let expressions = self.expressions().flat_map(Expression::descendants);
        let of_expressions = expressions.filter_map(|expression| match expression {
            Expression::Constant(constant) => constant.type_name.as_ref(),
            Expression::Lookup(lookup) => lookup.type_name.as_ref(),
            Expression::Closure(closure) => Some(&closure.type_name),
            Expression::Try(..) => None,
        });
        let of_properties = (self.properties())
            .filter(|it| it.name.ends_with("type"))
            .filter(|it| {
                self.spec(&it.name)
                    .is_some_and(|spec| spec.type_name == "GType")
            })
            .filter_map(|property| property.text());
        let columns = self
            .custom()
            .filter(|tag| tag.name == "columns" && self.is_a("GtkTreeModel"));
        let of_columns = columns
            .flat_map(|tag| &tag.children)
            .filter_map(|it| it.attribute("type"));
        let types = of_expressions.chain(of_properties).chain(of_columns);
        found.extend(types.map(|name| (name, ClassRole::Type)));
        found
    }
}

fn property_uses<'a>(layout: &'a Layout, object: &'a Object) -> Vec<ForeignProperty<'a>> {
    let mut uses = Vec::new();
    let mut note = |class_name, name, access| {
        uses.push(ForeignProperty {
            class_name,
            name,
            access,
        })
    };
    for property in object.properties() {
        if !matches!(property.value, PropertyValue::Unset) {
            note(
                &object.class_name,
                &property.name,
                Access::Set(&property.value),
            );
        }
        if let Some(binding) = &property.binding {
            note(&object.class_name, &property.name, Access::Bound);
            if let Some(source) = layout.object(&binding.source) {
                note(&source.class_name, &binding.property, Access::Read);
            }
        }
    }
    for binding in object.bindings() {
        note(&object.class_name, &binding.name, Access::Bound);
    }
    for expression in object.expressions().flat_map(Expression::descendants) {
        if let Expression::Lookup(lookup) = expression
            && let Some(owner) = lookup.owner(layout)
        {
            note(owner, &lookup.name, Access::Read);
        }
    }
    uses
}
