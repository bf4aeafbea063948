//! The views with the option `class`, which take their names from their layouts.

use std::{collections::BTreeMap, path::Path};

use bind_layout::{Layout, catalogue::Class};

use super::{
    Package,
    facts::{Holder, LayoutSource, Owner},
};

#[derive(Default)]
pub struct ClassViews {
    /// The struct and the parent of each class.
    pub named: BTreeMap<String, Vec<(Owner, Option<&'static Class>)>>,
    /// Whether the layout of one cannot be read.
    pub has_unseen: bool,
}

impl ClassViews {
    pub(super) fn of(package: &Package) -> Self {
        let mut views = Self::default();
        for (owner, holder) in package.index().holders.iter().filter(|it| it.1.is_class) {
            match layout(package, holder).as_ref().and_then(Layout::template) {
                Some(template) => {
                    let namesakes = views
                        .named
                        .entry(template.class_name.to_string())
                        .or_default();
                    namesakes.push((owner.clone(), template.class));
                }
                None => views.has_unseen = true,
            }
        }
        views
    }
}

fn layout(package: &Package, holder: &Holder) -> Option<Layout> {
    let cache = package.root.is_some().then_some(Path::new(env!("OUT_DIR")));
    if let LayoutSource::Inline(text) = &holder.layout {
        let unescaped = || syn::parse_str::<syn::LitStr>(&format!("\"{text}\"")).ok();
        // A bare quote shows that the string is a raw one.
        let is_raw = text.replace("\\\"", "").contains('"');
        let text = if is_raw {
            text.clone()
        } else {
            unescaped()?.value()
        };
        return Layout::from_text(&text, "inline", cache).ok();
    }
    let file = holder.layout_file(&package.folder)?;
    package.found_in(Some(&file));
    Layout::from_file(&file, "", cache).ok()
}
