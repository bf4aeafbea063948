//! `on_drag` and `on_drop`.

use crate::heard::Heard;
use bind_core::{
    List,
    prelude::*,
    testing::{Leaks, drag, drop_files, drop_text, find_label, labels, show, wait_until},
};
use gtk::{gdk, gio, glib, prelude::*};
use std::{
    path::{Path, PathBuf},
    rc::Rc,
};

/// It is not `Clone`.
struct Ticket(Rc<u32>);

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <property name="homogeneous">true</property>
  <child><object class="GtkLabel" id="text"/></child>
  <child><object class="GtkButton" id="files"/></child>
  <child><object class="GtkLabel" id="ticket"/></child>
  <child><object class="GtkLabel" id="colour"/></child>
  <child><object class="GtkLabel" id="inbox"/></child>
  <child><object class="GtkLabel" id="each"/></child>
  <child><object class="GtkLabel" id="picky"/></child>
  <child><object class="GtkLabel" id="slow"/></child>
</object></interface>"#)]
struct Desk {
    heard: Heard,
    number: Rc<u32>,
    is_sold_out: State<bool>,
}

#[handlers]
impl Desk {
    #[on_drag(text)]
    fn drag_text(&self) -> &str {
        "dragged ü"
    }

    #[on_drag(files)]
    fn drag_files(&self) -> Result<Vec<PathBuf>, String> {
        Ok(vec!["/a b".into(), "/c".into()])
    }

    #[on_drag(ticket)]
    fn drag_ticket(&self) -> Option<Ticket> {
        (!self.is_sold_out.get()).then(|| Ticket(self.number.clone()))
    }

    #[on_drag(colour)]
    fn drag_colour(&self) -> gdk::RGBA {
        gdk::RGBA::RED
    }

    #[on_drop(inbox)]
    fn take_files(&self, files: &[gio::File]) {
        let uris = Vec::from_iter(files.iter().map(FileExt::uri));
        self.heard.note(uris.join(" "));
    }

    #[on_drop(inbox)]
    fn take_text(&self, text: &str) {
        self.heard.note(format!("text {text}"));
    }

    #[on_drop(inbox)]
    fn take_ticket(&self, inbox: &gtk::Label, ticket: Ticket, x: f64, y: f64) -> bool {
        assert!((x - f64::from(inbox.width()) / 2.0).abs() <= 1.0);
        assert!((y - f64::from(inbox.height()) / 2.0).abs() <= 1.0);
        self.heard.note(format!("ticket {}", ticket.0));
        true
    }

    #[on_drop(inbox)]
    fn take_number(&self, number: u32) -> bool {
        self.heard.note(number);
        true
    }

    #[on_drop(inbox)]
    fn take_colour(&self, colour: &gdk::RGBA) {
        self.heard.note(colour);
    }

    #[on_drop(each)]
    fn take_each(&self, path: &Path) {
        self.heard.note(path.display());
    }

    #[on_drop(picky)]
    fn judge(&self, text: String) -> Result<bool, std::str::ParseBoolError> {
        text.parse()
    }

    #[on_drop(text)]
    fn take_at_once(&self, text: &str) {
        self.heard.note(text);
    }

    #[on_drop(ticket)]
    async fn take_later(&self, text: &str) {
        self.heard.note(text);
    }

    #[on_drop(slow)]
    async fn take_slowly(&self, file: gio::File) {
        glib::timeout_future(std::time::Duration::from_millis(1)).await;
        self.heard.note(file.uri());
    }

    #[on_error]
    fn failed(&self, _: &str) {
        self.heard.note("error");
    }
}

fn desk() -> View<Desk> {
    let desk = Desk::inflate();
    show(desk.root());
    desk
}

#[bind_core::test]
fn each_value_goes_to_the_handler_of_its_type() {
    let desk = desk();
    drag(&desk.text, &desk.inbox);
    drag(&desk.files, &desk.inbox);
    drag(&desk.ticket, &desk.inbox);
    drag(&desk.colour, &desk.inbox);
    desk.heard.exactly(&[
        "text dragged ü",
        "file:///a%20b file:///c",
        "ticket 0",
        "rgb(255,0,0)",
    ]);
}

#[bind_core::test]
fn a_value_that_nobody_takes_is_freed_and_none_starts_no_drag() {
    let desk = desk();
    drag(&desk.ticket, &desk.each);
    wait_until(|| Rc::strong_count(&desk.number) == 1);
    desk.is_sold_out.set(true);
    drag(&desk.ticket, &desk.inbox);
    desk.heard.nothing();
}

#[bind_core::test]
fn files_and_text_come_from_other_programs() {
    let desk = desk();
    drop_files(&desk.inbox, &["/ä", "/b"]);
    drop_text(&desk.inbox, "ö\nline");
    drop_text(&desk.each, "/no/file");
    drop_files(&desk.each, &["/one", "/two"]);
    desk.heard
        .exactly(&["file:///%C3%A4 file:///b", "text ö\nline", "/one", "/two"]);
}

/// What GTK is told of a drop. On X11 it does not pass that on to the source's signals.
fn accepts(widget: &gtk::Label, text: &str) -> bool {
    let controllers = widget.observe_controllers();
    let target = controllers
        .iter::<glib::Object>()
        .flatten()
        .find(|it| it.is::<gtk::DropTarget>())
        .unwrap();
    target.emit_by_name("drop", &[&glib::BoxedValue(text.to_value()), &0.0, &0.0])
}

#[bind_core::test]
fn false_and_an_error_refuse_the_drop_and_an_async_handler_accepts_it() {
    let desk = desk();
    let accepted = ["true", "false", "neither"].map(|text| accepts(&desk.picky, text));
    assert_eq!(accepted, [true, false, false]);
    assert!(accepts(&desk.text, "plain") && accepts(&desk.ticket, "async"));
    desk.heard.exactly(&["error", "plain", "async"]);
}

#[bind_core::test]
fn an_async_handler_gets_every_file() {
    let desk = desk();
    drop_files(&desk.slow, &["/one", "/two"]);
    let mut heard = Vec::new();
    wait_until(|| {
        heard.extend(desk.heard.take());
        heard == ["file:///one", "file:///two"]
    });
}

#[derive(Clone, PartialEq)]
struct Task(&'static str);

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label">
  <property name="height-request">40</property>
</object></interface>"#)]
struct TaskRow {
    #[inject]
    tasks: List<Task>,
}

impl Row for TaskRow {
    type Item = Task;

    fn show(&self, task: &Task) {
        self.label.set_text(task.0);
    }
}

#[handlers]
impl TaskRow {
    #[on_drag]
    fn lift(&self, task: &Task) -> Task {
        task.clone()
    }

    #[on_drop]
    fn put_before(&self, moved: Task, here: &Task) {
        self.tasks.retain(|it| *it != moved);
        let position = self.tasks.iter().position(|it| *it == *here).unwrap();
        self.tasks.insert(position as _, moved);
    }
}

#[bind_core::test]
fn rows_are_reordered_although_the_drop_removes_its_source() {
    let tasks = List::from_iter(["a", "b", "c"].map(Task));
    let shared = tasks.clone();
    let factory = bind_core::factory(move || TaskRow::inflate(shared.clone()));
    let list = gtk::ListView::new(Some(gtk::NoSelection::new(Some(tasks))), Some(factory));
    let window = show(&list);
    let mut leaks = Leaks::of_tree(&window);
    drag(&find_label(&list, "c"), &find_label(&list, "a"));
    assert_eq!(labels(&list), ["c", "a", "b"]);
    drag(&find_label(&list, "b"), &find_label(&list, "a"));
    assert_eq!(labels(&list), ["c", "b", "a"]);
    leaks.watch_tree(&window);
    window.close();
    drop((window, list));
    leaks.assert_finalized();
}
