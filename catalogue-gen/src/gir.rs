//! What only GIR knows: which types are public, and the version that added or deprecated a name.

use crate::{Result, ffi};
use gtk::glib;
use roxmltree::Node;
use std::{collections::BTreeMap, fs, path::Path};

const GLIB: &str = "http://www.gtk.org/introspection/glib/1.0";
const C: &str = "http://www.gtk.org/introspection/c/1.0";

/// Each GIR file, and the name of its Rust crate.
const FILES: [(&str, &str); 10] = [
    ("GLib-2.0", "glib"),
    ("GObject-2.0", "glib"),
    ("Gio-2.0", "gio"),
    ("Graphene-1.0", "graphene"),
    ("GdkPixbuf-2.0", "gdk_pixbuf"),
    ("Pango-1.0", "pango"),
    ("Gdk-4.0", "gdk"),
    ("Gsk-4.0", "gsk"),
    ("Gtk-4.0", "gtk"),
    ("Adw-1", "adw"),
];

/// The versions of members that GIR dates wrongly, or not at all.
const REDATED: [(&str, &str, &str); 5] = [
    ("GtkATContext", "property realized", "4.22"),
    ("GtkCalendar", "property date", "4.20"),
    ("GtkIconPaintable", "property scale", "4.20"),
    ("GtkIconPaintable", "property size", "4.20"),
    ("GtkLicense", "member GTK_LICENSE_0BSD", "4.14"),
];

/// The public types, by GType name.
pub struct Gir(pub BTreeMap<String, Public>);

/// A type that GIR describes.
pub struct Public {
    pub gtype: glib::Type,
    pub library: &'static str,
    /// The name without its namespace, which the Rust bindings use too.
    pub name: String,
    pub history: History,
    /// By `property NAME`, `signal NAME` or `member C_NAME`.
    members: BTreeMap<String, Member>,
}

/// The versions that added and deprecated a name. Empty where GIR gives none.
#[derive(Default, Clone)]
pub struct History {
    pub since: String,
    pub deprecated: String,
}

/// A property, a signal or a value of an enumeration.
#[derive(Default, Clone)]
pub struct Member {
    pub history: History,
    /// Whether each parameter of a signal may be null.
    pub nullable: Vec<bool>,
}

impl Gir {
    /// Reads the GIR files, and registers each of their types.
    pub fn read(folder: &Path) -> Result<Self> {
        let mut types = BTreeMap::new();
        for (file, library) in FILES {
            let path = folder.join(format!("{file}.gir"));
            let text = fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
            let document = roxmltree::Document::parse(&text)?;
            let declared = document
                .root_element()
                .children()
                .flat_map(|node| node.children());
            for public in declared.filter_map(|node| Public::read(node, library)) {
                types.insert(public.gtype.name().to_owned(), public);
            }
        }
        for (owner, member, since) in REDATED {
            let found = types
                .get_mut(owner)
                .and_then(|public| public.members.get_mut(member));
            found
                .ok_or(format!("{owner} has no {member}"))?
                .history
                .since = since.to_owned();
        }
        Ok(Self(types))
    }

    pub fn get(&self, gtype: glib::Type) -> Option<&Public> {
        self.0.get(gtype.name())
    }

    /// The crate of the library that defines a type. A private one goes by its prefix.
    pub fn library(&self, gtype: glib::Type) -> &'static str {
        match self.get(gtype) {
            Some(public) => public.library,
            None if gtype.name().starts_with("Adw") => "adw",
            None => "gtk",
        }
    }

    pub fn member(&self, owner: glib::Type, kind: &str, name: &str) -> Member {
        let members = self.get(owner).map(|public| &public.members);
        let member = members.and_then(|members| members.get(&format!("{kind} {name}")));
        member.cloned().unwrap_or_default()
    }
}

impl Public {
    fn read(node: Node, library: &'static str) -> Option<Self> {
        let type_name = node.attribute((GLIB, "type-name"))?;
        let gtype = ffi::register(node.attribute((GLIB, "get-type"))?);
        Some(Self {
            gtype: gtype.or_else(|| glib::Type::from_name(type_name))?,
            library,
            name: plain(node, "name")?.to_owned(),
            history: History::read(node),
            members: node.children().filter_map(Member::read).collect(),
        })
    }
}

impl Member {
    fn read(node: Node) -> Option<(String, Self)> {
        let name = node.attribute((C, "identifier")).or(plain(node, "name"))?;
        let parameters = node
            .descendants()
            .filter(|it| it.tag_name().name() == "parameter");
        let member = Self {
            history: History::read(node),
            nullable: parameters.map(|it| it.has_attribute("nullable")).collect(),
        };
        Some((format!("{} {name}", node.tag_name().name()), member))
    }
}

impl History {
    fn read(node: Node) -> Self {
        let version = |name| plain(node, name).unwrap_or_default().to_owned();
        Self {
            since: version("version"),
            deprecated: version("deprecated-version"),
        }
    }
}

/// An attribute without a namespace: `name`, and not `glib:name`.
fn plain<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    let found = node
        .attributes()
        .find(|it| it.name() == name && it.namespace().is_none());
    found.map(|attribute| attribute.value())
}
