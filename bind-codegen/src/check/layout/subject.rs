//! What the build knows of an object's class.

use bind_layout::{
    Object,
    catalogue::{self, Class, Library},
    model::ObjectKind,
};
use proc_macro2::Span;
use syn::Type;

#[derive(Clone)]
pub struct Subject {
    /// Its GType name.
    pub name: String,
    /// Its class, or an ancestor of it.
    pub known: Option<&'static Class>,
    /// `known` is its own class, so the object has no other signals or properties.
    pub exact: bool,
}

/// An object that a handler listens to.
pub struct Emitter {
    pub subject: Subject,
    /// What a message calls it.
    pub shown: String,
    pub span: Span,
}

/// The Rust type that stands for an object's class. rustc compares the user's type with it.
#[derive(Clone)]
pub enum ClassType {
    Catalogue(&'static Class),
    Named(Box<Type>),
    /// The build cannot tell, so the user's type is checked at run time.
    Unknown,
}

impl Subject {
    /// An object of a class that the catalogue lacks. The name may be empty.
    pub fn unknown(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            known: None,
            exact: false,
        }
    }

    /// Outside a subclass, a template is built as an object of its parent class.
    pub fn of(object: &Object, is_subclass: bool) -> Self {
        if object.kind == ObjectKind::Template && !is_subclass {
            let parent = object.parent_class.as_deref().unwrap_or_default();
            return object
                .class
                .map_or_else(|| Self::unknown(parent), Self::exactly);
        }
        Self {
            name: object.class_name.to_string(),
            known: object.class,
            exact: object.has_exact_class(),
        }
    }

    pub fn exactly(class: &'static Class) -> Self {
        Self {
            name: class.name().to_owned(),
            known: Some(class),
            exact: true,
        }
    }

    pub fn named(class: &str) -> Self {
        catalogue::class(class).map_or_else(|| Self::unknown(class), Self::exactly)
    }

    /// An object of this class, or of any class that derives from it.
    pub fn any(class: &str) -> Self {
        Self {
            exact: false,
            ..Self::named(class)
        }
    }

    /// `None` where the build cannot tell.
    pub fn is_a(&self, class: &str) -> Option<bool> {
        let known_to_be = self.known.is_some_and(|known| known.is_a(class));
        (known_to_be || self.exact).then_some(known_to_be)
    }

    /// Its class, then every ancestor and interface. Empty where the build cannot list them all.
    pub fn all_classes(&self) -> Vec<&'static str> {
        let known = self.known.filter(|_| self.exact).into_iter();
        known
            .flat_map(Class::supertypes)
            .map(|it| it.name())
            .collect()
    }

    pub fn class_type(&self) -> ClassType {
        // `bind-core` has a stand-in for a class behind a feature only in GTK and libadwaita.
        let nameable = |class: &Class| match class.library() {
            Library::Gtk => true,
            Library::Adw => cfg!(feature = "adw"),
            _ => class.rust_type().is_none_or(|it| it.feature.is_none()),
        };
        let has_rust_type = |class: &&Class| class.rust_type().is_some();
        let class = self.known.filter(|class| self.exact && nameable(class));
        class
            .and_then(|class| class.ancestors().find(has_rust_type))
            .map_or(ClassType::Unknown, ClassType::Catalogue)
    }

    /// `gtk::Label`, for a message.
    pub fn rust_name(&self) -> Option<String> {
        let rust = self.known?.ancestors().find_map(Class::rust_type)?;
        Some(format!("{}::{}", rust.crate_name, rust.name))
    }
}
