//! Views as the rows of list, grid and column views.

mod deferred;
mod many;
mod objects;
mod plain;
mod trees;

use std::{cell::RefCell, rc::Rc};

use bind_core::{List, prelude::*, testing::*};
use gtk::{gio, prelude::*};

use crate::{asynchronous::work, gate::Gate, journal::Journal};

#[derive(Clone)]
pub struct Task {
    name: String,
    stars: u32,
}

/// What the rows of one list share.
#[derive(Clone, Default)]
pub struct Board {
    pub tasks: List<Task>,
    pub journal: Journal,
    /// Each call of `show`.
    pub shown: Journal,
    pub gate: Gate,
    pub rows: Rc<RefCell<Vec<WeakView<TaskRow>>>>,
}

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="name"/></child>
  <child><object class="GtkButton" id="open"/></child>
  <child><object class="GtkButton" id="star"/></child>
  <child><object class="GtkButton" id="remove"/></child>
  <child><object class="GtkButton" id="share">
    <property name="action-name">row.share</property>
  </object></child>
  <child><object class="GtkButton" id="sync"/></child>
  <child><object class="GtkButton" id="download"/></child>
  <child><object class="GtkButton" id="preview"/></child>
  <child><object class="GtkButton" id="remind"/></child>
</object></interface>"#)]
pub struct TaskRow {
    #[inject]
    board: Board,
}

impl Row for TaskRow {
    type Item = Task;

    fn show(&self, task: &Task) {
        self.board.shown.add(&task.name);
        self.name.set_text(&task.name);
        self.star.set_label(&task.stars.to_string());
    }
}

#[handlers]
impl TaskRow {
    #[on_click(open)]
    #[on_action("row.share")]
    #[on_click(remind, debounce_ms = 150)]
    fn note(&self, task: &Task) {
        self.board.journal.add(&task.name);
    }

    #[on_text_changed(name)]
    fn rename(&self, name: &str, task: &Task) {
        self.edit(task, |task| task.name = name.to_uppercase());
    }

    #[on_click(remove)]
    fn remove(&self, task: &Task) {
        let tasks = &self.board.tasks;
        tasks.remove(tasks.position_of(task).unwrap());
        self.board.journal.add(format!("removed {}", task.name));
    }

    #[on_click(star)]
    async fn star(&self, task: &Task) {
        self.edit(task, |task| task.stars += 1);
    }

    #[on_click(sync)]
    #[on_click(download, overlap = ignore)]
    #[on_click(preview, overlap = restart)]
    async fn work(&self, task: &Task) {
        work(&self.board.journal, &self.board.gate, &task.name).await;
    }

    fn edit(&self, task: &Task, change: impl FnOnce(&mut Task)) {
        let tasks = &self.board.tasks;
        tasks.update(tasks.position_of(task).unwrap(), change);
    }
}

impl Board {
    pub fn with_tasks(count: u32) -> Self {
        let board = Self::default();
        board.tasks.extend((0..count).map(|number| Task {
            name: format!("task {number}"),
            stars: 0,
        }));
        board
    }

    pub fn factory(&self) -> gtk::SignalListItemFactory {
        let board = self.clone();
        bind_core::factory(move || {
            let row = TaskRow::inflate(board.clone());
            board.rows.borrow_mut().push(row.downgrade());
            row
        })
    }

    /// A list view of the tasks, in a window.
    fn show(&self) -> gtk::ListView {
        let view = gtk::ListView::new(selection(&self.tasks), Some(self.factory()));
        show_scrolled(&view);
        view
    }

    pub fn live_rows(&self) -> Vec<View<TaskRow>> {
        let rows = self.rows.borrow();
        rows.iter().filter_map(WeakView::upgrade).collect()
    }

    #[track_caller]
    pub fn row(&self, name: &str) -> View<TaskRow> {
        let mut rows = self.live_rows().into_iter();
        let row = rows.find(|row| row.name.text() == name && row.root().is_mapped());
        row.expect("no row shows this task")
    }
}

pub fn selection(model: &impl IsA<gio::ListModel>) -> Option<gtk::NoSelection> {
    Some(gtk::NoSelection::new(Some(model.as_ref().clone())))
}

pub fn show_scrolled(view: &impl IsA<gtk::Widget>) -> gtk::Window {
    let scrolled = gtk::ScrolledWindow::builder().child(view);
    show(&scrolled.min_content_width(700).build())
}

pub fn scroll_to(view: &impl IsA<gtk::Widget>, position: u32) {
    let scrolled = view.activate_action("list.scroll-to-item", Some(&position.to_variant()));
    scrolled.unwrap();
}
