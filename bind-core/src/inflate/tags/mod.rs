//! The custom tags that need no GtkBuilder.

mod accessibility;
mod adwaita;
mod text_attributes;

use gtk::{glib, prelude::*};

use super::field::Field;
use super::literal::Literal;
use super::program::{Mistake, Slot};
use super::raw;
use super::reader::{Read, Reader, Word, malformed, record};
use super::run::Run;
use super::text::Text;
use super::types::cast;
use accessibility::Accessible;
use adwaita::{Responses, Setter};
use text_attributes::TextAttributes;

pub(super) enum Tag {
    Style(Vec<Word>),
    Layout(Vec<Field>),
    Accessible(Box<Accessible>),
    TextAttributes(TextAttributes),
    Items(Vec<Text>),
    Member(Slot),
    Marks(Vec<Mark>),
    Condition(Word),
    Setter(Box<Setter>),
    Responses(Responses),
}

impl Read for Tag {
    fn read(reader: &mut Reader) -> Self {
        match reader.keyword() {
            "style" => Self::Style(reader.read()),
            "layout" => Self::Layout(reader.read()),
            "accessible" => Self::Accessible(reader.read()),
            "attributes" => Self::TextAttributes(reader.read()),
            "items" => Self::Items(reader.read()),
            "member" => Self::Member(reader.read()),
            "marks" => Self::Marks(reader.read()),
            "condition" => Self::Condition(reader.read()),
            "setter" => Self::Setter(reader.read()),
            "responses" => Self::Responses(reader.read()),
            other => malformed(other),
        }
    }
}

impl Tag {
    pub fn apply(&'static self, owner: &glib::Object, run: &Run) -> Result<(), Mistake> {
        match self {
            Self::Style(classes) => {
                let widget = cast(owner)?;
                for class in classes {
                    raw::add_css_class(widget, class);
                }
            }
            Self::Layout(fields) => set_layout_properties(cast(owner)?, fields, run),
            Self::Accessible(attribute) => attribute.apply(cast(owner)?, run)?,
            Self::TextAttributes(attributes) => attributes.apply(owner, run.program)?,
            Self::Items(items) => {
                let list: &gtk::StringList = cast(owner)?;
                for item in items {
                    list.append(&item.get(run.program));
                }
            }
            Self::Member(widget) => {
                let widget: &gtk::Widget = cast(run.object(*widget)?)?;
                cast::<gtk::SizeGroup>(owner)?.add_widget(widget);
            }
            Self::Marks(marks) => marks
                .iter()
                .try_for_each(|mark| mark.add(cast(owner)?, run))?,
            Self::Condition(condition) => raw::adwaita::set_condition(owner, condition)?,
            Self::Setter(setter) => setter.add(owner, run)?,
            Self::Responses(responses) => responses.add(owner, run)?,
        }
        Ok(())
    }
}

fn set_layout_properties(widget: &gtk::Widget, fields: &'static [Field], run: &Run) {
    let Some(child) = raw::layout_child(widget) else {
        return;
    };
    for field in fields {
        let set = field.property(child.type_()).and_then(|property| {
            raw::set_property(&child, property, &*field.value(property, run)?);
            Ok(())
        });
        if let Err(mistake) = set {
            run.program.report(field.line, mistake);
        }
    }
}

record! {
    struct Mark {
        value: Literal,
position: Literal,
        markup: Text,
    }
}

impl Mark {
    fn add(&self, scale: &gtk::Scale, run: &Run) -> Result<(), Mistake> {
        let position = match self.position.get(run.program)? {
            gtk::PositionType::Left | gtk::PositionType::Top => gtk::PositionType::Top,
            _ => gtk::PositionType::Bottom,
        };
        scale.add_mark(
            self.value.get(run.program)?,
            position,
            Some(&self.markup.get(run.program)),
        );
        Ok(())
    }
}
