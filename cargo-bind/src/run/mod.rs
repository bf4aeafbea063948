//! `cargo bind run`: runs a program with live reload, and builds and restarts it when that is not enough.

mod changes;
mod group;
pub mod launch;
mod program;

use std::{
    env,
    ffi::OsString,
    io,
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
    time::Duration,
};

use self::{
    changes::Changes,
    program::{Build, Program, Progress},
};
use crate::{Outcome, tell};

/// How often the files are looked at.
const TICK: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Arguments {
    /// As for `cargo run`. Those after `--` are the program's
    #[arg(
        value_name = "CARGO ARGS",
        trailing_var_arg = true,
        allow_hyphen_values = true
    )]
    _cargo: Vec<OsString>,
}

struct Session {
    arguments: Vec<OsString>,
    changes: Changes,
    build: Option<Build>,
    program: Option<Program>,
    /// What has changed since the last build began.
    reason: Option<String>,
    /// The sources are ahead of the program, and the last build has not mended that.
    is_behind: bool,
    /// The program has asked for the build that is due or under way.
    is_asked: bool,
}

/// Returns when the program has ended well.
pub fn run(_: &Arguments) -> io::Result<Outcome> {
    // clap drops a `--` that comes first.
    let arguments = Vec::from_iter(env::args_os().skip_while(|it| it != "run").skip(1));
    let signal = Arc::new(AtomicUsize::new(0));
    for number in group::ENDING_SIGNALS {
        signal_hook::flag::register_usize(*number, signal.clone(), *number as usize)?;
    }
    let mut session = Session::new(arguments)?;
    while signal.load(Ordering::Relaxed) == 0 {
        if let Some(outcome) = session.step()? {
            return Ok(outcome);
        }
        thread::sleep(TICK);
    }
    drop(session);
    signal_hook::low_level::emulate_default_handler(signal.load(Ordering::Relaxed) as i32)?;
    Ok(Outcome::Clean)
}

impl Session {
    fn new(arguments: Vec<OsString>) -> io::Result<Self> {
        let changes = Changes::in_workspace(&arguments)?;
        tell("bind: building");
        Ok(Self {
            build: Some(Build::start(&arguments)?),
            arguments,
            changes,
            program: None,
            reason: None,
            is_behind: false,
            is_asked: false,
        })
    }

    fn step(&mut self) -> io::Result<Option<Outcome>> {
        if let Some(status) = self.program.as_mut().and_then(Program::ending) {
            if status.success() {
                return Ok(Some(Outcome::Clean));
            }
            self.program = None;
            tell(format_args!(
                "bind: the program has ended with {status}; waiting for a change"
            ));
        }
        match self.build.take().map(Build::progress).transpose()? {
            Some(Progress::Building(build)) => self.build = Some(build),
            Some(Progress::Misused) => return Ok(Some(Outcome::CouldNotRun)),
            Some(Progress::Failed) => self.report_failure(),
            Some(Progress::Built(program)) => self.restart(program)?,
            None => self.build_if_due()?,
        }
        Ok(None)
    }

    fn report_failure(&mut self) {
        self.is_asked = false;
        tell(match self.program {
            Some(_) => "bind: the build has failed, so the old program stays",
            None => "bind: the build has failed; waiting for a change",
        });
    }

    fn restart(&mut self, mut new: Program) -> io::Result<()> {
        self.is_behind = false;
        self.changes.follow_inputs_of(new.path());
        let is_asked = std::mem::take(&mut self.is_asked);
        match self.program.take() {
            Some(old) if old.is_same_build_as(&new) && !is_asked => {
                tell("bind: the program is the same, so it goes on");
                self.program = Some(old);
                return Ok(());
            }
            Some(old) => {
                tell(format_args!("bind: restarting {}", new.name()));
                drop(old);
            }
            None => tell(format_args!("bind: starting {}", new.name())),
        }
        new.start()?;
        self.program = Some(new);
        Ok(())
    }

    fn build_if_due(&mut self) -> io::Result<()> {
        // Any file may be what a failed build lacks.
        let is_stuck = self.is_behind || self.program.is_none();
        let mut changed: Vec<PathBuf> = self.changes.take(is_stuck);
        if let Some(program) = &self.program {
            if program.take_request() {
                self.is_asked = true;
                self.reason.get_or_insert_with(|| "an edit needs it".into());
            }
            changed.retain(|it| is_stuck || !program.reloads(it));
        }
        if let Some(file) = changed.first() {
            // An editor may be saving several files, so the build waits for a quiet tick.
            self.is_behind = true;
            let is_retry = self.program.as_ref().is_some_and(|it| it.reloads(file));
            self.reason.get_or_insert_with(|| match is_retry {
                true => "the last build has failed".into(),
                false => format!("{} has changed", self.changes.name_of(file)),
            });
        } else if let Some(reason) = self.reason.take() {
            tell(format_args!("bind: building, since {reason}"));
            self.changes.note_start_of_build();
            self.build = Some(Build::start(&self.arguments)?);
        }
        Ok(())
    }
}
