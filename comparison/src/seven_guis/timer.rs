use gtk::{glib, prelude::*};
use relm4::prelude::*;
use std::time::{Duration, Instant};

#[derive(Debug)]
pub enum Message {
    Tick,
    Duration(f64),
    Reset,
}

pub struct Timer {
    elapsed: f64,
    duration: f64,
    last: Instant,
}

#[relm4::component(pub)]
impl SimpleComponent for Timer {
    type Init = ();
    type Input = Message;
    type Output = ();

    view! {
        gtk::Window {
            set_title: Some("Timer"),
            set_default_width: 300,
            gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                set_spacing: 12,
                set_margin_all: 12,
                gtk::ProgressBar {
                    #[watch]
                    set_fraction: (model.elapsed / model.duration).min(1.0),
                },
                gtk::Label {
                    #[watch]
                    set_label: &format!("{:.1} s", model.elapsed),
                },
                gtk::Scale::with_range(gtk::Orientation::Horizontal, 0.0, 60.0, 0.5) {
                    set_value: model.duration,
                    connect_value_changed[sender] => move |slider| {
                        sender.input(Message::Duration(slider.value()));
                    },
                },
                gtk::Button {
                    set_label: "Reset",
                    connect_clicked => Message::Reset,
                },
            },
        }
    }

    fn init((): (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
        let model = Self {
            elapsed: 0.0,
            duration: 15.0,
            last: Instant::now(),
        };
        let widgets = view_output!();
        glib::timeout_add_local(Duration::from_millis(100), move || {
            sender.input_sender().send(Message::Tick).is_ok().into()
        });
        ComponentParts { model, widgets }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        match message {
            Message::Tick => {
                let left = (self.duration - self.elapsed).max(0.0);
                self.elapsed += left.min(self.last.elapsed().as_secs_f64());
                self.last = Instant::now();
            }
            Message::Duration(duration) => self.duration = duration,
            Message::Reset => self.elapsed = 0.0,
        }
    }
}
