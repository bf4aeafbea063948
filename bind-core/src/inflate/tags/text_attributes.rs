//! The Pango `<attributes>` of a label or entry.

use std::cell::OnceCell;

use gtk::pango::{self, AttrColor, AttrFloat, AttrInt, AttrSize};
use gtk::{gdk, glib, prelude::*};

use crate::inflate::literal::Literal;
use crate::inflate::program::{Mistake, Program};
use crate::inflate::reader::{Word, malformed, record};
use crate::inflate::types::remember;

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
        value: Literal,
        start: Option<Literal>,
        end: Option<Literal>,
    }
}

impl TextAttributes {
    pub fn apply(&self, widget: &glib::Object, program: &Program) -> Result<(), Mistake> {
        let list = remember(&self.list, || {
            let list = pango::AttrList::new();
            for attribute in &self.written {
                list.insert(attribute.build(program)?);
            }
            Ok(list)
        })?;
        // A copy, because the list of one widget can be changed in place.
        widget.set_property("attributes", list.copy());
        Ok(())
    }
}

impl Attribute {
    fn build(&self, program: &Program) -> Result<pango::Attribute, Mistake> {
        let value = &self.value;
        let text = || value.get::<String>(program);
        let mut attribute: pango::Attribute = match self.name.as_str() {
            "absolute-size" => AttrSize::new_size_absolute(value.get(program)?).into(),
            "background" => color(value.get(program)?, AttrColor::new_background),
            "family" => pango::AttrString::new_family(&text()?).into(),
            "font-desc" => {
                pango::AttrFontDesc::new(&pango::FontDescription::from_string(&text()?)).into()
            }
            "font-features" => pango::AttrFontFeatures::new(&text()?).into(),
            "foreground" => color(value.get(program)?, AttrColor::new_foreground),
            "foreground-alpha" => {
                AttrInt::new_foreground_alpha(value.get::<i32>(program)? as u16).into()
            }
            "insert-hyphens" => AttrInt::new_insert_hyphens(value.get(program)?).into(),
            "letter-spacing" => AttrInt::new_letter_spacing(value.get(program)?).into(),
            "scale" => AttrFloat::new_scale(value.get(program)?).into(),
            "size" => AttrSize::new(value.get(program)?).into(),
            "strikethrough" => AttrInt::new_strikethrough(value.get(program)?).into(),
            "style" => AttrInt::new_style(value.get(program)?).into(),
            "underline" => AttrInt::new_underline(value.get(program)?).into(),
            "variant" => AttrInt::new_variant(value.get(program)?).into(),
            "weight" => AttrInt::new_weight(value.get(program)?).into(),
            other => malformed(other),
        };
        attribute.set_start_index(self.start.as_ref().map_or(Ok(0), |it| it.get(program))?);
        attribute.set_end_index(
            self.end
                .as_ref()
                .map_or(Ok(u32::MAX), |it| it.get(program))?,
        );
        Ok(attribute)
    }
}

fn color(color: gdk::RGBA, new: fn(u16, u16, u16) -> AttrColor) -> pango::Attribute {
    let channel = |level: f32| (level * f32::from(u16::MAX)) as u16;
    new(
        channel(color.red()),
        channel(color.green()),
        channel(color.blue()),
    )
    .into()
}
