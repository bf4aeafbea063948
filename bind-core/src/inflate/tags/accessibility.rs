//! One attribute of `<accessibility>`.

use std::cell::OnceCell;

use gtk::glib::translate::IntoGlib;

use crate::inflate::literal::Literal;
use crate::inflate::program::{Mistake, Slot};
use crate::inflate::raw::accessible::{self, Group};
use crate::inflate::reader::{Read, Reader, malformed, record};
use crate::inflate::run::Run;
use crate::inflate::types::{TypeName, cast, remember};

record! {
    struct Accessible {
        group: Group,
        which: Literal,
        value: Value,
    }
    cache {
        number: OnceCell<i32>,
    }
}

enum Value {
    Literal(TypeName, Literal),
    Widget(Slot),
}

impl Read for Value {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "value" => Self::Literal(reader.read(), reader.read()),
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
        let (which, program) = (&self.which, run.program);
        let &number = remember(&self.number, || {
            Ok(match self.group {
                Group::Property => which.get::<gtk::AccessibleProperty>(program)?.into_glib(),
                Group::Relation => which.get::<gtk::AccessibleRelation>(program)?.into_glib(),
                Group::State => which.get::<gtk::AccessibleState>(program)?.into_glib(),
            })
        })?;
        match &self.value {
            Value::Literal(type_, literal) => {
                let value = literal.to_value(type_.get()?, program)?;
                accessible::update(widget, self.group, number, &value);
            }
            Value::Widget(slot) => accessible::relate(widget, number, cast(run.object(*slot)?)?),
        }
        Ok(())
    }
}
