//! The previewer, run as `cargo bind preview` runs it.

mod corpus;
mod edits;
mod screenshots;

use std::path::{Path, PathBuf};
use std::{fs, process::Command};

struct Folder(tempfile::TempDir);

struct Picture {
    size: (i32, i32),
    /// Red, green, blue and alpha.
    bytes: Vec<u8>,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files
            .iter()
            .for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn previewer(&self, layout: impl AsRef<Path>) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_bind-preview"));
        command.current_dir(&self.0).arg(layout.as_ref());
        command
    }

    /// The exit code and the messages of a screenshot, which is taken with no display.
    fn shoot(&self, layout: impl AsRef<Path>, arguments: &[&str]) -> (Option<i32>, String) {
        let mut command = self.previewer(layout);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        let output = command
            .args(["--screenshot", "out.png"])
            .args(arguments)
            .output()
            .unwrap();
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).into_owned(),
        )
    }

    #[track_caller]
    fn draw(&self, layout: &str, arguments: &[&str]) -> Picture {
        assert_eq!(self.shoot(layout, arguments), (Some(0), String::new()));
        self.picture()
    }

    fn picture(&self) -> Picture {
        let pixbuf = gtk::gdk_pixbuf::Pixbuf::from_file(self.path("out.png")).unwrap();
        Picture {
            size: (pixbuf.width(), pixbuf.height()),
            bytes: pixbuf
                .add_alpha(false, 0, 0, 0)
                .unwrap()
                .read_pixel_bytes()
                .to_vec(),
        }
    }
}

impl Picture {
    fn count(&self, colour: [u8; 3]) -> usize {
        self.bytes.chunks(4).filter(|it| it[..3] == colour).count()
    }

    fn is_dark(&self) -> bool {
        self.bytes.chunks(4).filter(|it| it[1] < 100).count() > self.bytes.len() / 8
    }
}

fn has_adw_dialogs() -> bool {
    bind_layout::Options::installed().adw >= bind_layout::Version::new(1, 5)
}
