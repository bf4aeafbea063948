//! `cargo bind preview`, which runs `bind-preview`, because only that program links GTK.

use crate::Outcome;
use std::path::PathBuf;
use std::{env, io, process::Command};

const PREVIEWER: &str = "bind-preview";

/// The largest width and height that `--size` takes.
const LARGEST: i32 = 8192;

/// The arguments of `cargo bind preview`.
#[derive(clap::Args)]
pub struct Arguments {
    /// A `.ui` or `.blp` file
    pub file: PathBuf,
    /// Save a picture and end. It needs Xvfb, but no display
    #[arg(long, value_name = "OUT.png", value_parser = picture)]
    pub screenshot: Option<PathBuf>,
    /// Use the dark style
    #[arg(long)]
    pub dark: bool,
    /// The size of the window, such as 360x640 [default: the layout's own]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(i32, i32)>,
}

/// Runs the previewer, the one beside this program or else the one on the `PATH`.
///
/// # Errors
/// If it is not installed, or is ended by a signal.
pub fn run(arguments: &Arguments) -> io::Result<Outcome> {
    let beside = env::current_exe()?.with_file_name(PREVIEWER.to_owned() + env::consts::EXE_SUFFIX);
    let mut previewer = Command::new(if beside.is_file() {
        beside
    } else {
        PREVIEWER.into()
    });
    if let Some(picture) = &arguments.screenshot {
        previewer
            .arg("--screenshot")
            .arg(std::path::absolute(picture)?);
    }
    previewer.args(arguments.dark.then_some("--dark"));
    previewer.args((arguments.size).map(|(width, height)| format!("--size={width}x{height}")));
    let status = previewer
        .arg("--")
        .arg(&arguments.file)
        .status()
        .map_err(|error| {
            io::Error::other(format!(
                "cannot run `{PREVIEWER}`, the program that draws layouts: {error}\n\
             help: install it with `cargo install --path {PREVIEWER}` in a checkout of bind. \
             It needs `libgtk-4-dev` and `libadwaita-1-dev` (Debian, Ubuntu), \
             `gtk4-devel` and `libadwaita-devel` (Fedora), or `gtk4` and `libadwaita` (Arch)"
            ))
        })?;
    match status.code() {
        Some(0) => Ok(Outcome::Clean),
        Some(1) => Ok(Outcome::Errors),
        Some(_) => Ok(Outcome::CouldNotRun),
        None => Err(io::Error::other(format!(
            "`{PREVIEWER}` was ended by {status}"
        ))),
    }
}

/// A slip such as `--screenshot ui/*.ui` must not overwrite a layout.
fn picture(path: &str) -> Result<PathBuf, &'static str> {
    match path.to_lowercase().ends_with(".png") {
        true => Ok(path.into()),
        false => Err("the picture is a PNG, so its name has to end in `.png`"),
    }
}

fn size(text: &str) -> Result<(i32, i32), String> {
    let length = |text: &str| text.parse().ok().filter(|it| (1..=LARGEST).contains(it));
    let size = (text.split_once('x')).and_then(|(width, height)| length(width).zip(length(height)));
    size.ok_or_else(|| {
        format!("expected a width and a height from 1 to {LARGEST}, such as 360x640")
    })
}
