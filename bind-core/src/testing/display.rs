//! The private X server, and the input that is sent to it.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::sync::OnceLock;
use std::thread;

pub(super) const WIDTH: i32 = 2560;
pub(super) const HEIGHT: i32 = 1600;

/// Runs the server until standard input closes, which happens however this process ends. Then it
/// removes the folder that is its first argument.
const SUPERVISOR: &str =
    r#"folder=$1; shift; Xvfb "$@" & exec >&- 2>&-; read -r _; kill $!; rm -rf "$folder""#;
const ATTEMPTS: u32 = 4;

struct Server {
    name: String,
    _supervisor: Child,
}

static SERVER: OnceLock<Server> = OnceLock::new();

/// Starts the server, and gives its name. The folder `scratch` is removed when the server ends.
pub(super) fn start(scratch: &Path) -> Result<&'static str, String> {
    // Left to choose, Xvfb starts at :0, where it can shadow a desktop's socket. Containers that
    // share a network can have equal process ids, hence the further attempts.
    let first = 1000 + process::id() * ATTEMPTS;
    let server = (first + 1..first + ATTEMPTS)
        .fold(launch(first, scratch), |server, next| {
            server.or_else(|_| launch(next, scratch))
        })
        .map_err(|cause| {
            format!(
                "could not start Xvfb, the private display of GTK tests and screenshots: {cause}\n\
                 help: install `xvfb` (Debian, Ubuntu), `xorg-x11-server-Xvfb` (Fedora) \
                 or `xorg-server-xvfb` (Arch)"
            )
        })?;
    Ok(&SERVER.get_or_init(|| server).name)
}

fn launch(number: u32, scratch: &Path) -> io::Result<Server> {
    let name = format!(":{number}");
    let (ready, ready_writer) = io::pipe()?;
    let (mut complaints, complaints_writer) = io::pipe()?;
    let mut supervisor = Command::new("/bin/sh")
        .args(["-c", SUPERVISOR, "sh"])
        .arg(scratch)
        .args([&name, "-displayfd", "1"])
        .args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")])
        // `-r` turns off key repeat, which a busy machine would set off. GLX is slow to load.
        .args(["-nolisten", "tcp", "-noreset", "-r", "-extension", "GLX"])
        .stdin(Stdio::piped())
        .stdout(ready_writer)
        .stderr(complaints_writer)
        .spawn()?;
    if BufReader::new(ready).read_line(&mut String::new())? == 0 {
        supervisor.wait()?;
        return Err(io::Error::other(io::read_to_string(complaints)?.trim()));
    }
    thread::spawn(move || io::copy(&mut complaints, &mut io::sink()));
    Ok(Server {
        name,
        _supervisor: supervisor,
    })
}

/// Runs xdotool commands. When it returns, the server has queued their events for GTK.
#[track_caller]
pub(super) fn send(commands: &str) {
    let server = SERVER.get().expect("input needs `#[bind_core::test]`");
    let output = Command::new("xdotool")
        .env("DISPLAY", &server.name)
        .args(commands.split(' '))
        .output();
    match output {
        Ok(output) if output.status.success() => {}
        Ok(output) => panic!(
            "`xdotool {commands}` failed: {}",
            String::from_utf8_lossy(&output.stderr)
        ),
        Err(cause) => panic!(
            "could not run xdotool, which clicks and types for GTK tests: {cause}\n\
             help: install the package `xdotool`"
        ),
    }
}
