//! The custom tags that need no GtkBuilder.

use bind_table::{Literal, Property, Tag, Value};
use gtk::{PositionType, glib, pango, prelude::*};

use super::mistake::Mistake;
use super::pass::Pass;
use super::program::Cache;
use super::raw::{accessible, adwaita};
use super::types::{cast, type_named, writable_property};
use super::values::{Supply, supply};
use super::{properties, text_attributes};

pub(super) fn apply(
    tag: &Tag,
    owner: &glib::Object,
    cache: &Cache,
    pass: &mut Pass,
) -> Result<(), Mistake> {
    match tag {
        Tag::Style(classes) => {
            let widget: &gtk::Widget = cast(owner)?;
            classes.iter().for_each(|it| widget.add_css_class(it));
        }
        Tag::Layout(given) => {
            if let Some(child) = layout_child(cast(owner)?)? {
                properties::set(&child, given, cache, pass);
            }
        }
        Tag::Accessible {
            group,
            number,
            type_name,
            value,
        } => {
            let value = pass.value(value, type_named(type_name)?)?;
            accessible::update(cast(owner)?, group, *number, &value);
        }
        Tag::Relation { number, widget } => {
            accessible::relate(cast(owner)?, *number, cast(pass.object(*widget)?)?)
        }
        Tag::TextAttributes(attributes) => {
            let list = pango::AttrList::new();
            for attribute in attributes {
                list.insert(text_attributes::build(attribute, pass)?);
            }
            owner.set_property("attributes", list);
        }
        Tag::Items(items) => {
            let list: &gtk::StringList = cast(owner)?;
            items.iter().for_each(|it| list.append(&pass.translate(it)));
        }
        Tag::Member(widget) => {
            let widget: &gtk::Widget = cast(pass.object(*widget)?)?;
            cast::<gtk::SizeGroup>(owner)?.add_widget(widget);
        }
        Tag::Mark {
            value,
            is_before,
            markup,
        } => {
            let position = if *is_before {
                PositionType::Top
            } else {
                PositionType::Bottom
            };
            cast::<gtk::Scale>(owner)?.add_mark(*value, position, Some(&pass.translate(markup)));
        }
        Tag::Condition(condition) => adwaita::set_condition(owner, condition)?,
        Tag::Setter { target, property } => {
            let target = pass.object(*target)?;
            let value = setter_value(target, property, pass)?;
            adwaita::add_setter(owner, target, &property.name, &value)?;
        }
        Tag::Response {
            prefix,
            id,
            label,
            appearance,
            enabled,
        } => {
            adwaita::add_response(
                prefix,
                owner,
                id,
                &pass.translate(label),
                *appearance,
                *enabled,
            )?;
        }
    }
    Ok(())
}

/// In a breakpoint's `<setter>`, no text means null.
fn setter_value(
    target: &glib::Object,
    property: &Property,
    pass: &Pass,
) -> Result<glib::Value, Mistake> {
    let spec = writable_property(target.type_(), &property.name)?;
    let type_ = spec.value_type();
    if let Value::Literal {
        value: Literal::Text(text),
        ..
    } = &property.value
        && text.source.is_empty()
        && (type_.is_a(glib::Type::OBJECT) || type_.is_a(glib::Type::BOXED))
    {
        return Ok(glib::Value::from_type(type_));
    }
    match supply(property, &spec, pass)? {
        Supply::Shared(value) | Supply::Own(value) => Ok(value),
        Supply::Later(object) => pass.object(object).map(ToValue::to_value),
    }
}

/// The object that holds the layout properties of `widget`, if its parent has a layout manager.
pub(super) fn layout_child(widget: &gtk::Widget) -> Result<Option<glib::Object>, Mistake> {
    // `parent()` would sink the bin of an `AdwDialog`, which floats until the dialog is presented.
    let parent: Option<gtk::Widget> = widget.property("parent");
    let Some(manager) = parent.and_then(|it| it.layout_manager()) else {
        return Ok(None);
    };
    let maker = |class: &glib::Class<gtk::LayoutManager>| {
        let functions = class.as_ref();
        let create = functions.create_layout_child.map(|it| it as usize);
        (functions.layout_child_type, create)
    };
    // gtk4-rs does not expect the null that such a manager gives.
    let plain = glib::Class::from_type(gtk::LayoutManager::static_type());
    if plain.is_some_and(|plain| maker(&plain) == maker(manager.class())) {
        return Err(format!("a {} has no layout properties", manager.type_()));
    }
    Ok(Some(manager.layout_child(widget).upcast()))
}
