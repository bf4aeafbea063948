//! The README's program, which has no tests in its own file.

include!("../src/bin/hello.rs");

use bind_core::testing::{click, press_key, show, take_logs, type_text};

#[bind_core::test]
fn the_greeting_follows_the_name() {
    let hello = Hello::inflate();
    show(hello.root());

    press_key(&hello.name, "<Control>a");
    type_text(&hello.name, "you");
    assert_eq!(hello.greeting.label(), "Hello, you!");

    click(&hello.reset);
    assert_eq!(hello.greeting.label(), "Hello, world!");
    assert_eq!(take_logs(), []);
}
