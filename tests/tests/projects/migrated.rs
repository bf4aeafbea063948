//! What `cargo bind migrate` makes of every way to name the macros builds. Its own tests hold that
//! it turns one side of this crate into the other.

#[path = "../../../cargo-bind/tests/cli/migrate/sides.rs"]
mod sides;

use bind_tests::Scratch;

const CRATE: &str = include_str!("../../../cargo-bind/tests/cli/migrate/every-import.diff");

#[test]
fn it_builds_before_and_after_and_every_macro_is_ours() {
    let app = Scratch::new("migrated");
    let write = |diff: &str, side| {
        for (name, text) in sides::files(diff, side) {
            app.write(name, text);
        }
    };
    for side in ['-', '+'] {
        write(CRATE, side);
        app.succeeds(&["build"]);
    }

    // A mistake for each macro, in words that only ours have.
    let wrong = CRATE
        .replace("#[template(", "#[template(types(), ")
        .replace(
            "impl Row {}",
            "impl Row { #[template_callback] fn f(&mut self) {} }",
        );
    write(&wrong, '+');
    let errors = String::from_utf8(app.cargo(&["build"]).stderr).unwrap();
    for message in ["has no option `types`", "a callback takes `&self`"] {
        let count = CRATE.matches("struct Row").count();
        assert_eq!(errors.matches(message).count(), count, "{errors}");
    }
}
