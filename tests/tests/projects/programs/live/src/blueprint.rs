//! A layout in Blueprint.

use bind_core::prelude::*;

use crate::{refuses, reloads};

#[bind_all("ui/sign.blp")]
struct Sign;

pub fn all() {
    let (sign, file) = (Sign::inflate(), "ui/sign.blp");
    reloads(file, "Open", "Closed");
    assert_eq!(sign.text.label(), "Closed");
    refuses(
        file,
        "label:",
        "lable:",
        &["--> ui/sign.blp:5:5", "has a mistake"],
    );
    refuses(
        file,
        "Label text",
        "Label",
        &["the code names `text`, which is gone"],
    );
    refuses(
        file,
        "Label text {\n    label",
        "Button text {\n    label",
        &["`text` (ui/sign.blp:4) is now of the class GtkButton"],
    );
    assert_eq!(Sign::inflate().text.label(), "Closed");
}
