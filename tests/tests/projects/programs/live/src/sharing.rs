//! Two structs on one file.

use bind_core::prelude::*;

use crate::{edited, reloads, save};

const FILE: &str = "ui/shared.ui";

#[bind_all("ui/shared.ui")]
struct Closed;

#[bind_all("ui/shared.ui")]
struct Open;

pub fn all() {
    drop(Closed::inflate());
    let open = Open::inflate();
    let labels = || [Closed::inflate().text.label(), open.text.label()];
    reloads(FILE, "old", "both");
    assert_eq!(labels(), ["both"; 2]);

    // Only a struct with an instance has a reason to refuse this.
    let at_construction = r#"neither</property><property name="css-name">tag"#;
    let said = save(FILE, &edited(FILE, "both", at_construction));
    assert!(said.contains("needs a rebuild"), "{said}");
    assert_eq!(labels(), ["both"; 2]);
}
