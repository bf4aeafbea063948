//! A child process that ends, with all that it has started, when this is dropped.

use std::{
    io,
    process::{Child, Command},
};

#[cfg(unix)]
pub const ENDING_SIGNALS: &[i32] = {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    &[SIGHUP, SIGINT, SIGQUIT, SIGTERM]
};
#[cfg(not(unix))]
pub const ENDING_SIGNALS: &[i32] = signal_hook::consts::TERM_SIGNALS;

pub struct Group(pub Child);

impl Group {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn().map(Self)
    }

    #[cfg(unix)]
    fn end(&mut self) {
        use rustix::process::{Pid, Signal, kill_process_group};
        use std::time::{Duration, Instant};

        /// How long a program may take to save its work.
        const GRACE: Duration = Duration::from_secs(2);
        let (group, asked) = (Pid::from_child(&self.0), Instant::now());
        _ = kill_process_group(group, Signal::TERM);
        while matches!(self.0.try_wait(), Ok(None)) && asked.elapsed() < GRACE {
            std::thread::sleep(Duration::from_millis(5));
        }
        _ = kill_process_group(group, Signal::KILL);
    }

    /// There Cargo takes its children with it.
    #[cfg(not(unix))]
    fn end(&mut self) {
        _ = self.0.kill();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // What a program leaves behind when it ends by itself, such as a browser, is meant to stay.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.end();
            _ = self.0.wait();
        }
    }
}
