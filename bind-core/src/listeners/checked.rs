//! `on_checked_changed`.

use std::rc::Rc;

use gtk::{glib, prelude::*};

use super::change::Change;
use crate::handler::Link;

pub fn on_checked_changed(link: &Rc<Link>, toggle: &glib::Object) {
    let read = |toggle: &glib::Object| toggle.property::<bool>("active");
    Change::new(link, toggle, read, |active| Some(vec![active.to_value()]))
        .report_on(toggle, "notify::active");
}
