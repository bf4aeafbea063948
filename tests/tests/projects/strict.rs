//! Generated code stays out of the way of a user's lints and names.

use bind_tests::Scratch;

#[test]
fn every_attribute_passes_the_strictest_lints_under_another_name_for_gtk() {
    let app = Scratch::with_gtk_as("strict", "toolkit");
    app.write("src/main.rs", include_str!("programs/strict.rs"));
    app.write("window.ui", include_str!("programs/strict.ui"));
    app.write(
        "app.gschema.xml",
        include_str!("../ui/files/app.gschema.xml"),
    );
    app.write("style.css", "label { color: red; }");
    app.succeeds(&["clippy", "--", "--deny", "warnings"]);
}
