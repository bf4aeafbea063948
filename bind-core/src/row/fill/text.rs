//! `#[column]`: cells that are labels, with the text that a method gives.

use std::{
    any::{Any, type_name},
    cell::Cell,
    fmt::Display,
    rc::Rc,
};

use gtk::{glib, pango, prelude::*};

use crate::{
    base::LOG_DOMAIN,
    handler::Call,
    list,
    row::{Maker, content::Content},
    state::{Effect, Markup, Phase},
};

pub enum Text {
    Plain(String),
    Markup(Markup),
}

/// Tells markup and `Option` from other text: an inherent function comes before the trait's.
pub struct TextProbe<T>(pub T);

impl TextProbe<Markup> {
    pub fn into_text(self) -> Text {
        Text::Markup(self.0)
    }
}

impl TextProbe<Option<Markup>> {
    pub fn into_text(self) -> Text {
        Text::Markup(self.0.unwrap_or_default())
    }
}

pub trait OptionalText {
    fn into_text(self) -> Text;
}

impl<T: Display> OptionalText for TextProbe<Option<T>> {
    fn into_text(self) -> Text {
        Text::Plain(self.0.map(|it| it.to_string()).unwrap_or_default())
    }
}

#[diagnostic::on_unimplemented(
    message = "a `#[column]` method returns text, and `{Self}` is none",
    note = "return a `String`, `Markup` or any type with `Display`; for widgets, write `#[bind_rows(view, column = Row)]`"
)]
pub trait CellText {
    fn text(&self) -> String;
}

#[diagnostic::do_not_recommend]
impl<T: Display> CellText for T {
    fn text(&self) -> String {
        self.to_string()
    }
}

pub trait AnyText<T> {
    fn into_text(self) -> Text
    where
        T: CellText;
}

impl<T> AnyText<T> for &TextProbe<T> {
    fn into_text(self) -> Text
    where
        T: CellText,
    {
        Text::Plain(self.0.text())
    }
}

/// `None` once the view has ended.
type TextOf = Rc<dyn Fn(&glib::Object) -> Option<Text>>;

pub fn text_cells<T: 'static>(
    call: &Call<'_>,
    is_numeric: bool,
    text: impl Fn(&Call<'_>, &T) -> Text + 'static,
) -> Maker {
    let (name, view, owner) = (call.name(), Rc::downgrade(call.instance()), call.owner());
    let has_complained = Cell::new(false);
    let text_of = move |object: &glib::Object| {
        let view = view.upgrade().filter(|view| view.is_bound())?;
        let item = list::value_in(object);
        // The build cannot see the list where another struct fills the view.
        if item.is_none() && !has_complained.replace(true) {
            let item = type_name::<T>();
            glib::g_critical!(
                LOG_DOMAIN,
                "{name} takes {item}, but its view has other items"
            );
        }
        Some(text(
            &Call::without_event(name, &view, owner, None),
            &*item?,
        ))
    };
    labels(name, is_numeric, Rc::new(text_of))
}

fn labels(name: &'static str, is_numeric: bool, text_of: TextOf) -> Maker {
    Maker(Rc::new(move || {
        let label = gtk::Label::new(None);
        label.set_xalign(f32::from(is_numeric));
        match is_numeric {
            true => label.add_css_class("numeric"),
            false => label.set_ellipsize(pango::EllipsizeMode::End),
        }
        Some(Rc::new(TextCell {
            name,
            label,
            text_of: text_of.clone(),
            watch: Cell::new(None),
        }))
    }))
}

struct TextCell {
    name: &'static str,
    label: gtk::Label,
    text_of: TextOf,
    watch: Cell<Option<Box<dyn Any>>>,
}

impl Content for TextCell {
    fn root(&self) -> &gtk::Widget {
        self.label.upcast_ref()
    }

    fn give(&self, object: Option<glib::Object>) {
        self.watch.take();
        let Some(object) = object else { return };
        let (label, text_of, item) = (self.label.clone(), self.text_of.clone(), object.clone());
        let effect = Effect::new(self.name, Phase::Show, move |effect| {
            // GLib's strings end at a NUL.
            match effect.follow(|| text_of(&item)) {
                Some(Text::Plain(text)) => label.set_text(&text.replace('\0', "\u{fffd}")),
                Some(Text::Markup(markup)) => label.set_markup(&markup),
                None => {}
            }
        });
        effect.run();
        (self.watch).set(Some(Box::new(list::watch(&object, move || effect.run()))));
    }
}
