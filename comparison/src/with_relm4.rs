use gtk::prelude::*;
use relm4::prelude::*;

struct TaskRow {
    title: String,
}

#[relm4::factory]
impl FactoryComponent for TaskRow {
    type Init = String;
    type Input = ();
    type Output = DynamicIndex;
    type CommandOutput = ();
    type ParentWidget = gtk::ListBox;

    view! {
        gtk::Box {
            gtk::Label {
                set_label: &self.title,
                set_hexpand: true,
            },
            gtk::Button {
                set_label: "Done",
                connect_clicked[sender, index] => move |_| sender.output_sender().emit(index.clone()),
            },
        }
    }

    fn init_model(title: String, _: &DynamicIndex, _: FactorySender<Self>) -> Self {
        Self { title }
    }
}

#[derive(Debug)]
enum Message {
    CheckTitle,
    Add,
    Finish(DynamicIndex),
}

struct TaskWindow {
    title: gtk::EntryBuffer,
    tasks: FactoryVecDeque<TaskRow>,
    finished: u32,
}

#[relm4::component]
impl SimpleComponent for TaskWindow {
    type Init = ();
    type Input = Message;
    type Output = ();

    view! {
        gtk::Window {
            set_title: Some("Tasks"),
            gtk::Box {
                set_orientation: gtk::Orientation::Vertical,
                gtk::Entry {
                    set_buffer: &model.title,
                    connect_changed => Message::CheckTitle,
                    connect_activate => Message::Add,
                },
                gtk::Button {
                    set_label: "Add",
                    #[watch]
                    set_sensitive: !model.title.text().trim().is_empty(),
                    connect_clicked => Message::Add,
                },
                model.tasks.widget(),
                gtk::Label {
                    #[watch]
                    set_label: &format!("{} done", model.finished),
                },
            },
        }
    }

    fn init((): (), root: Self::Root, sender: ComponentSender<Self>) -> ComponentParts<Self> {
        let model = Self {
            title: gtk::EntryBuffer::default(),
            tasks: FactoryVecDeque::builder()
                .launch_default()
                .forward(sender.input_sender(), Message::Finish),
            finished: 0,
        };
        let widgets = view_output!();
        ComponentParts { model, widgets }
    }

    fn update(&mut self, message: Message, _: ComponentSender<Self>) {
        let title = self.title.text();
        match message {
            Message::Add if !title.trim().is_empty() => {
                self.tasks.guard().push_back(title.trim().to_owned());
                self.title.set_text("");
            }
            Message::Finish(index) => {
                self.tasks.guard().remove(index.current_index());
                self.finished += 1;
            }
            Message::Add | Message::CheckTitle => {}
        }
    }
}

pub fn open() -> gtk::Window {
    let mut controller = TaskWindow::builder().launch(()).detach();
    controller.detach_runtime();
    controller.widget().present();
    controller.widget().clone()
}
