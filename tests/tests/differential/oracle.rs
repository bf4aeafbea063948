//! The real GtkBuilder. It runs in a process of its own, since some layouts abort it.

use gtk::{glib, prelude::*};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::{cell::Cell, env, rc::Rc, thread, time::Duration};

const IS_WORKER: &str = "BIND_DIFFERENTIAL_WORKER";
const COMPLAINT: &str = "\u{1}complaint ";
const DONE: &str = "\u{1}done";
/// How many layouts a worker builds before its memory is given back.
const LIFETIME: usize = 1000;
const TIME_TO_START: Duration = Duration::from_secs(120);
const TIME_TO_BUILD: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Oracle {
    worker: Option<Worker>,
    /// Whether each layout is shown too, and not only built.
    pub shows: bool,
}

struct Worker {
    process: Child,
    lines: Receiver<String>,
    built: usize,
}

impl Oracle {
    /// GtkBuilder's error for a layout, or the first warning that building it logs.
    pub fn complaint(&mut self, xml: &str) -> Option<String> {
        self.worker.take_if(|worker| worker.built == LIFETIME);
        let worker = self.worker.get_or_insert_with(Worker::start);
        worker.built += 1;
        let request = serde_json::to_string(&(xml, self.shows)).unwrap();
        let _ = writeln!(worker.process.stdin.as_ref().unwrap(), "{request}");
        let mut complaint = None;
        while let Ok(line) = worker.lines.recv_timeout(TIME_TO_BUILD) {
            if line.ends_with(DONE) {
                return complaint;
            }
            complaint = complaint.or(line.split_once(COMPLAINT).map(|(_, text)| text.to_owned()));
        }
        self.restart();
        complaint.or(Some("GTK crashed or hung".to_owned()))
    }

    /// Forgets whatever earlier layouts did to GTK.
    pub fn restart(&mut self) {
        self.worker = None;
    }
}

impl Worker {
    fn start() -> Self {
        assert!(
            env::var_os("DISPLAY").is_some(),
            "this test needs a display: run `scripts/test`"
        );
        let mut process = Command::new(env::current_exe().unwrap())
            .args(["--exact", "oracle::worker", "--ignored", "--nocapture"])
            .envs([
                (IS_WORKER, "1"),
                ("LC_ALL", "C.UTF-8"),
                ("GDK_BACKEND", "x11"),
                ("GDK_DEBUG", "gl-disable"),
                ("GDK_DISABLE", "gl,vulkan"),
                ("GSK_RENDERER", "cairo"),
                ("GTK_A11Y", "test"),
                ("GIO_USE_VFS", "local"),
                ("GSETTINGS_BACKEND", "memory"),
                ("ADW_DISABLE_PORTAL", "1"),
                ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
            ])
            .env_remove("G_DEBUG")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|it| sender.send(it))
        });
        let is_ready = std::iter::from_fn(|| lines.recv_timeout(TIME_TO_START).ok())
            .any(|it| it.ends_with(DONE));
        let worker = Self {
            process,
            lines,
            built: 0,
        };
        assert!(is_ready, "GTK did not start");
        worker
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "the other tests start it"]
fn worker() {
    if env::var_os(IS_WORKER).is_none() {
        return;
    }
    adw::init().unwrap();
    register_private_classes();
    glib::log_set_writer_func(|level, fields| {
        use glib::LogLevel::{Critical, Error, Warning};
        let message = fields.iter().find(|field| field.key() == "MESSAGE");
        if let (Error | Critical | Warning, Some(text)) =
            (level, message.and_then(|it| it.value_str()))
        {
            complain(text);
        }
        glib::LogWriterOutput::Handled
    });
    println!("{DONE}");
    for line in std::io::stdin().lines() {
        let (xml, shows): (String, bool) = serde_json::from_str(&line.unwrap()).unwrap();
        build(&xml, shows);
        println!("{DONE}");
    }
}

fn register_private_classes() {
    let menu = gtk::gio::Menu::new();
    menu.append(Some("Item"), None);
    gtk::PopoverMenu::from_model(Some(&menu));
}

/// What is built is never freed: the test is about loading, and not about GTK's finalisers.
fn build(xml: &str, shows: bool) {
    let scope = gtk::BuilderRustScope::new();
    scope.add_callback("ignore", |_| None);
    scope.add_callback("describe", |_| Some("text".into()));
    let builder = gtk::Builder::new();
    builder.set_scope(Some(&scope));
    match builder.add_from_string(xml) {
        Err(error) => complain(error.message()),
        Ok(()) if shows => show(&builder),
        Ok(()) => {}
    }
    std::mem::forget(builder);
}

/// Draws the first frame of each outermost window.
fn show(builder: &gtk::Builder) {
    let windows = builder
        .objects()
        .into_iter()
        .flat_map(Cast::downcast::<gtk::Window>);
    for window in windows.filter(|it| it.parent().is_none()) {
        // Without a window manager, a window of one pixel is never drawn.
        window.set_default_size(300, 300);
        window.present();
        let (clock, is_drawn) = (window.frame_clock().unwrap(), Rc::new(Cell::new(false)));
        let flag = is_drawn.clone();
        clock.connect_after_paint(move |_| flag.set(true));
        clock.request_phase(gtk::gdk::FrameClockPhase::AFTER_PAINT);
        while !is_drawn.get() {
            glib::MainContext::default().iteration(true);
        }
        window.set_visible(false);
    }
}

fn complain(text: &str) {
    println!("{COMPLAINT}{}", text.replace('\n', " "));
}
