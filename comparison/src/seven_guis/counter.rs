use gtk::prelude::*;
use relm4::prelude::*;

pub struct Counter {
    count: u32,
}

#[relm4::component(pub)]
impl SimpleComponent for Counter {
    type Init = ();
    type Input = ();
    type Output = ();

    view! {
        gtk::Window {
            set_title: Some("Counter"),
            gtk::Box {
                set_homogeneous: true,
                set_spacing: 12,
                set_margin_all: 12,
                gtk::Label {
                    #[watch]
                    set_label: &model.count.to_string(),
                },
                gtk::Button {
                    set_label: "Count",
                    connect_clicked => (),
                },
            },
        }
    }

    fn init((): (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
        let model = Self { count: 0 };
        let widgets = view_output!();
        ComponentParts { model, widgets }
    }

    fn update(&mut self, (): (), _: ComponentSender<Self>) {
        self.count += 1;
    }
}
