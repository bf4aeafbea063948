//! Each kind of mistake is reported once, at the right text.

mod bindings;
mod children;
mod menus;
mod objects;
mod setter_rules;
mod tags;
mod texts;

use crate::{found, object};
use bind_layout::Options;

#[track_caller]
fn reports(objects: &str, expected: &str) {
    assert_eq!(found(objects, &Options::default()), [expected]);
}

#[track_caller]
fn accepts(objects: &str) {
    assert_eq!(found(objects, &Options::default()), [""; 0]);
}

fn child(class: &str) -> String {
    format!("<child>{}</child>", object(class, ""))
}
