//! The Pango `<attributes>` of a label or entry.

use bind_table::{Literal, TextAttribute, TextAttributeKind as Kind};
use gtk::pango::{self, AttrColor, AttrFloat, AttrFontDesc, AttrInt, AttrSize, FontDescription};
use gtk::{gdk, glib::value::FromValue, prelude::*};

use super::{mistake::Mistake, pass::Pass};

pub(super) fn build(written: &TextAttribute, pass: &Pass) -> Result<pango::Attribute, Mistake> {
    let value = (&written.value, pass);
    let text = || get::<String>(value);
    let mut attribute: pango::Attribute = match written.kind {
        Kind::AbsoluteSize => AttrSize::new_size_absolute(get(value)?).into(),
        Kind::Background => color(get(value)?, AttrColor::new_background),
        Kind::Family => pango::AttrString::new_family(&text()?).into(),
        Kind::FontDesc => AttrFontDesc::new(&FontDescription::from_string(&text()?)).into(),
        Kind::FontFeatures => pango::AttrFontFeatures::new(&text()?).into(),
        Kind::Foreground => color(get(value)?, AttrColor::new_foreground),
        Kind::ForegroundAlpha => AttrInt::new_foreground_alpha(get::<i32>(value)? as u16).into(),
        Kind::InsertHyphens => AttrInt::new_insert_hyphens(get(value)?).into(),
        Kind::LetterSpacing => AttrInt::new_letter_spacing(get(value)?).into(),
        Kind::Scale => AttrFloat::new_scale(get(value)?).into(),
        Kind::Size => AttrSize::new(get(value)?).into(),
        Kind::Strikethrough => AttrInt::new_strikethrough(get(value)?).into(),
        Kind::Style => AttrInt::new_style(get(value)?).into(),
        Kind::Underline => AttrInt::new_underline(get(value)?).into(),
        Kind::Variant => AttrInt::new_variant(get(value)?).into(),
        Kind::Weight => AttrInt::new_weight(get(value)?).into(),
    };
    attribute.set_start_index(written.start);
    attribute.set_end_index(written.end);
    Ok(attribute)
}

fn get<T: StaticType + for<'a> FromValue<'a>>(
    (literal, pass): (&Literal, &Pass),
) -> Result<T, Mistake> {
    let value = pass.value(literal, T::static_type())?;
    value.get::<T>().map_err(|error| error.to_string())
}

fn color(color: gdk::RGBA, new: fn(u16, u16, u16) -> AttrColor) -> pango::Attribute {
    let levels = [color.red(), color.green(), color.blue()];
    let [red, green, blue] = levels.map(|level| (level * f32::from(u16::MAX)) as u16);
    new(red, green, blue).into()
}
