//! One attribute of `<accessibility>`.

use std::cell::OnceCell;

use gtk::glib::{self, translate::IntoGlib};

use crate::inflate::program::{Mistake, Slot};
use crate::inflate::raw::accessible::{self, Group};
use crate::inflate::reader::{Read, Reader, Word, malformed, record};
use crate::inflate::run::Run;
use crate::inflate::text::Text;
use crate::inflate::types::{TypeName, cast, parse, parse_value, remember};

record! {
    struct Accessible {
        group: Group,
        name: Word,
        value: Value,
    }
    cache {
        number: OnceCell<i32>,
    }
}

enum Value {
    Text(TypeName, Text),
    Widget(Slot),
}

impl Read for Value {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "text" => Self::Text(reader.read(), reader.read()),
            "object" => Self::Widget(reader.read()),
            other => malformed(other),
        }
    }
}

impl Read for Group {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "property" => Self::Property,
            "relation" => Self::Relation,
            "state" => Self::State,
            other => malformed(other),
        }
    }
}

impl Accessible {
    pub fn apply(&self, widget: &gtk::Widget, run: &Run) -> Result<(), Mistake> {
        let &number = remember(&self.number, || {
            Ok(match self.group {
                Group::Property => parse::<gtk::AccessibleProperty>(self.name)?.into_glib(),
                Group::Relation => parse::<gtk::AccessibleRelation>(self.name)?.into_glib(),
                Group::State => parse::<gtk::AccessibleState>(self.name)?.into_glib(),
            })
        })?;
        match &self.value {
            Value::Text(type_, text) => {
                let value: glib::Value = parse_value(type_.get()?, &text.get(run.program))?;
                accessible::update(widget, self.group, number, &value);
            }
            Value::Widget(slot) => accessible::relate(widget, number, cast(run.object(*slot)?)?),
        }
        Ok(())
    }
}
