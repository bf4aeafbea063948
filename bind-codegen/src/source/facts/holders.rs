//! The structs that hold a layout: views, and subclasses with a template.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::impls::Owner;
use crate::source::tokens::{
    Token::{self, Mark, Text, Word},
    Tokens, inside, outermost, until, words,
};

#[derive(Clone)]
pub struct Holder {
    pub name: String,
    pub file: Arc<Path>,
    pub layout: LayoutSource,
    pub is_subclass: bool,
    /// Whether it is a view with the option `class`.
    pub is_class: bool,
    /// Whether each id is a field too.
    pub binds_all: bool,
    pub root: Option<String>,
    pub schema: Option<String>,
    pub allow: Vec<String>,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub enum LayoutSource {
    /// Relative to Cargo.toml.
    File(String),
    /// Relative to the Rust file.
    Beside(String),
    Resource(String),
    Inline(String),
}

#[derive(Clone, Default)]
pub struct Field {
    pub name: String,
    pub attributes: Vec<String>,
    /// The id of the object that it is bound to.
    pub id: Option<String>,
    /// The words of its type.
    pub ty: Vec<String>,
}

impl Holder {
    pub fn owner(&self) -> Owner {
        Owner {
            name: self.name.clone(),
            file: self.file.clone(),
        }
    }

    /// The canonical path of its layout, in the package in `folder`.
    pub fn layout_file(&self, folder: &Path) -> Option<PathBuf> {
        let file = match &self.layout {
            LayoutSource::File(path) => folder.join(path),
            LayoutSource::Beside(path) => self.file.with_file_name(path),
            LayoutSource::Resource(path) => bind_layout::resources::find(folder, path).ok()?.layout,
            LayoutSource::Inline(_) => return None,
        };
        file.canonicalize().ok()
    }
}

impl LayoutSource {
    /// Whether the two may be one layout, judging by their names.
    pub fn may_be(&self, other: &Self) -> bool {
        self.stem() == other.stem()
    }

    fn stem(&self) -> Option<&std::ffi::OsStr> {
        match self {
            Self::File(path) | Self::Beside(path) | Self::Resource(path) => {
                Path::new(path).file_stem()
            }
            Self::Inline(text) => Some(text.as_ref()),
        }
    }
}

impl Field {
    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|it| it == attribute)
    }
}

pub fn all(tokens: &Tokens, file: &Arc<Path>) -> Vec<Holder> {
    let mut holders = Vec::new();
    for attribute in ["bind_all", "layout", "template"] {
        for (at, options) in tokens.calls(attribute) {
            if let [Mark(b']'), rest @ ..] =
                tokens.all.get(at + options.len() + 3..).unwrap_or_default()
                && matches!(tokens.all[..at].last(), Some(Mark(b'[' | b':')))
            {
                holders.extend(holder(attribute, options, rest, file));
            }
        }
    }
    holders
}

fn holder(attribute: &str, options: &[Token], item: &[Token], file: &Arc<Path>) -> Option<Holder> {
    let mut head = outermost(item).take_while(|it| !matches!(it[0], Mark(b'{' | b';')));
    let [_, Word(name), rest @ ..] = head.find(|it| it[0] == Word("struct"))? else {
        return None;
    };
    let option = |key| outermost(options).find(|it| it[0] == Word(key));
    let value = |key| match option(key)? {
        [_, Mark(b'='), Text(value) | Word(value), ..] => Some((*value).to_owned()),
        _ => None,
    };
    let layout = match (options, value("file")) {
        ([Text(path), ..], _) => LayoutSource::File((*path).to_owned()),
        (_, Some(path)) if path.ends_with(".blp") => LayoutSource::File(path),
        (_, Some(path)) => LayoutSource::Beside(path),
        _ => (value("resource").map(LayoutSource::Resource)).or(value("inline")
            .or(value("string"))
            .map(LayoutSource::Inline))?,
    };
    let allowed = option("allow").map_or(&[][..], |it| inside(&it[1..]));
    let body = &rest[until(rest, b"{;").len()..];
    Some(Holder {
        name: (*name).to_owned(),
        file: file.clone(),
        layout,
        is_subclass: attribute == "template",
        is_class: option("class").is_some_and(|it| matches!(it, [_] | [_, Mark(b','), ..])),
        binds_all: attribute == "bind_all",
        root: value("root"),
        schema: value("schema"),
        allow: names(allowed).map(|it| it.replace('_', "-")).collect(),
        fields: match body {
            [Mark(b'{'), ..] => fields(inside(body)),
            _ => Vec::new(),
        },
    })
}

fn fields(body: &[Token]) -> Vec<Field> {
    let (mut fields, mut next) = (Vec::<Field>::new(), Field::default());
    for rest in outermost(body) {
        match rest {
            [Mark(b'#'), attribute @ ..] => {
                let attribute = inside(attribute);
                let name = words(attribute).next().unwrap_or_default();
                if ["bind_view", "template_child"].contains(&name) {
                    let given = match &attribute[1..] {
                        [Mark(b'('), Word(id) | Text(id), Mark(b')')] if name == "bind_view" => {
                            Some(id)
                        }
                        all => all.windows(3).find_map(|it| match it {
                            [Word("id"), Mark(b'='), Text(id)] => Some(id),
                            _ => None,
                        }),
                    };
                    next.id = Some(given.copied().unwrap_or_default().to_owned());
                }
                next.attributes.push(name.to_owned());
            }
            [Word(name), Mark(b':'), after, ..] if *after != Mark(b':') => {
                next.name = (*name).to_owned();
                if next.id.as_deref() == Some("") {
                    next.id = Some(next.name.clone());
                }
                fields.push(std::mem::take(&mut next));
            }
            [Word(word), ..] if *word != "pub" => {
                if let Some(field) = fields.last_mut() {
                    field.ty.push((*word).to_owned());
                }
            }
            _ => {}
        }
    }
    fields
}

/// The words and the strings.
pub fn names<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter_map(|token| match token {
        Word(name) | Text(name) => Some(*name),
        Mark(_) => None,
    })
}
