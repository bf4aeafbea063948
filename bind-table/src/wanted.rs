//! What a target of a binding takes, in the words of a message. Both the macros and constants say it.

pub const BOOL: &str = "a `bool`";
pub const NUMBER: &str = "a number";
pub const TEXT: &str = "a `String` or a `&str`";
pub const TEXT_OR_MARKUP: &str = "a `String`, a `&str` or a `Markup`";
pub const NAME: &str = "a `String` or an enum with `#[derive(Choice)]`";
pub const POSITION: &str = "a position or an enum with `#[derive(Choice)]`";
