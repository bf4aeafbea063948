//! Whether a property keeps the value that its object has in the layout.

use crate::model::ObjectKind;
use crate::{Layout, Object, Options};
use std::{cell::OnceCell, collections::HashSet};

const BIDIRECTIONAL: u32 = 1;

/// What code sets a property with, given its name.
const SET_BY_NAME: [&str; 8] = [
    "bind",
    "bind_property",
    "bind_setting",
    "bind_state",
    "bind_to",
    "property",
    "set_properties",
    "set_property",
];

pub(super) struct Reach<'a> {
    pub layout: &'a Layout,
    pub options: &'a Options,
    /// Whether code that is out of sight may do anything.
    pub trusts_unseen_code: bool,
    /// The id and the property that a breakpoint or a two-way binding writes.
    written: OnceCell<HashSet<(&'a str, String)>>,
}

impl<'a> Reach<'a> {
    pub fn new(layout: &'a Layout, options: &'a Options) -> Self {
        Self {
            layout,
            options,
            trusts_unseen_code: true,
            written: OnceCell::new(),
        }
    }

    /// Whether the layout gives the property a value, or something else may.
    pub fn may_have(&self, object: &Object, properties: &[&str]) -> bool {
        let is_given = |name: &&str| {
            let property = object.property(name);
            property.is_some_and(|it| it.text().is_none_or(|text| !text.is_empty()))
        };
        properties.iter().any(is_given) || properties.iter().any(|it| self.may_change(object, it))
    }

    /// Whether a binding, a breakpoint, another layout or the code may set the property.
    pub fn may_change(&self, object: &Object, property: &str) -> bool {
        let is_written = |id: &str| self.written().contains(&(id, property.to_owned()));
        object.is_bound(property)
            || object.id.as_deref().is_some_and(is_written)
            || self.code_may_use(object, &[&format!("set_{property}")])
            || SET_BY_NAME
                .iter()
                .any(|it| self.code_has(object, &[property, it]))
            || self.users_may_set(object, property)
    }

    /// Whether code that can reach the object mentions one of `words`.
    pub fn code_may_use(&self, object: &Object, words: &[&str]) -> bool {
        words.iter().any(|word| self.code_has(object, &[word]))
    }

    /// Whether a file whose code can reach the object has all of `words`.
    fn code_has(&self, object: &Object, words: &[&str]) -> bool {
        let has = |words: &[&str]| {
            let code = self.options.code.as_ref();
            code.map_or(self.trusts_unseen_code, |code| code.has_together(words))
        };
        // A root is passed around, and a class of the application's runs code of its own.
        if object.parent.is_none() || !object.has_exact_class() {
            return has(words);
        }
        let id = object.id.as_deref();
        id.is_some_and(|id| has(&[&[id], words].concat()))
    }

    /// The layouts that use a template's class give it properties too.
    fn users_may_set(&self, object: &Object, property: &str) -> bool {
        let (class, options) = (object.class_name.as_str(), self.options);
        let inline = format!("<object class=\"{class}\"");
        object.kind == ObjectKind::Template
            && (options.project.as_ref()).is_none_or(|project| {
                !project.is_whole()
                    || project.has_other_layout_with(self.layout.file(), &[class, property])
                    || (options.code.as_ref()).is_some_and(|it| it.has_in_a_string(&inline))
            })
    }

    fn written(&self) -> &HashSet<(&'a str, String)> {
        self.written.get_or_init(|| {
            let objects = || self.layout.objects().iter();
            let setters = objects()
                .flat_map(Object::custom)
                .filter_map(|it| it.attribute("object").zip(it.attribute("property")));
            let sources = objects()
                .flat_map(Object::properties)
                .filter_map(|it| it.binding.as_deref())
                .filter(|it| it.flags & BIDIRECTIONAL != 0)
                .map(|it| (&it.source, &it.property));
            let both = setters.chain(sources);
            both.map(|(id, name)| (id.as_str(), name.replace('_', "-")))
                .collect()
        })
    }
}
