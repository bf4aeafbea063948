//! The checks of a project's files, against GTK's resources and against xgettext.

use super::{Shown, installed, it, object, set};
use bind_layout::{Layout, Options, Project, check};
use bind_tests::NoCode;
use gtk::{gdk, gio, glib, prelude::*};
use std::{fs, process::Command, sync::Arc};

struct App(tempfile::TempDir);

impl App {
    fn new() -> Self {
        let app = Self(tempfile::tempdir().unwrap());
        for folder in [".git", "po"] {
            fs::create_dir(app.0.path().join(folder)).unwrap();
        }
        app
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    /// Writes `view.ui`, and reads it.
    fn layout(&self, objects: &str) -> Layout {
        self.write("view.ui", format!("<interface>{objects}</interface>"));
        Layout::from_file(&self.0.path().join("view.ui"), "view.ui", None).unwrap()
    }

    fn reported(&self, layout: &Layout) -> Vec<&'static str> {
        let options = Options {
            code: Some(Arc::new(NoCode)),
            project: Some(Arc::new(Project::of_crate(self.0.path()))),
            ..installed()
        };
        check(layout, &options).iter().map(|it| it.name).collect()
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program)
            .args(arguments)
            .current_dir(&self.0)
            .output();
        let output = output.unwrap_or_else(|error| panic!("{program}: {error}"));
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Whether xgettext finds `Hello` in the files of `POTFILES`.
    fn extracts(&self, syntax: &str) -> bool {
        let template = self.run(
            "xgettext",
            &[syntax, "--files-from=po/POTFILES", "--output=-"],
        );
        template.contains("msgid \"Hello\"")
    }
}

#[bind_core::test]
fn a_resource_that_no_list_gives_shows_no_image() {
    let app = App::new();
    let pixel = glib::Bytes::from_static(&[0; 3]);
    let logo = gdk::MemoryTexture::new(1, 1, gdk::MemoryFormat::R8g8b8, &pixel, 3);
    for name in ["logo.png", "unlisted.png"] {
        app.write(name, logo.save_to_png_bytes());
    }
    let list = "<gresources><gresource prefix='/org/example/Dead'><file>logo.png</file></gresource></gresources>";
    app.write("app.gresource.xml", list);
    app.run("glib-compile-resources", &["app.gresource.xml"]);
    let bundle = gio::Resource::load(app.0.path().join("app.gresource")).unwrap();
    gio::resources_register(&bundle);

    for (path, is_listed) in [
        ("/org/example/Dead/logo.png", true),
        ("/org/exmaple/Dead/logo.png", false),
        ("/org/example/Dead/unlisted.png", false),
    ] {
        let image = it("GtkImage", &set("resource", path));
        let picture = it("GtkPicture", &set("file", &format!("resource://{path}")));
        for objects in [image, picture] {
            let widget: gtk::Widget = Shown::new(&objects).get("it");
            let paintable: Option<gdk::Paintable> = widget.property("paintable");
            assert_eq!(paintable.is_some(), is_listed, "{objects}");
            let expected = Vec::from_iter((!is_listed).then_some("resource"));
            assert_eq!(app.reported(&app.layout(&objects)), expected, "{objects}");
        }
    }
    gio::resources_unregister(&bundle);
}

fn greeting(flag: &str) -> String {
    object(
        "GtkLabel",
        &format!("<property name='label' translatable='{flag}'>Hello</property>"),
    )
}

/// What the checks report, and whether xgettext finds the text with the rules of this GTK.
fn translation(objects: &str, listed: &str) -> (Vec<&'static str>, bool) {
    let app = App::new();
    app.write("other.ui", "<interface/>");
    app.write("po/POTFILES", listed);
    let reported = app.reported(&app.layout(objects));
    let prefix = app.run("pkg-config", &["--variable=prefix", "gtk4"]);
    let rules = format!("--its={}/share/gettext/its/gtk4builder.its", prefix.trim());
    (reported, app.extracts(&rules))
}

#[bind_core::test]
fn xgettext_takes_fewer_words_for_true_than_gtk() {
    for flag in ["yes", "true", "1"] {
        assert_eq!(
            translation(&greeting(flag), "view.ui"),
            (vec![], true),
            "{flag}"
        );
    }
    for flag in ["True", "YES", "y", "t"] {
        assert_eq!(
            translation(&greeting(flag), "view.ui"),
            (vec!["untranslated"], false),
            "{flag}"
        );
    }
}

#[bind_core::test]
fn xgettext_sees_no_unlisted_file_and_no_factorys_bytes() {
    let missed = (vec!["untranslated"], false);
    assert_eq!(translation(&greeting("yes"), "other.ui"), missed);

    let row = format!(
        "<template class='GtkListItem'>{}</template>",
        set("child", &greeting("yes"))
    );
    let bytes = set(
        "bytes",
        &format!("<![CDATA[<interface>{row}</interface>]]>"),
    );
    assert_eq!(
        translation(&object("GtkBuilderListItemFactory", &bytes), "view.ui"),
        missed
    );
    assert_eq!(translation(&row, "view.ui"), (vec![], true));
}

#[bind_core::test]
fn xgettext_sees_no_inline_layout() {
    let (app, xml) = (
        App::new(),
        format!("<interface>{}</interface>", greeting("yes")),
    );
    app.write("po/POTFILES", "main.rs");
    let layout = Layout::from_text(&xml, "main.rs", None).unwrap();
    assert_eq!(app.reported(&layout), ["untranslated"]);

    // Before version 0.24, xgettext has to read Rust as C, and skips a line that begins with `#`.
    let view = format!("#[bind_all(\ninline = {xml:?})] struct Main;\n");
    app.write("main.rs", &view);
    assert!(!app.extracts("--language=C"));
    app.write("main.rs", view + "fn greet() { gettext(\"Hello\"); }");
    assert!(app.extracts("--language=C"));
}
