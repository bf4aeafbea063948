//! A workspace's modules and blocks, with what each imports and where it may name a macro.

use super::imports::{self, Kind, Statement};
use super::{MACROS, changes, workspace::Workspace};
use bind_codegen::tokens::{
    self,
    Token::{self, Mark, Text, Word},
};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{io, ops::Range};

#[derive(Default)]
pub struct Scopes {
    pub all: Vec<Scope>,
    pub files: Vec<File>,
    /// The name and the root of each package's library.
    pub libraries: HashMap<String, (String, usize)>,
    /// The module of each file that has been read for the current package.
    read: HashMap<PathBuf, usize>,
}

#[derive(Default)]
pub struct Scope {
    pub package: usize,
    pub parent: Option<usize>,
    pub is_block: bool,
    pub modules: Vec<(String, usize)>,
    pub imports: Vec<Import>,
    /// Each `extern crate` that renames: the new name, then the old one.
    pub crates: Vec<(String, String)>,
}

pub struct Import {
    pub path: Vec<String>,
    /// A glob has none.
    pub name: Option<String>,
    pub is_public: bool,
}

#[derive(Default)]
pub struct File {
    pub package: usize,
    pub path: PathBuf,
    pub text: String,
    /// The bytes of each token.
    pub places: Vec<Range<usize>>,
    pub statements: Vec<Statement>,
    pub mentions: Vec<Mention>,
    pub names_adw: bool,
}

/// A path outside a `use` that may be one of the macros.
pub struct Mention {
    pub scope: usize,
    pub tokens: Range<usize>,
    pub path: Vec<String>,
    /// Whether it stands where only a derive or an attribute can.
    pub is_attribute: bool,
}

/// What holds inside a pair of brackets.
#[derive(Clone)]
struct Level {
    scope: usize,
    lists_attributes: bool,
    /// Where a `mod` looks for its file, with and without a `#[path]`.
    beside: PathBuf,
    below: PathBuf,
}

impl Scopes {
    pub fn of(workspace: &Workspace) -> io::Result<Self> {
        let mut scopes = Self::default();
        for (index, package) in workspace.packages.iter().enumerate() {
            scopes.read.clear();
            for target in package.targets.iter().filter(|it| it.src_path.is_file()) {
                if target.kind == ["custom-build"] {
                    // It has other dependencies.
                    scopes.read.insert(target.src_path.canonicalize()?, 0);
                    continue;
                }
                let root = scopes.read_file(&target.src_path, index, None, true)?;
                if target.is_library() {
                    let library = (target.name.clone(), root);
                    scopes.libraries.insert(package.name.clone(), library);
                }
            }
            // No `mod` leads to a file that is included, or that a macro declares.
            let folder = package.manifest_path.with_file_name("src");
            for file in bind_codegen::rust_files(&folder, None) {
                scopes.read_file(&file, index, None, false)?;
            }
        }
        Ok(scopes)
    }

    fn add(&mut self, package: usize, parent: Option<usize>, is_block: bool) -> usize {
        self.all.push(Scope {
            package,
            parent,
            is_block,
            ..Scope::default()
        });
        self.all.len() - 1
    }

    fn read_file(
        &mut self,
        path: &Path,
        package: usize,
        parent: Option<usize>,
        owns_folder: bool,
    ) -> io::Result<usize> {
        let real = path.canonicalize()?;
        if let Some(scope) = self.read.get(&real) {
            return Ok(*scope);
        }
        let scope = self.add(package, parent, false);
        self.read.insert(real.clone(), scope);
        let text = changes::read(&real)?;
        let code = text.trim_start_matches('\u{feff}');
        let (tokens, places) = tokens::with_places(code);
        let mark = text.len() - code.len();
        let mut file = File {
            package,
            path: real,
            places: Vec::from_iter(places.iter().map(|it| it.start + mark..it.end + mark)),
            ..File::default()
        };
        let beside = path.with_file_name("");
        let top = Level {
            scope,
            lists_attributes: false,
            below: match owns_folder || path.ends_with("mod.rs") {
                true => beside.clone(),
                false => path.with_extension(""),
            },
            beside,
        };
        self.read_tokens(&tokens, &top, &mut file)?;
        self.files.push(File { text, ..file });
        Ok(scope)
    }

    fn read_tokens(&mut self, tokens: &[Token], top: &Level, file: &mut File) -> io::Result<()> {
        let (mut levels, mut at) = (Vec::<Level>::new(), 0);
        while at < tokens.len() {
            let (level, start) = (levels.last().unwrap_or(top), at);
            let scope = level.scope;
            at += 1;
            match tokens[start..] {
                [Word("use"), ..] => {
                    if let Some(statement) = Statement::read(tokens, start, scope) {
                        at = statement.tree.tokens.end;
                        self.import(statement, file);
                    }
                }
                [Word("crate"), Word(old), Word("as"), Word(new), ..] => {
                    self.all[scope].crates.push((new.into(), old.into()));
                }
                [Word("mod"), Word(name), Mark(b';'), ..] => {
                    self.read_module(name, &stated_paths(tokens, start), level)?;
                }
                [Word("mod"), Word(name), Mark(b'{'), ..] => {
                    let inner = self.add(file.package, Some(scope), false);
                    self.all[scope].modules.push((name.into(), inner));
                    let stated = stated_paths(tokens, start).pop();
                    let folder = stated.map_or(level.below.join(name), |it| level.beside.join(it));
                    levels.push(Level {
                        scope: inner,
                        lists_attributes: false,
                        beside: folder.clone(),
                        below: folder,
                    });
                    at += 2;
                }
                [Mark(bracket @ (b'(' | b'[' | b'{')), ..] => {
                    let mut inner = level.clone();
                    inner.lists_attributes = match tokens[..start] {
                        [.., Mark(b'#')] => bracket == b'[',
                        [.., Word("derive" | "cfg_attr")] => level.lists_attributes,
                        _ => false,
                    };
                    if bracket == b'{' {
                        inner.scope = self.add(file.package, Some(scope), true);
                    }
                    levels.push(inner);
                }
                [Mark(b')' | b']' | b'}'), ..] => drop(levels.pop()),
                _ => {
                    let (path, end) = imports::read_path(tokens, start);
                    at = at.max(end);
                    file.names_adw |= names_adw(&path);
                    let is_attribute = level.lists_attributes;
                    if (path.last()).is_some_and(|it| is_attribute || MACROS.contains(&&**it)) {
                        file.mentions.push(Mention {
                            scope,
                            tokens: start..end,
                            path,
                            is_attribute,
                        });
                    }
                }
            }
        }
        Ok(())
    }

    fn import(&mut self, statement: Statement, file: &mut File) {
        for leaf in statement.tree.leaves() {
            file.names_adw |= names_adw(&leaf.path);
            self.all[statement.scope].imports.push(Import {
                path: leaf.path.clone(),
                name: match &leaf.kind {
                    Kind::Name(name) => Some(name.clone()),
                    _ => None,
                },
                is_public: statement.is_public,
            });
        }
        file.statements.push(statement);
    }

    /// A missing file is no error: a build may generate it, as Meson does `config.rs`.
    fn read_module(&mut self, name: &str, stated: &[&str], level: &Level) -> io::Result<()> {
        let usual = [format!("{name}.rs"), format!("{name}/mod.rs")];
        let usual = usual.map(|it| (level.below.join(it), false));
        let stated = stated.iter().map(|it| (level.beside.join(it), true));
        for (path, owns_folder) in stated.chain(usual).filter(|it| it.0.is_file()) {
            let package = self.all[level.scope].package;
            let module = self.read_file(&path, package, Some(level.scope), owns_folder)?;
            self.all[level.scope].modules.push((name.into(), module));
        }
        Ok(())
    }
}

impl File {
    pub fn place_of(&self, token: usize) -> String {
        let line = self.text[..self.places[token].end].lines().count();
        format!("{}:{line}", changes::name_of(&self.path))
    }
}

/// Each `path = "…"` in the attributes of the module whose `mod` is at `keyword`.
fn stated_paths<'a>(tokens: &[Token<'a>], keyword: usize) -> Vec<&'a str> {
    let end = imports::visibility_before(tokens, keyword);
    let attributes = &tokens[imports::attributes_before(tokens, end)..end];
    let paths = attributes.windows(3).filter_map(|it| match it {
        [Word("path"), Mark(b'='), Text(path)] => Some(*path),
        _ => None,
    });
    paths.collect()
}

fn names_adw(path: &[String]) -> bool {
    path.len() > 1 && path.iter().any(|it| it == "adw" || it == "libadwaita")
}
