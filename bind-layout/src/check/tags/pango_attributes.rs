//! The `<attributes>` of a label or an entry.

use crate::check::Checker;
use crate::markup::Element;
use crate::value;

impl Checker<'_> {
    pub(super) fn pango_attribute(&mut self, element: &Element) {
        let name = element
            .attribute("name")
            .and_then(|name| self.member_of("PangoAttrType", name));
        let Some((name, text)) = name.zip(element.attribute("value")) else {
            return;
        };
        let type_name = match name {
            "underline" if value::parse_bool(text).is_ok() => return,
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
            _ => return,
        };
        self.value_of(type_name, text);
    }
}
