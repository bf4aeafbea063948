//! Text of a layout, which may be translated.

use std::borrow::Cow;

use gtk::glib::{self, GStr};

use super::program::Program;
use super::reader::{Word, record};

record! {
    struct Text {
        pub source: Word,
        pub translatable: bool,
        context: Option<Word>,
    }
}

impl Text {
    /// The text in the language of this moment.
    pub fn get(&self, program: &Program) -> Cow<'static, GStr> {
        if !self.translatable {
            return Cow::Borrowed(self.source);
        }
        let domain = program.domain.map(GStr::as_str);
        Cow::Owned(match self.context {
            Some(context) => glib::dpgettext2(domain, context, self.source),
            None => glib::dgettext(domain, self.source),
        })
    }
}
