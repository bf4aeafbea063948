use super::formats::date;
use gtk::prelude::*;
use relm4::prelude::*;

#[derive(Debug)]
pub enum Message {
    Returns(bool),
    Start(String),
    Back(String),
    Book,
}

pub struct Booker {
    returns: bool,
    start: String,
    back: String,
    message: String,
}

impl Booker {
    fn can_book(&self) -> bool {
        let (start, back) = (date(&self.start), date(&self.back));
        start.is_some() && (!self.returns || start <= back)
    }
}

#[relm4::component(pub)]
impl SimpleComponent for Booker {
    type Init = ();
    type Input = Message;
    type Output = ();

    view! {
        gtk::Window {
            set_title: Some("Book Flight"),
            set_default_width: 300,
            gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_spacing: 12,
                set_margin_all: 12,
                gtk::DropDown::from_strings(&["one-way flight", "return flight"]) {
                    connect_selected_notify[sender] => move |kind| {
                        sender.input(Message::Returns(kind.selected() == 1));
                    },
                },
                gtk::Entry {
                    set_text: &model.start,
                    #[watch]
                    set_class_active: ("error", date(&model.start).is_none()),
                    connect_changed[sender] => move |entry| {
                        sender.input(Message::Start(entry.text().into()));
                    },
                },
                gtk::Entry {
                    set_text: &model.back,
                    #[watch]
                    set_sensitive: model.returns,
                    #[watch]
                    set_class_active: ("error", model.returns && date(&model.back).is_none()),
                    connect_changed[sender] => move |entry| {
                        sender.input(Message::Back(entry.text().into()));
                    },
                },
                gtk::Button {
                    set_label: "Book",
                    #[watch]
                    set_sensitive: model.can_book(),
                    connect_clicked => Message::Book,
                },
                gtk::Label {
                    set_wrap: true,
                    #[watch]
                    set_label: &model.message,
                },
            },
        }
    }

    fn init((): (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
        let model = Self {
            returns: false,
            start: "04.04.2030".into(),
            back: "04.04.2030".into(),
            message: String::new(),
        };
        let widgets = view_output!();
        ComponentParts { model, widgets }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Returns(returns) => self.returns = returns,
            Message::Start(text) => self.start = text,
            Message::Back(text) => self.back = text,
            Message::Book => {
                let Self { start, back, .. } = self;
                self.message = if self.returns {
                    format!("You have booked a return flight on {start}, back on {back}.")
                } else {
                    format!("You have booked a one-way flight on {start}.")
                };
            }
        }
    }
}
