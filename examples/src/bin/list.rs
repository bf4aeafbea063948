//! A long list of plain Rust values, with a search and a button in each row.

#![forbid(unsafe_code)]

use bind_core::prelude::*;
use gtk::{glib, prelude::*};

struct Task {
    title: String,
}

impl Task {
    fn numbered(number: u32) -> Self {
        let title = format!("Task {number}");
        Self { title }
    }
}

#[bind_all("ui/list_row.ui")]
struct TaskRow {
    #[inject]
    tasks: List<Task>,
}

impl Row for TaskRow {
    type Item = Task;

    fn show(&self, task: &Task) {
        self.title.set_label(&task.title);
    }
}

#[handlers]
impl TaskRow {
    /// Rows are reused as the list scrolls. `task` is the one that this row shows now.
    #[on_click(done)]
    fn finish(&self, task: &Task) {
        if let Some(position) = self.tasks.position_of(task) {
            self.tasks.remove(position);
        }
    }
}

#[bind_all("ui/list.ui")]
struct Tasks {
    #[init((1..=10_000).map(Task::numbered).collect())]
    all: List<Task>,
    #[bind_rows(rows, TaskRow, inject(self.all))]
    #[init(Listing::new(&all))]
    shown: Listing<Task>,
}

#[handlers]
impl Tasks {
    #[on_text_changed(search)]
    fn search(&self, text: &str) {
        let text = text.to_lowercase();
        let matches = move |task: &Task| task.title.to_lowercase().contains(&text);
        self.shown.filter_by(matches);
    }
}

fn main() -> glib::ExitCode {
    let app = gtk::Application::default();
    app.connect_activate(|_| Tasks::inflate().root().present());
    app.run()
}

#[cfg(test)]
mod tests {
    use super::Tasks;
    use bind_core::testing::{click, find, find_label, labels, show, type_text};

    #[bind_core::test]
    fn a_task_is_found_and_finished() {
        let tasks = Tasks::inflate();
        show(tasks.root());

        type_text(&find::<gtk::SearchEntry>(tasks.root(), "search"), "1000");
        assert_eq!(
            labels(&tasks.rows),
            ["Task 1000", "Done", "Task 10000", "Done"]
        );

        click(&find_label(&tasks.rows, "Done"));
        assert_eq!(labels(&tasks.rows), ["Task 10000", "Done"]);
    }
}
