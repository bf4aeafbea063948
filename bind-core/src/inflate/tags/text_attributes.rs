//! The Pango `<attributes>` of a label or entry.

use std::cell::OnceCell;

use gtk::pango::{self, AttrColor, AttrFloat, AttrInt, AttrSize};
use gtk::{gdk, glib, prelude::*};

use crate::inflate::program::Mistake;
use crate::inflate::reader::{Word, malformed, record};
use crate::inflate::types::{parse, remember};

record! {
    struct TextAttributes {
        written: Vec<Attribute>,
    }
    cache {
        list: OnceCell<pango::AttrList>,
    }
}

record! {
    struct Attribute {
        name: Word,
        value: Word,
        start: Option<Word>,
        end: Option<Word>,
    }
}

impl TextAttributes {
    pub fn apply(&self, widget: &glib::Object) -> Result<(), Mistake> {
        let list = remember(&self.list, || {
            let list = pango::AttrList::new();
            for attribute in &self.written {
                list.insert(attribute.build()?);
            }
            Ok(list)
        })?;
        // A copy, because the list of one widget can be changed in place.
        widget.set_property("attributes", list.copy());
        Ok(())
    }
}

impl Attribute {
    fn build(&self) -> Result<pango::Attribute, Mistake> {
        let value = self.value.as_str();
        let mut attribute: pango::Attribute = match self.name.as_str() {
            "absolute-size" => AttrSize::new_size_absolute(parse(value)?).into(),
            "background" => color(value, AttrColor::new_background)?,
            "family" => pango::AttrString::new_family(value).into(),
            "font-desc" => {
                pango::AttrFontDesc::new(&pango::FontDescription::from_string(value)).into()
            }
            "font-features" => pango::AttrFontFeatures::new(value).into(),
            "foreground" => color(value, AttrColor::new_foreground)?,
            "foreground-alpha" => AttrInt::new_foreground_alpha(parse::<i32>(value)? as u16).into(),
            "insert-hyphens" => AttrInt::new_insert_hyphens(parse(value)?).into(),
            "letter-spacing" => AttrInt::new_letter_spacing(parse(value)?).into(),
            "scale" => AttrFloat::new_scale(parse(value)?).into(),
            "size" => AttrSize::new(parse(value)?).into(),
            "strikethrough" => AttrInt::new_strikethrough(parse(value)?).into(),
            "style" => AttrInt::new_style(parse(value)?).into(),
            "underline" => AttrInt::new_underline(underline(value)?).into(),
            "variant" => AttrInt::new_variant(parse(value)?).into(),
            "weight" => AttrInt::new_weight(parse(value)?).into(),
            other => malformed(other),
        };
        attribute.set_start_index(self.start.map_or(Ok(0), |start| parse(start))?);
        attribute.set_end_index(self.end.map_or(Ok(u32::MAX), |end| parse(end))?);
        Ok(attribute)
    }
}

fn color(text: &str, new: fn(u16, u16, u16) -> AttrColor) -> Result<pango::Attribute, Mistake> {
    let color: gdk::RGBA = parse(text)?;
    let channel = |level: f32| (level * f32::from(u16::MAX)) as u16;
    Ok(new(
        channel(color.red()),
        channel(color.green()),
        channel(color.blue()),
    )
    .into())
}

fn underline(text: &str) -> Result<pango::Underline, Mistake> {
    parse(text).or_else(|mistake| match parse(text) {
        Ok(true) => Ok(pango::Underline::Single),
        Ok(false) => Ok(pango::Underline::None),
        Err(_) => Err(mistake),
    })
}
