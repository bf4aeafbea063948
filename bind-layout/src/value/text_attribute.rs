//! The `<attribute>`s of a label or an entry, each of which is one of Pango's.

use super::parse_bool;

/// The GType name of an attribute's value, and the text to read as that.
pub(crate) fn typed<'a>(name: &str, text: &'a str) -> Option<(&'static str, &'a str)> {
    let text = match (name, parse_bool(text)) {
        ("underline", Ok(true)) => "single",
        ("underline", Ok(false)) => "none",
        _ => text,
    };
    Some((type_of(name)?, text))
}

fn type_of(name: &str) -> Option<&'static str> {
    Some(match name {
        "family" | "font-desc" | "font-features" => "gchararray",
        "style" => "PangoStyle",
        "weight" => "PangoWeight",
        "variant" => "PangoVariant",
        "stretch" => "PangoStretch",
        "underline" => "PangoUnderline",
        "overline" => "PangoOverline",
        "gravity" => "PangoGravity",
        "gravity-hint" => "PangoGravityHint",
        "show" => "PangoShowFlags",
        "text-transform" => "PangoTextTransform",
        "baseline-shift" => "PangoBaselineShift",
        "font-scale" => "PangoFontScale",
        "strikethrough" | "fallback" | "allow-breaks" | "insert-hyphens" => "gboolean",
        "scale" | "line-height" => "gdouble",
        "size"
        | "absolute-size"
        | "absolute-line-height"
        | "letter-spacing"
        | "rise"
        | "foreground-alpha"
        | "background-alpha" => "gint",
        "foreground"
        | "background"
        | "underline-color"
        | "overline-color"
        | "strikethrough-color" => "GdkRGBA",
        _ => return None,
    })
}
