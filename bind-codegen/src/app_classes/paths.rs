//! How generated code can name the Rust type of one of the crate's classes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use crate::{
    compiler::current_file,
    source::{Package, facts::Declaration},
};

/// A type that `use crate::module::*` brings in, unless it is private.
pub struct TypePath {
    pub module: Vec<String>,
    pub name: String,
}

/// The modules from the crate's root down, each with whether the whole crate may name it.
type Module = Vec<(String, bool)>;

#[derive(Default)]
struct Tree {
    files: BTreeMap<PathBuf, Module>,
    wrappers: BTreeMap<String, Vec<(PathBuf, Module)>>,
}

impl TypePath {
    /// The type of the class with this `NAME`, as seen from the file at hand.
    pub fn of(package: &Package, class: &str) -> Option<Self> {
        // Only the compiler has a root, and it compiles one crate.
        static TREE: OnceLock<Tree> = OnceLock::new();
        let (root, index) = (package.root.as_ref()?, package.index());
        let tree = TREE.get_or_init(|| {
            let mut tree = Tree::default();
            tree.add_file(package, root, root.parent().unwrap_or(root), &Module::new());
            tree
        });
        let class = super::named(package, class)?;
        let file = match index.classes.get(&class.name).map(Vec::as_slice) {
            Some([only]) => &only.path,
            Some(_) => return None,
            None => &package.class_views().named.get(&class.name)?[0].0.file,
        };
        let (name, imp) = (&class.wrapper, tree.files.get(&**file)?);
        // The wrapper is in the same file, or in the module around that.
        let is_near = |(path, module): &&(PathBuf, Module)| {
            **path == **file || imp.split_last().is_some_and(|it| it.1 == module)
        };
        let (_, module) = super::subclass::only(tree.wrappers.get(name)?.iter().filter(is_near))?;
        let here = current_file()
            .and_then(|it| tree.files.get(&it))
            .map_or(&[][..], Vec::as_slice);
        let is_visible = |depth: &usize| module[*depth].1 || here.starts_with(&module[..*depth]);
        let visible = (0..module.len()).take_while(is_visible).count();
        // A module often exports the types of its private modules. Another kind of item would not compile.
        let may_be_exported = || match class.is_view {
            true => index.is_only_struct(name),
            false => !index.other_types.contains(name),
        };
        (visible == module.len() || may_be_exported()).then(|| Self {
            module: module[..visible].iter().map(|it| it.0.clone()).collect(),
            name: name.clone(),
        })
    }
}

impl Tree {
    /// `folder` has the files of its modules.
    fn add_file(&mut self, package: &Package, path: &Path, folder: &Path, module: &Module) {
        if let Some(file) = package.index().files.get(path) {
            self.files.insert(path.to_owned(), module.clone());
            self.add(package, &file.facts().declarations, (path, folder), module);
        }
    }

    fn add(
        &mut self,
        package: &Package,
        declarations: &[Declaration],
        (path, folder): (&Path, &Path),
        module: &Module,
    ) {
        for declaration in declarations {
            match declaration {
                Declaration::Wrapper(name) => {
                    self.wrappers
                        .entry(name.clone())
                        .or_default()
                        .push((path.to_owned(), module.clone()));
                }
                Declaration::Module {
                    name,
                    is_public,
                    inline,
                } => {
                    let inner = [&module[..], &[(name.clone(), *is_public)]].concat();
                    let folder = folder.join(name);
                    match inline {
                        Some(inline) => self.add(package, inline, (path, &folder), &inner),
                        None => {
                            for file in [folder.with_extension("rs"), folder.join("mod.rs")] {
                                self.add_file(package, &file, &folder, &inner);
                            }
                        }
                    }
                }
            }
        }
    }
}
