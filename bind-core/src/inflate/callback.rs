//! The callbacks that a layout names, and its `<signal>`s.

use std::cell::OnceCell;

use gtk::glib::{self, subclass::SignalId};
use gtk::prelude::*;

use super::program::{Mistake, Slot};
use super::raw;
use super::reader::{Word, record};
use super::run::Run;
use super::types::remember;

record! {
    struct Callback {
        name: Word,
        swapped: bool,
        object: Option<Slot>,
    }
}

impl Callback {
    pub fn closure(&self, run: &Run) -> Result<glib::Closure, Mistake> {
        let object = self.object.map(|slot| run.object(slot)).transpose()?;
        raw::create_closure(run.builder(), self.name, self.swapped, object)
            .map_err(|error| error.to_string())
    }
}

record! {
    struct Signal {
        name: Word,
        after: bool,
        callback: Callback,
    }
    cache {
        found: OnceCell<(SignalId, Option<glib::Quark>)>,
    }
}

impl Signal {
    pub fn connect(&self, emitter: &glib::Object, run: &Run) -> Result<(), Mistake> {
        let &(id, detail) = remember(&self.found, || {
            let (name, class) = (self.name, emitter.type_());
            SignalId::parse_name(name, class, true)
                .ok_or_else(|| format!("{class} has no signal `{name}`"))
        })?;
        let closure = self.callback.closure(run)?;
        if self.name == "destroy" && run.template.is_some_and(|it| it == emitter) {
            run.on_destroy.borrow_mut().push(closure.clone());
        }
        raw::connect(emitter, id, detail, &closure, self.after);
        Ok(())
    }
}
