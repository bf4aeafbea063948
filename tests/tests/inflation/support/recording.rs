//! A scope that has every callback, and notes how each is asked for and when it is called.

use std::cell::RefCell;

use gtk::{glib, prelude::*, subclass::prelude::*};

use super::raw;

thread_local! {
    pub static CLOSURES: RefCell<Vec<String>> = RefCell::default();
    pub static CALLS: RefCell<Vec<String>> = RefCell::default();
}

pub fn scope() -> gtk::BuilderScope {
    glib::Object::new::<Scope>().upcast()
}

glib::wrapper! {
    pub struct Scope(ObjectSubclass<Recording>) @extends gtk::BuilderCScope, @implements gtk::BuilderScope;
}

#[derive(Default)]
pub struct Recording;

#[glib::object_subclass]
impl ObjectSubclass for Recording {
    const NAME: &'static str = "RecordingScope";
    type Type = Scope;
    type ParentType = gtk::BuilderCScope;
    type Interfaces = (gtk::BuilderScope,);
}

impl ObjectImpl for Recording {}
impl BuilderCScopeImpl for Recording {}

impl BuilderScopeImpl for Recording {
    fn create_closure(
        &self,
        builder: &gtk::Builder,
        name: &str,
        flags: gtk::BuilderClosureFlags,
        object: Option<&glib::Object>,
    ) -> Result<glib::Closure, glib::Error> {
        let (object, current) = (
            object.map(ObjectExt::type_),
            builder.current_object().map(|it| it.type_()),
        );
        let request = format!("{name} {flags:?} {object:?} {current:?}");
        CLOSURES.with_borrow_mut(|all| all.push(request.clone()));
        Ok(raw::inert_closure(move || {
            CALLS.with_borrow_mut(|all| all.push(request.clone()))
        }))
    }
}
