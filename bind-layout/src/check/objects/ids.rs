//! Ids: that each is given once, and that each one named exists.

use crate::check::Checker;
use crate::model::{Attachment, ObjectKind};
use crate::{Fault, Object, Text, Warning, suggest};
use std::collections::HashMap;

/// After this many mistakes no id is suggested, since each suggestion reads all of them.
const SUGGESTIONS: usize = 100;

impl<'a> Checker<'a> {
    pub(crate) fn ids(&mut self) {
        // GTK keeps the ids of objects apart, and lets those of menus replace anything.
        let (mut objects, mut all) = (HashMap::new(), HashMap::new());
        for object in self.layout.objects() {
            let Some(id) = &object.id else { continue };
            if id.trim_ascii() != id.as_str()
                && matches!(object.attachment, Attachment::Property(_))
            {
                let fault = Fault::error(
                    "reference",
                    format!("GTK cannot find `{id}` again, because its id contains white space"),
                );
                self.report(id.location, fault.help("remove it"));
            }
            let clash = (object.kind != ObjectKind::Menu)
                .then(|| objects.insert(id.as_str(), object))
                .flatten();
            let Some(first) = clash.or(all.insert(id.as_str(), object)) else {
                continue;
            };
            self.ambiguous.insert(id);
            let line = self.layout.line(first.location);
            let message = format!(
                "the id `{id}` is taken by the {} on line {line}",
                first.class_name
            );
            let fault = match clash {
                Some(_) => Fault::error("duplicate-id", message),
                None => Fault::warning(Warning::DuplicateId, message),
            };
            self.report(id.location, fault.help("rename one of them"));
        }
    }

    /// The one object with an id, or a report that there is none.
    pub(crate) fn object(&mut self, id: &Text) -> Option<&'a Object> {
        let found = self.layout.object(id);
        if found.is_none() && !self.options.exposed.contains(&id.value) {
            let fault = match id.as_str() {
                "" => Fault::error("reference", "expected the id of an object, found nothing"),
                _ => Fault::error("reference", format!("no object has the id `{id}`")),
            };
            self.report(id.location, fault.maybe_help(self.id_help(id)));
        }
        found.filter(|_| !self.ambiguous.contains(id.as_str()))
    }

    fn id_help(&self, id: &str) -> Option<String> {
        if self.layout.object(id.trim()).is_some() {
            return Some("remove the white space around it".to_owned());
        }
        if self.whole.object(id).is_some() {
            return Some("a list item factory sees only the ids of its own layout".to_owned());
        }
        (self.problems.0.len() < SUGGESTIONS)
            .then(|| suggest::nearest(id, self.layout.ids().map(|(id, _)| id)))?
    }
}
