use crate::Folder;
use bind_core::testing::wait_until;
use std::process::{Child, Command};
use std::{fs, fs::File, path::PathBuf};

/// The previewer, and the file of its messages.
struct Running(Child, PathBuf);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        println!("{:?}\n{:?}", self.0.wait(), fs::read_to_string(&self.1));
    }
}

fn window(class: &str, title: &str) -> String {
    format!(
        "<interface><template class='AppWindow' parent='{class}'><property name='title'>{title}</property>
        <child><object class='AppCard'/></child></template></interface>"
    )
}

/// The id of the window that is shown with this title.
fn shown(title: &str) -> String {
    let mut id = String::new();
    wait_until(|| {
        let found = Command::new("xdotool")
            .args(["search", "--onlyvisible", "--name", title])
            .output();
        id = String::from_utf8(found.unwrap().stdout).unwrap();
        !id.is_empty()
    });
    id
}

#[bind_core::test]
fn one_window_follows_the_edits_and_outlasts_a_broken_save() {
    let folder = Folder::with(&[
        ("Cargo.toml", "[dependencies]\nlibadwaita = '*'"),
        (
            "src/main.rs",
            "const STYLE: &str = include_str!(\"style.css\");",
        ),
        ("src/style.css", ""),
        ("a.ui", "<interface><object"),
    ]);
    let log = File::create(folder.path("log")).unwrap();
    let _previewer = Running(
        folder.previewer("a.ui").stderr(log).spawn().unwrap(),
        folder.path("log"),
    );
    let log = || fs::read_to_string(folder.path("log")).unwrap();
    let id = shown("^a.ui$");
    assert!(log().starts_with("error: "), "{}", log());

    let mut others = vec![
        "AdwWindow",
        "GtkPopover",
        "AdwPreferencesWindow",
        "GtkDialog",
        "AdwActionRow",
    ];
    others.extend(crate::has_adw_dialogs().then_some("AdwPreferencesDialog"));
    for class in others {
        let reloads = log().matches("reloaded a.ui").count();
        folder.write("a.ui", &window(class, "Other"));
        wait_until(|| log().matches("reloaded a.ui").count() > reloads);
        folder.write("draft", &window("GtkWindow", class));
        fs::rename(folder.path("draft"), folder.path("a.ui")).unwrap();
        assert_eq!(shown(&format!("^{class}$")), id);
        wait_until(|| log().matches("reloaded a.ui").count() > reloads + 1);
    }

    folder.write("a.ui", &window("GtkWindow", "Good"));
    shown("^Good$");
    folder.write(
        "a.ui",
        &window("GtkWindow", "Bad").replace("AppCard", "GtkLabl"),
    );
    wait_until(|| log().contains("did you mean `GtkLabel`?"));
    assert_eq!(shown("^Good$"), id);

    folder.write("src/style.css", "label { color: red; }");
    wait_until(|| log().contains("reloaded src/style.css"));
    assert!(
        !log().contains("CRITICAL") && !log().contains("WARNING"),
        "{}",
        log()
    );
}
