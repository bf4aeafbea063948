//! The text form of `GVariant`: whether a text is valid, and which type it has.

mod shape;
mod syntax;

use crate::Fault;
use shape::Shape;

/// The type of the value in `text`, as `g_variant_parse` finds it, given the type if that is fixed.
///
/// # Errors
/// If GLib refuses the text.
pub fn type_of(text: &str, fixed: Option<&str>) -> Result<String, Fault> {
    let infer = || {
        let shape = syntax::parse(text)?;
        let expected = fixed.and_then(Shape::of_type).unwrap_or(Shape::Any);
        let shape = shape.unify(expected).ok_or("its type is another")?;
        shape.resolve()
    };
    infer().map_err(|reason: &str| {
        let kind = fixed
            .map(|fixed| format!(" of type `{fixed}`"))
            .unwrap_or_default();
        let is_word =
            text.trim().starts_with(char::is_alphabetic) && fixed.is_none_or(|it| it == "s");
        Fault::error(
            "value",
            format!("`{}` is not a GVariant{kind}: {reason}", text.trim()),
        )
        .maybe_help(is_word.then(|| format!("a text needs quotes: `'{}'`", text.trim())))
        .help("write a value like `2`, `true`, `'text'` or `(1, 'a')`")
    })
}

/// Whether `text` is one variant type, such as `a{sv}`.
pub fn is_type(text: &str) -> bool {
    Shape::of_type(text).is_some()
}

/// The plain Rust type of a variant type, such as `u32` for `u`, if it has one.
pub fn rust_type(variant_type: &str) -> Option<&'static str> {
    Some(match variant_type {
        "b" => "bool",
        "y" => "u8",
        "n" => "i16",
        "q" => "u16",
        "i" => "i32",
        "u" => "u32",
        "x" => "i64",
        "t" => "u64",
        "d" => "f64",
        "s" => "String",
        _ => return None,
    })
}
