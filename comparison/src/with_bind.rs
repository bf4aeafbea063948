use bind_core::prelude::*;
use gtk::prelude::*;
use std::cell::Cell;

#[bind_all("ui/row.ui")]
struct TaskRow {
    #[inject]
    window: WeakView<TaskWindow>,
}

#[handlers]
impl TaskRow {
    #[handler]
    fn finish(view: &View<Self>) {
        if let Some(window) = view.window.upgrade() {
            window.finish(view.root());
        }
    }
}

#[bind_all("ui/window.ui")]
struct TaskWindow {
    finished: Cell<u32>,
}

#[handlers]
impl TaskWindow {
    #[handler]
    fn check_title(&self) {
        self.add.set_sensitive(!self.title.text().trim().is_empty());
    }

    #[handler]
    fn add_task(view: &View<Self>) {
        if view.add.is_sensitive() {
            let row = TaskRow::inflate(view.downgrade());
            row.title.set_label(view.title.text().trim());
            view.tasks.append(row.root());
            view.title.set_text("");
        }
    }

    fn finish(&self, row: &gtk::ListBoxRow) {
        self.tasks.remove(row);
        self.finished.update(|count| count + 1);
        let finished = self.finished.get();
        self.status.set_label(&format!("{finished} done"));
    }
}

pub fn open() -> gtk::Window {
    let window = TaskWindow::inflate().root().clone();
    window.present();
    window
}
