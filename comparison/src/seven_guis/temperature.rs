use super::formats::convert;
use gtk::prelude::*;
use relm4::prelude::*;

#[derive(Debug)]
pub enum Message {
    Celsius(String),
    Fahrenheit(String),
}

/// The text to write into each entry, if the last message gave one.
#[derive(Default)]
pub struct Converter {
    celsius: Option<String>,
    fahrenheit: Option<String>,
}

#[relm4::component(pub)]
impl SimpleComponent for Converter {
    type Init = ();
    type Input = Message;
    type Output = ();

    view! {
        gtk::Window {
            set_title: Some("Temperature Converter"),
            gtk::Box {
                set_spacing: 12,
                set_margin_all: 12,
                gtk::Entry {
                    #[watch]
                    #[block_signal(celsius_typed)]
                    set_text?: &model.celsius,
                    connect_changed[sender] => move |entry| {
                        sender.input(Message::Celsius(entry.text().into()));
                    } @celsius_typed,
                },
                gtk::Label::new(Some("Celsius =")),
                gtk::Entry {
                    #[watch]
                    #[block_signal(fahrenheit_typed)]
                    set_text?: &model.fahrenheit,
                    connect_changed[sender] => move |entry| {
                        sender.input(Message::Fahrenheit(entry.text().into()));
                    } @fahrenheit_typed,
                },
                gtk::Label::new(Some("Fahrenheit")),
            },
        }
    }

    fn init((): (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
        let model = Self::default();
        let widgets = view_output!();
        ComponentParts { model, widgets }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        (self.celsius, self.fahrenheit) = match message {
            Message::Celsius(text) => (None, convert(&text, |it| it * 1.8 + 32.0)),
            Message::Fahrenheit(text) => (convert(&text, |it| (it - 32.0) / 1.8), None),
        };
    }
}
