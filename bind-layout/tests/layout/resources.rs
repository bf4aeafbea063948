//! Resource paths lead to files.

use crate::skip;
use bind_layout::{markup, resources};
use std::path::{Path, PathBuf};
use std::{env, fs};

struct Project(tempfile::TempDir);

impl Project {
    fn with(files: &[&str]) -> Self {
        let project = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|file| project.write(file, ""));
        project
    }

    fn write(&self, file: &str, text: &str) {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn list(&self, file: &str, prefix: &str, files: &str) {
        self.write(
            file,
            &format!("<gresources><gresource prefix='{prefix}'>{files}</gresource></gresources>"),
        );
    }

    fn find(&self, member: &str, resource: &str) -> Result<String, String> {
        let found =
            resources::find(&self.0.path().join(member), resource).map_err(|it| it.to_string())?;
        Ok(found
            .layout
            .strip_prefix(self.0.path())
            .unwrap()
            .to_string_lossy()
            .into_owned())
    }
}

#[test]
fn prefixes_aliases_blueprints_and_source_folders() {
    let project = Project::with(&["data/ui/a.ui", "data/b.blp", "src/views/c.ui"]);
    let files = "<file alias='first.ui'>ui/a.ui</file><file>b.ui</file><file>c.ui</file>";
    project.list("data/app.gresource.xml", "/org/x/", files);
    assert_eq!(project.find("", "/org/x/first.ui").unwrap(), "data/ui/a.ui");
    assert_eq!(project.find("", "/org/x/b.ui").unwrap(), "data/b.blp");
    assert_eq!(project.find("", "/org/x/c.ui").unwrap(), "src/views/c.ui");
    assert!(
        project
            .find("", "/org/x/frist.ui")
            .unwrap_err()
            .ends_with("did you mean `/org/x/first.ui`?")
    );
}

#[test]
fn placeholders_stand_for_any_text() {
    let project = Project::with(&["a.ui"]);
    project.list("app.gresource.xml.in", "@PATH_ID@/ui", "<file>a.ui</file>");
    assert_eq!(project.find("", "/org/x/ui/a.ui").unwrap(), "a.ui");
    assert!(project.find("", "/org/x/a.ui").is_err());
}

#[test]
fn a_member_sees_the_lists_of_its_workspace() {
    let project = Project::with(&["app/Cargo.toml", "data/a.ui"]);
    project.list("data/resources.xml", "/x", "<file>a.ui</file>");
    assert!(project.find("app", "/x/a.ui").is_err());
    project.write("Cargo.toml", "[workspace]");
    assert_eq!(project.find("app", "/x/a.ui").unwrap(), "data/a.ui");
}

#[test]
fn build_output_and_hidden_folders_are_skipped() {
    let project = Project::with(&["target/a.ui", ".cache/a.ui", "out/a.ui", "out/meson-info/x"]);
    project.list("app.gresource.xml", "/x", "<file>a.ui</file>");
    assert!(
        project
            .find("", "/x/a.ui")
            .unwrap_err()
            .ends_with("which is not on disk")
    );
}

#[test]
fn an_edited_list_is_read_again() {
    let project = Project::with(&["a.ui", "b.ui"]);
    for file in ["a.ui", "b.ui"] {
        project.list(
            "app.gresource.xml",
            "/x",
            &format!("<file alias='main.ui'>{file}</file>"),
        );
        assert_eq!(project.find("", "/x/main.ui").unwrap(), file);
    }
}

fn label(text: &str) -> String {
    format!("<interface><object class='GtkLabel' id='{text}'/></interface>")
}

/// A list in `folder` that gives `/x/a.ui`, and that layout.
fn give(project: &Project, folder: &str, layout: &str) {
    project.list(
        &format!("{folder}/app.gresource.xml"),
        "/x",
        "<file>a.ui</file>",
    );
    project.write(&format!("{folder}/a.ui"), layout);
}

#[test]
fn two_lists_must_agree() {
    let project = Project::with(&[]);
    give(&project, "new", &label("one"));
    give(&project, "old", &label("two"));
    let error = project.find("", "/x/a.ui").unwrap_err();
    assert!(
        error.starts_with("`/x/a.ui` could be new/a.ui or old/a.ui"),
        "{error}"
    );

    let saved_otherwise = label("one").replace("><", ">\r\n  <").replace('\'', "\"");
    give(&project, "old", &format!("\u{feff}{saved_otherwise}"));
    let found = resources::find(project.0.path(), "/x/a.ui").unwrap();
    assert!(found.layout.ends_with("new/a.ui"));
    assert!(found.lists.iter().any(|it| it.ends_with("old/a.ui")));
}

#[test]
fn a_list_and_the_one_that_is_made_from_it_lead_to_one_file() {
    let project = Project::with(&[]);
    give(&project, "data", &label("one"));
    project.list("data/app.gresource.xml.in", "/x", "<file>a.ui</file>");
    assert_eq!(project.find("", "/x/a.ui").unwrap(), "data/a.ui");
}

#[test]
fn the_copy_of_a_build_or_of_another_crate_gives_way() {
    let project = Project::with(&["a-out/build.ninja", "demo/Cargo.toml", "Cargo.toml"]);
    for folder in ["_build/data", "a-out", "demo/data", "subprojects/lib"] {
        give(&project, folder, &label("stale"));
    }
    give(&project, "ui", &label("own"));
    assert_eq!(project.find("", "/x/a.ui").unwrap(), "ui/a.ui");
}

#[test]
fn a_name_that_two_source_folders_hold_is_not_guessed() {
    let project = Project::with(&[]);
    project.write("src/a.ui", &label("one"));
    project.write("src/dialogs/a.ui", &label("two"));
    project.list("data/app.gresource.xml", "/x", "<file>a.ui</file>");
    assert!(
        project
            .find("", "/x/a.ui")
            .unwrap_err()
            .contains("they differ")
    );

    let both = "<file>a.ui</file><file>dialogs/a.ui</file>";
    project.list("data/app.gresource.xml", "/x", both);
    assert_eq!(project.find("", "/x/a.ui").unwrap(), "src/a.ui");
}

#[test]
fn a_layout_beside_a_blueprint_must_be_its_output() {
    let project = Project::with(&[]);
    give(&project, "ui", &label("old"));
    let blueprint = "using Gtk 4.0; Label new {}";
    project.write("ui/a.blp", blueprint);
    let error = project.find("", "/x/a.ui").unwrap_err();
    assert!(error.contains("could be ui/a.ui or ui/a.blp"), "{error}");

    let signed = format!("<!-- @generated by blueprint-compiler -->{}", label("old"));
    project.write("ui/a.ui", &signed);
    let found = project.find("", "/x/a.ui").unwrap();
    match bind_layout::Layout::from_text(blueprint, "a.blp", None) {
        Ok(compiled) => {
            assert_eq!(found, "ui/a.blp");
            let xml = compiled.xml();
            project.write("ui/a.ui", &xml[xml.find("<interface").unwrap()..]);
            assert_eq!(project.find("", "/x/a.ui").unwrap(), "ui/a.ui");
        }
        Err(errors) if errors[0].message.contains("not installed") => assert_eq!(found, "ui/a.ui"),
        Err(errors) => panic!("{errors:?}"),
    }
}

#[test]
fn a_compiled_bundle_is_no_list() {
    let project = Project::with(&["a.ui"]);
    project.write("app.gresource", "GVariant\0\0\0\0");
    assert!(
        project
            .find("", "/x/a.ui")
            .unwrap_err()
            .starts_with("found no")
    );

    project.list("source.gresource", "/x", "<file>a.ui</file>");
    let found = resources::find(project.0.path(), "/x/a.ui").unwrap();
    assert_eq!(found.lists, [project.0.path().join("source.gresource")]);
}

fn lists_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| {
        if path.is_dir() {
            lists_below(&path)
        } else {
            vec![path]
        }
    });
    all.filter(|path| path.to_string_lossy().contains(".gresource"))
        .collect()
}

#[test]
fn every_layout_that_the_corpus_lists_is_found() {
    let Some(corpus) = env::var_os("BIND_CORPUS") else {
        return skip("BIND_CORPUS is not set");
    };
    let (mut count, mut missing) = (0, Vec::new());
    for app in fs::read_dir(Path::new(&corpus).join("apps"))
        .unwrap()
        .map(|it| it.unwrap().path())
    {
        let roots = lists_below(&app)
            .into_iter()
            .flat_map(|list| markup::parse(&fs::read_to_string(list).unwrap()).unwrap());
        for group in roots.flat_map(|root| root.children) {
            for file in group
                .children
                .iter()
                .filter(|file| file.text.ends_with(".ui"))
            {
                let name = file.attribute("alias").unwrap_or(&file.text);
                match resources::find(
                    &app,
                    &format!("{}/{name}", group.attribute("prefix").unwrap()),
                ) {
                    Ok(found) => assert!(
                        found
                            .layout
                            .with_extension("ui")
                            .ends_with(file.text.as_str())
                    ),
                    Err(error) => missing.push(error.message),
                }
                count += 1;
            }
        }
    }
    println!("{count} layouts are listed");
    assert!(count > 0 && missing.is_empty(), "{missing:#?}");
}
