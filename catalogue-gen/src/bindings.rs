//! What the Rust bindings export, and how they type each `connect_*` closure.

use crate::{Result, gir::Gir, output};
use gtk::glib;
use quote::ToTokens;
use std::{collections::BTreeMap, fs, path::Path};
use syn::{GenericArgument, Item, PathArguments, Type, TypeParamBound, UseTree};

/// Each package, and the name that its paths begin with.
const CRATES: [(&str, &str); 9] = [
    ("glib", "glib"),
    ("gio", "gio"),
    ("graphene-rs", "graphene"),
    ("gdk-pixbuf", "gdk_pixbuf"),
    ("pango", "pango"),
    ("gdk4", "gdk"),
    ("gsk4", "gsk"),
    ("gtk4", "gtk"),
    ("libadwaita", "adw"),
];

/// Generated code comes last, to replace what hand-written code offers for older versions.
const FOLDERS: [&str; 4] = ["src", "src/gobject", "src/gobject/auto", "src/auto"];

#[derive(Default)]
pub struct Bindings {
    /// The version feature of each exported path, or an empty string.
    exports: BTreeMap<String, String>,
    /// By the owner's path and the function's name.
    closures: BTreeMap<(String, String), Closure>,
}

/// The types of a signal's closure, without the emitter.
#[derive(Clone)]
pub struct Closure {
    pub parameters: Vec<String>,
    pub returns: String,
}

impl Bindings {
    /// Reads the sources of the versions that this workspace resolves to.
    pub fn read() -> Result<Self> {
        let metadata = output(env!("CARGO"), &["metadata", "--format-version", "1"])?;
        let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
        let packages = metadata["packages"]
            .as_array()
            .ok_or("no packages in the metadata")?;
        let mut bindings = Self::default();
        for (package, library) in CRATES {
            let found = packages.iter().find(|it| it["name"] == package);
            let manifest = found.and_then(|it| it["manifest_path"].as_str());
            let manifest = Path::new(manifest.ok_or(format!("no package {package}"))?);
            let folders = FOLDERS.map(|folder| manifest.with_file_name(folder));
            for folder in folders.iter().filter(|folder| folder.is_dir()) {
                bindings.read_folder(folder, library)?;
            }
        }
        Ok(bindings)
    }

    /// The Rust path of a type, and the version feature that it needs.
    pub fn rust_type(&self, gtype: glib::Type, gir: &Gir) -> Option<(&str, &str)> {
        let public = gir.get(gtype)?;
        let path = format!("{}::{}", public.library, public.name);
        let (path, feature) = self.exports.get_key_value(&path)?;
        Some((path, feature))
    }

    pub fn closure(&self, owner: &str, signal: &str) -> Option<&Closure> {
        let function = format!("connect_{}", signal.replace('-', "_"));
        self.closures.get(&(owner.to_owned(), function))
    }

    fn read_folder(&mut self, folder: &Path, library: &str) -> Result<()> {
        let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = paths.collect::<Result<Vec<_>>>()?;
        paths.sort();
        for path in paths.iter().filter(|path| path.is_file()) {
            let text = fs::read_to_string(path)?;
            if path.ends_with("lib.rs") || path.ends_with("mod.rs") {
                self.read_exports(&syn::parse_file(&text)?, library);
            } else if text.contains("fn connect_") {
                self.read_closures(&syn::parse_file(&text)?, library);
            }
        }
        Ok(())
    }

    fn read_exports(&mut self, file: &syn::File, library: &str) {
        for item in &file.items {
            if let Item::Use(item) = item
                && matches!(item.vis, syn::Visibility::Public(_))
            {
                let conditions = item.attrs.iter().filter(|it| it.path().is_ident("cfg"));
                let conditions: String = conditions.map(|it| tokens(&it.meta)).collect();
                let feature = conditions.split('"').find(|part| part.starts_with('v'));
                for name in leaves(&item.tree) {
                    let feature = feature.unwrap_or_default().to_owned();
                    self.exports.insert(format!("{library}::{name}"), feature);
                }
            }
        }
    }

    fn read_closures(&mut self, file: &syn::File, library: &str) {
        let imports = imports(file);
        for (owner, function) in file.items.iter().flat_map(functions) {
            let owner = format!("{library}::{owner}");
            let scope = Scope {
                library,
                owner: &owner,
                imports: &imports,
            };
            if let Some(closure) = scope.closure(function) {
                self.closures
                    .insert((owner.clone(), function.ident.to_string()), closure);
            }
        }
    }
}

/// The functions of an inherent `impl` or an extension trait, each with the type that it extends.
fn functions(item: &Item) -> Vec<(String, &syn::Signature)> {
    match item {
        Item::Impl(block) => (block.items.iter())
            .filter_map(|item| match item {
                syn::ImplItem::Fn(function) => Some((tokens(&block.self_ty), &function.sig)),
                _ => None,
            })
            .collect(),
        Item::Trait(extension) => {
            let name = extension.ident.to_string();
            let owner = name.trim_end_matches("Manual").trim_end_matches("Ext");
            let bounds = tokens(&extension.supertraits);
            let extended = bounds
                .split_once("IsA<")
                .and_then(|(_, rest)| rest.split('>').next());
            let owner = extended
                .and_then(|path| path.rsplit("::").next())
                .unwrap_or(owner);
            (extension.items.iter())
                .filter_map(|item| match item {
                    syn::TraitItem::Fn(function) => Some((owner.to_owned(), &function.sig)),
                    _ => None,
                })
                .collect()
        }
        _ => Vec::new(),
    }
}

/// The crate of each name that a file imports from another crate.
fn imports(file: &syn::File) -> BTreeMap<String, String> {
    let mut imports = BTreeMap::new();
    for item in &file.items {
        if let Item::Use(syn::ItemUse {
            tree: UseTree::Path(path),
            ..
        }) = item
            && CRATES.iter().any(|(_, library)| path.ident == library)
        {
            let names = leaves(&path.tree).into_iter();
            imports.extend(names.map(|name| (name, path.ident.to_string())));
        }
    }
    imports
}

fn leaves(tree: &UseTree) -> Vec<String> {
    match tree {
        UseTree::Path(path) => leaves(&path.tree),
        UseTree::Name(name) => vec![name.ident.to_string()],
        UseTree::Rename(rename) => vec![rename.rename.to_string()],
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Glob(_) => Vec::new(),
    }
}

fn tokens(node: &impl ToTokens) -> String {
    node.to_token_stream().to_string().replace(' ', "")
}

/// What turns the names in one function's signature into full paths.
struct Scope<'a> {
    library: &'a str,
    owner: &'a str,
    imports: &'a BTreeMap<String, String>,
}

impl Scope<'_> {
    fn closure(&self, function: &syn::Signature) -> Option<Closure> {
        let inline = function
            .generics
            .type_params()
            .flat_map(|parameter| &parameter.bounds);
        let predicates = function
            .generics
            .where_clause
            .iter()
            .flat_map(|it| &it.predicates);
        let trailing = predicates.filter_map(|predicate| match predicate {
            syn::WherePredicate::Type(predicate) => Some(&predicate.bounds),
            _ => None,
        });
        let call = inline
            .chain(trailing.flatten())
            .find_map(|bound| match bound {
                TypeParamBound::Trait(bound) => match &bound.path.segments.last()?.arguments {
                    PathArguments::Parenthesized(call) => Some(call),
                    _ => None,
                },
                _ => None,
            })?;
        let inputs = call
            .inputs
            .iter()
            .skip(1)
            .map(|input| syn::parse2(input.to_token_stream()));
        Some(Closure {
            parameters: inputs
                .map(|it| Some(self.full(&it.ok()?)))
                .collect::<Option<_>>()?,
            returns: match &call.output {
                syn::ReturnType::Default => String::new(),
                syn::ReturnType::Type(_, returns) => self.full(returns),
            },
        })
    }

    fn full(&self, written: &Type) -> String {
        let path = match written {
            Type::Reference(it) if it.mutability.is_some() => {
                return format!("&mut {}", self.full(&it.elem));
            }
            Type::Reference(it) => return format!("&{}", self.full(&it.elem)),
            Type::Slice(it) => return format!("[{}]", self.full(&it.elem)),
            Type::Path(it) => &it.path,
            other => return tokens(other),
        };
        let segments: Vec<_> = path
            .segments
            .iter()
            .map(|it| it.ident.to_string())
            .collect();
        let name = match segments.join("::") {
            name if name == "Self" => self.owner.to_owned(),
            name if name == "ControlFlow" => "std::ops::ControlFlow".to_owned(),
            name if segments.len() > 1 => name.replace("crate", self.library),
            name if ["Option", "Result", "String", "Vec"].contains(&&*name) => name,
            name if name.starts_with(char::is_lowercase) => name,
            name => format!(
                "{}::{name}",
                self.imports.get(&name).map_or(self.library, |it| it)
            ),
        };
        let Some(PathArguments::AngleBracketed(list)) =
            path.segments.last().map(|it| &it.arguments)
        else {
            return name;
        };
        let arguments = list.args.iter().map(|argument| match argument {
            GenericArgument::Type(argument) => self.full(argument),
            other => tokens(other),
        });
        format!("{name}<{}>", arguments.collect::<Vec<_>>().join(", "))
    }
}
