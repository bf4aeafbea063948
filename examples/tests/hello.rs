//! The README's program, which has no tests in its own file.

include!("../src/bin/hello.rs");

use bind_core::testing::{click, find, show, take_logs, type_text};

#[bind_core::test]
fn the_button_greets_by_name() {
    let hello = Hello::inflate();
    show(hello.root());

    type_text(&hello.name, "world");
    click(&find::<gtk::Button>(hello.root(), "greet"));

    assert_eq!(hello.greeting.label(), "Hello, world!");
    assert_eq!(take_logs(), []);
}
