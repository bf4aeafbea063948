//! The imports between modules run one way.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use bind_tests::{files_below, workspace};
use syn::visit::Visit;

/// The modules of `bind-core`, from the bottom. Each imports only from those before it.
const FLOORS: [&str; 16] = [
    "base",
    "state",
    "inflate",
    "view",
    "handler",
    "list",
    "listeners",
    "row",
    "bind",
    "template",
    "component",
    "saves",
    "live",
    "private",
    "testing",
    "macros",
];

type Module = Vec<String>;

/// Collects the paths that a module names, as from the root of its crate.
struct Imports<'a> {
    module: &'a [String],
    children: &'a BTreeSet<String>,
    paths: Vec<Module>,
}

impl Imports<'_> {
    fn add(&mut self, path: &[String]) {
        let ups = path.iter().take_while(|it| *it == "super").count();
        match path[0].as_str() {
            "crate" => self.paths.push(path[1..].to_vec()),
            "super" => self
                .paths
                .push([&self.module[..self.module.len() - ups], &path[ups..]].concat()),
            "self" if path.len() > 1 => self.paths.push([self.module, &path[1..]].concat()),
            child if path.len() > 1 && self.children.contains(child) => {
                self.paths.push([self.module, path].concat())
            }
            _ => {}
        }
    }

    fn add_tree(&mut self, prefix: &[String], tree: &syn::UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            syn::UseTree::Path(it) => self.add_tree(&with(&it.ident), &it.tree),
            syn::UseTree::Name(it) => self.add(&with(&it.ident)),
            syn::UseTree::Rename(it) => self.add(&with(&it.ident)),
            syn::UseTree::Glob(_) => self.add(prefix),
            syn::UseTree::Group(it) => it.items.iter().for_each(|it| self.add_tree(prefix, it)),
        }
    }
}

impl Visit<'_> for Imports<'_> {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_tree(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add(&Vec::from_iter(
            path.segments.iter().map(|it| it.ident.to_string()),
        ));
        syn::visit::visit_path(self, path);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// A module inside a file holds its tests, or only gathers names.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

/// For each module of a crate, the paths that it names.
fn imports(source: &Path) -> BTreeMap<Module, Vec<Module>> {
    let module_of = |file: &Path| {
        let path = file.strip_prefix(source).unwrap().with_extension("");
        let names = path.iter().map(|it| it.to_str().unwrap().to_owned());
        Vec::from_iter(names.filter(|it| it != "mod" && it != "lib"))
    };
    let files = files_below(source, ".rs");
    let modules = Vec::from_iter(files.iter().map(|file| module_of(file)));
    let read = |(file, module): (&_, &Module)| {
        let children = modules
            .iter()
            .filter_map(|it| it.strip_prefix(&module[..])?.first().cloned());
        let children = children.collect();
        let mut imports = Imports {
            module,
            children: &children,
            paths: Vec::new(),
        };
        imports.visit_file(&syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap());
        (module.clone(), imports.paths)
    };
    files.iter().zip(&modules).map(read).collect()
}

#[test]
fn no_module_of_bind_core_imports_from_one_above_it() {
    let floor = |name: &String| FLOORS.iter().position(|it| it == name);
    let mut upward = Vec::new();
    for (module, paths) in imports(&workspace().join("bind-core/src")) {
        let Some(name) = module.first() else { continue };
        let own = floor(name).unwrap_or_else(|| panic!("`{name}` has no floor"));
        // A name from the crate's root would hide where it comes from.
        let is_upward = |path: &&Module| floor(&path[0]).is_none_or(|it| it > own);
        let named = paths.iter().filter(is_upward);
        upward.extend(named.map(|path| format!("{} -> {}", module.join("::"), path.join("::"))));
    }
    assert_eq!(upward, [""; 0]);
}

#[test]
fn the_files_of_the_larger_folders_import_each_other_in_no_circle() {
    for (name, folder) in [
        ("bind-core", "inflate"),
        ("bind-layout", "plan"),
        ("bind-codegen", "check"),
    ] {
        let mut left = imports(&workspace().join(name).join("src"));
        left.retain(|module, _| module.first().is_some_and(|it| it == folder));
        assert!(left.len() > 5, "{name} has no folder `{folder}`");
        let modules = Vec::from_iter(left.keys().cloned());
        let home = |path: &Module| {
            modules
                .iter()
                .filter(|it| path.starts_with(it))
                .max_by_key(|it| it.len())
        };
        // What imports nothing that is left, or is imported by nothing that is, lies on no circle.
        loop {
            let edges = left.iter().flat_map(|(from, paths)| {
                paths
                    .iter()
                    .filter_map(home)
                    .map(move |to| (from.clone(), to))
            });
            let edges =
                Vec::from_iter(edges.filter(|(from, to)| from != *to && left.contains_key(*to)));
            let count = left.len();
            left.retain(|it, _| {
                edges.iter().any(|(from, _)| from == it) && edges.iter().any(|(_, to)| *to == it)
            });
            if left.len() == count {
                break;
            }
        }
        assert_eq!(
            Vec::from_iter(left.keys().map(|it| it.join("::"))),
            [""; 0],
            "in {name}"
        );
    }
}

/// rustc is silent about a file that no module names.
#[test]
fn every_source_file_is_compiled() {
    let mut orphans = Vec::new();
    for name in ["bind-core", "bind-layout", "bind-codegen", "cargo-bind"] {
        for file in files_below(&workspace().join(name).join("src"), ".rs") {
            let stem = file.file_stem().unwrap().to_str().unwrap();
            let read = |name| fs::read_to_string(file.with_file_name(name)).unwrap_or_default();
            let parent = ["mod.rs", "lib.rs", "main.rs"].map(read).concat();
            let is_included = || {
                let folder = files_below(file.parent().unwrap(), ".rs").into_iter();
                let mut texts = folder.map(|it| fs::read_to_string(it).unwrap());
                texts.any(|it| it.contains(&format!("include!(\"{stem}.rs\")")))
            };
            let is_root = ["mod", "lib", "main"].contains(&stem);
            if !is_root && !parent.contains(&format!("mod {stem};")) && !is_included() {
                orphans.push(file);
            }
        }
    }
    assert!(orphans.is_empty(), "{orphans:?}");
}
