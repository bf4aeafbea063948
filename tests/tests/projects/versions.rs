//! What is too new depends on the installed GTK, so no snapshot can hold it.

use bind_layout::Version;
use bind_tests::Scratch;

const PROGRAM: &str = r##"
use bind_core::prelude::*;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkButton"/></interface>"#)]
struct Page;

#[handlers]
impl Page {
    #[on("notify::can-shrink")]
    fn shrunk(&self) {}
}

fn main() {}
"##;

#[test]
fn a_handler_is_refused_only_where_gtk_is_too_old_for_it() {
    let output = Scratch::new("versions")
        .write("src/main.rs", PROGRAM)
        .cargo(&["check"]);
    let errors = String::from_utf8_lossy(&output.stderr);
    let is_too_old = Version::installed("gtk4").unwrap() < Version::new(4, 12);
    assert_eq!(output.status.success(), !is_too_old, "{errors}");
    assert_eq!(
        errors.contains("`notify::can-shrink` needs GTK 4.12"),
        is_too_old,
        "{errors}"
    );
}
