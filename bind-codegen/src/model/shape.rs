//! What the spelling of a type tells. rustc checks the rest, in the generated code.

use bind_layout::catalogue::{self, Class};
use syn::Type;

use super::types::{bare, class_in_bound, segments, wrapped};

/// A type as `Option<&qualifier::Name>`, where each part but the name may be missing.
#[derive(Clone)]
pub struct Shape {
    pub optional: bool,
    pub borrow: Borrow,
    /// The usual name of the GNOME crate that the path names, if it does.
    pub library: Option<&'static str>,
    /// Empty for a type that is not a path.
    pub name: String,
    /// Without the `Option` and the reference. Of `impl IsA<T>`, the `T`.
    pub core: Type,
    /// The spelling comes from one of our tables, and may not resolve in the user's module.
    pub is_from_table: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Borrow {
    Owned,
    Shared,
    Mutable,
}

/// Rust's name, the GType's and the variant type's, for the types that all three have.
pub const FUNDAMENTALS: &[(&str, &str, &str)] = &[
    ("bool", "gboolean", "b"),
    ("i8", "gchar", ""),
    ("u8", "guchar", "y"),
    ("i16", "", "n"),
    ("u16", "", "q"),
    ("i32", "gint", "i"),
    ("u32", "guint", "u"),
    ("char", "guint", ""),
    ("i64", "gint64", "x"),
    ("u64", "guint64", "t"),
    ("isize", "", ""),
    ("usize", "", ""),
    ("f32", "gfloat", ""),
    ("f64", "gdouble", "d"),
    ("str", "gchararray", "s"),
    ("String", "gchararray", "s"),
    ("GString", "gchararray", "s"),
];

/// The crates whose types the catalogue knows, by the names that they go by.
const LIBRARIES: &[(&str, &str)] = &[
    ("gtk", "gtk"),
    ("gtk4", "gtk"),
    ("adw", "adw"),
    ("libadwaita", "adw"),
    ("gio", "gio"),
    ("glib", "glib"),
    ("gdk", "gdk"),
    ("gdk4", "gdk"),
    ("gsk", "gsk"),
    ("pango", "pango"),
    ("cairo", "cairo"),
    ("gdk_pixbuf", "gdk_pixbuf"),
];

impl Shape {
    pub fn of(ty: &Type) -> Self {
        let inner = wrapped(ty, "Option");
        let (borrow, core) = match bare(inner.unwrap_or(ty)) {
            Type::Reference(it) if it.mutability.is_some() => (Borrow::Mutable, bare(&it.elem)),
            Type::Reference(it) => (Borrow::Shared, bare(&it.elem)),
            owned => (Borrow::Owned, owned),
        };
        let core = class_in_bound(core).unwrap_or(core);
        let mut names = segments(core)
            .rev()
            .map(|segment| segment.ident.to_string());
        let name = names.next().unwrap_or_default();
        let module = names.next();
        let library = LIBRARIES
            .iter()
            .find(|(spelling, _)| Some(*spelling) == module.as_deref());
        Self {
            optional: inner.is_some(),
            borrow,
            library: library.map(|it| it.1),
            name,
            core: core.clone(),
            is_from_table: false,
        }
    }

    /// The shape of a type that one of our own tables spells.
    pub fn spelt(text: &str) -> Self {
        let ty = syn::parse_str(text).unwrap_or_else(|_| syn::parse_quote!(()));
        Self {
            is_from_table: true,
            ..Self::of(&ty)
        }
    }

    /// The class that the path is sure to name.
    pub fn class(&self) -> Option<&'static Class> {
        catalogue::class_of_rust_type(self.library?, &self.name)
    }

    /// The classes that the path may name. The application may also have a type of the same name.
    pub fn likely_classes(&self) -> Vec<&'static Class> {
        let libraries = ["gtk", "adw", "gio", "glib", "gdk"].into_iter();
        match self.library {
            Some(_) => Vec::from_iter(self.class()),
            None => libraries
                .filter_map(|it| catalogue::class_of_rust_type(it, &self.name))
                .collect(),
        }
    }

    pub fn fundamental(&self) -> Option<&'static (&'static str, &'static str, &'static str)> {
        FUNDAMENTALS.iter().find(|(name, ..)| *name == self.name)
    }

    /// The GType of a number, a text, an enumeration or a variant, where the spelling tells it.
    pub fn plain_gtype(&self) -> Option<&'static str> {
        let prefix = match (self.fundamental(), self.library) {
            (Some((_, gtype, _)), _) => return Some(*gtype).filter(|it| !it.is_empty()),
            (_, Some("glib")) => return (self.name == "Variant").then_some("GVariant"),
            (_, Some("gio")) => "G".to_owned(),
            (_, library) => library?[..1].to_uppercase() + &library?[1..],
        };
        catalogue::enumeration(&format!("{prefix}{}", self.name)).map(|it| it.name())
    }

    /// The same, or the GType of a class of the catalogue.
    pub fn gtype(&self) -> Option<&'static str> {
        self.plain_gtype().or_else(|| Some(self.class()?.name()))
    }

    pub fn is_text(&self) -> bool {
        self.fundamental()
            .is_some_and(|(_, gtype, _)| *gtype == "gchararray")
    }

    /// Whether the spelling leaves no doubt of the type.
    pub fn is_certain(&self) -> bool {
        self.library.is_some() || self.fundamental().is_some() || self.name.is_empty()
    }

    pub fn is_no_object(&self) -> bool {
        const CONTAINERS: &[&str] = &[
            "Vec",
            "Cell",
            "RefCell",
            "OnceCell",
            "Rc",
            "Arc",
            "TemplateChild",
            "View",
        ];
        let is_generic = || {
            segments(&self.core)
                .last()
                .is_some_and(|it| !it.arguments.is_none())
        };
        self.fundamental().is_some()
            || matches!(self.core, Type::Array(_) | Type::Slice(_) | Type::Tuple(_))
            || (CONTAINERS.contains(&self.name.as_str()) && is_generic())
    }
}
