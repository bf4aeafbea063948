//! The ways in which a file is saved.

use std::{fs, io::Write, time::Duration};

use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::{edited, read, reloads, save, verdict};

const FILE: &str = "ui/note.ui";

#[bind_all("ui/note.ui")]
struct Note;

/// Shares the file.
#[derive(BindView)]
#[layout("ui/note.ui")]
struct Twin {}

/// One test makes a button of the label.
fn text_of(note: &Note) -> String {
    note.text.property("label")
}

/// For `cargo bind run`.
pub fn stay() {
    let note = Note::inflate();
    note.text.connect_notify_local(Some("label"), |it, _| {
        eprintln!("shows {}", it.property::<String>("label"))
    });
    eprintln!("starts with {}", text_of(&note));
    gtk::glib::MainLoop::new(None, false).run();
}

fn sockets() -> usize {
    let links = fs::read_dir("/proc/self/fd").into_iter().flatten();
    let targets = links.filter_map(|it| fs::read_link(it.ok()?.path()).ok());
    targets
        .filter(|it| it.to_string_lossy().starts_with("socket:"))
        .count()
}

pub fn all() {
    let sockets_before = sockets();
    fs::write(FILE, edited(FILE, "built", "early")).unwrap();
    let note = Note::inflate();
    assert_eq!(text_of(&note), "early");
    verdict(FILE);
    let twin = Twin::inflate();
    verdict(FILE);

    reloads(FILE, "early", "in place");
    assert_eq!(text_of(&note), "in place");
    assert_eq!(find::<gtk::Label>(twin.root(), "text").label(), "in place");
    assert_eq!(text_of(&Note::inflate()), "in place");
    assert_eq!(sockets(), sockets_before);

    // A draft beside the file, one in another folder, and then as Vim does it.
    for (draft, from, to) in [
        ("ui/.note.ui.tmp", "in place", "renamed"),
        ("draft", "renamed", "moved"),
    ] {
        fs::write(draft, edited(FILE, from, to)).unwrap();
        fs::rename(draft, FILE).unwrap();
        verdict(FILE);
        assert_eq!(text_of(&note), to);
    }
    let text = edited(FILE, "moved", "anew");
    fs::rename(FILE, "ui/note.ui~").unwrap();
    settle();
    save(FILE, &text);
    assert_eq!(text_of(&note), "anew");

    save(
        FILE,
        &format!(
            "\u{feff}{}",
            edited(FILE, "anew", "Windows").replace('\n', "\r\n")
        ),
    );
    assert_eq!(text_of(&note), "Windows");

    let text = edited(FILE, "Windows", "whole");
    let (first, second) = text.split_at(text.find("</object>").unwrap());
    for closes in [false, true] {
        let mut file = fs::File::create(FILE).unwrap();
        file.write_all(first.as_bytes()).unwrap();
        if closes {
            drop(file);
            assert!(verdict(FILE).contains("has a mistake"));
            file = fs::File::options().append(true).open(FILE).unwrap();
        }
        run_for(Duration::from_millis(50));
        assert_eq!(text_of(&note), if closes { "whole" } else { "Windows" });
        file.write_all(second.as_bytes()).unwrap();
        drop(file);
        while !verdict(FILE).ends_with("bind: reloaded ui/note.ui\n") {}
        assert_eq!(text_of(&note), "whole");
    }

    // The test around this program compares the message with that of a build.
    let said = save(
        FILE,
        &read(FILE)
            .replace("whole", "lost")
            .replace("xalign", "xaling"),
    );
    assert!(said.ends_with("bind: ui/note.ui has a mistake, so nothing has changed\n"));
    fs::write("mistake", said).unwrap();
    assert_eq!(text_of(&note), "whole");
    assert_eq!(text_of(&Note::inflate()), "whole");
}
