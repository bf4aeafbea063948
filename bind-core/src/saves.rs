//! Notices that a file is saved, and tells the user what came of it.
//!
//! The previewer is a release build, and calls this too. No other release build links it.

use std::{
    cell::Cell,
    env, fs,
    io::{self, Write},
    path::Path,
    rc::Rc,
    time::Duration,
};

use bind_layout::Diagnostic;
use gtk::{
    gio::{self, FileMonitorEvent},
    glib,
    prelude::*,
};

use crate::base::guard_against_panic;

/// A file that cannot be used may be half written. That is reported once it has rested so long.
const REST: Duration = Duration::from_millis(300);

/// `cargo bind run` names a file here, and builds when that appears.
const REQUEST: &str = "BIND_REBUILD_REQUEST";

/// What came of reading a file again.
pub enum Outcome {
    /// The program shows this text already.
    Unchanged,
    /// With the warnings.
    Reloaded(Vec<Diagnostic>),
    Mistakes(Vec<Diagnostic>),
    /// With the reason.
    NeedsRebuild(String),
}

/// A file that is watched for as long as the program runs.
pub struct Watched {
    name: String,
    reload: Box<dyn Fn() -> Outcome>,
    /// Counts the file's events, so that a refusal can tell whether it is out of date.
    events: Cell<u64>,
    is_refused: Cell<bool>,
}

/// Calls `reload` whenever `file` is saved, and prints the outcome. Messages call the file `name`.
pub fn on_save(file: &Path, name: &str, reload: impl Fn() -> Outcome + 'static) -> Rc<Watched> {
    let watched = Rc::new(Watched {
        name: name.to_owned(),
        reload: Box::new(reload),
        events: Cell::new(0),
        is_refused: Cell::new(false),
    });
    // A program that runs away from its sources has nothing to watch.
    if let Ok(file) = file.canonicalize()
        && let Err(error) = watch(&file, watched.clone())
    {
        tell(&format!("bind: cannot watch {name}: {error}"));
    }
    watched
}

/// GIO's default `Vfs` may connect to the session bus.
pub(crate) fn local(path: &Path) -> gio::File {
    gio::Vfs::local().file_for_path(path)
}

fn watch(path: &Path, watched: Rc<Watched>) -> Result<(), glib::Error> {
    // After an event that no monitor wants, such as one of an editor's draft, GIO sleeps for a tenth
    // of a second. A monitor of the folder with no rate limit wants them all.
    let (file, folder) = (local(path), local(path.parent().unwrap_or(path)));
    let monitor =
        folder.monitor_directory(gio::FileMonitorFlags::WATCH_MOVES, gio::Cancellable::NONE)?;
    monitor.set_rate_limit(0);
    monitor.connect_changed(move |_, subject, new_name, event| {
        let subject = new_name
            .filter(|_| event == FileMonitorEvent::Renamed)
            .unwrap_or(subject);
        match event {
            _ if !subject.equal(&file) => {}
            FileMonitorEvent::ChangesDoneHint
            | FileMonitorEvent::Renamed
            | FileMonitorEvent::MovedIn => watched.look(),
            FileMonitorEvent::Changed => watched.events.update(|it| it + 1),
            _ => {}
        }
    });
    std::mem::forget(monitor);
    Ok(())
}

impl Watched {
    /// Acts as if the file had been saved.
    pub(crate) fn look(self: &Rc<Self>) {
        self.events.update(|it| it + 1);
        let name = &self.name;
        let outcome = guard_against_panic(&format!("reloading {name}"), &self.reload);
        match outcome.unwrap_or_else(|| Outcome::NeedsRebuild("reloading it has failed".into())) {
            Outcome::Unchanged if !self.is_refused.get() => {}
            Outcome::Unchanged => self.accept(&[]),
            Outcome::Reloaded(warnings) => self.accept(&warnings),
            Outcome::Mistakes(found) => {
                let found = printed(&found);
                self.refuse(
                    format!("{found}bind: {name} has a mistake, so nothing has changed"),
                    false,
                );
            }
            Outcome::NeedsRebuild(why) => {
                self.refuse(format!("bind: {name} needs a rebuild: {why}"), true)
            }
        }
    }

    fn accept(&self, warnings: &[Diagnostic]) {
        self.is_refused.set(false);
        tell(&format!(
            "{}bind: reloaded {}",
            printed(warnings),
            self.name
        ));
    }

    fn refuse(self: &Rc<Self>, message: String, needs_rebuild: bool) {
        let (this, events) = (self.clone(), self.events.get());
        glib::timeout_add_local_once(REST, move || {
            if this.events.get() != events {
                return;
            }
            this.is_refused.set(true);
            tell(&message);
            if let Some(request) = env::var_os(REQUEST).filter(|_| needs_rebuild) {
                // Its folder is gone only if `cargo bind run` is.
                _ = fs::write(request, "");
            }
        });
    }
}

fn printed(found: &[Diagnostic]) -> String {
    found
        .iter()
        .map(|it| format!("{}: {it}\n\n", it.severity))
        .collect()
}

/// Unlike `eprintln!`, this does not panic if nobody reads.
fn tell(message: &str) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
