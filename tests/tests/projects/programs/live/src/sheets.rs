//! Each way to load a style sheet.

use std::process::Command;

use bind_core::{prelude::*, testing::*};
use gtk::{gdk, gio, prelude::*};

use crate::{refuses, reloads};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct Styled {
    #[bind_resource("data/bound.css")]
    _style: gtk::CssProvider,
}

#[allow(deprecated)]
pub fn all() {
    let compile = [
        "--sourcedir=.",
        "--target=live.gresource",
        "data/live.gresource.xml",
    ];
    assert!(
        Command::new("glib-compile-resources")
            .args(compile)
            .status()
            .unwrap()
            .success()
    );
    gio::resources_register(&gio::Resource::load("live.gresource").unwrap());
    let add = |load: fn(&gtk::CssProvider)| {
        let provider = gtk::CssProvider::new();
        load(&provider);
        gtk::style_context_add_provider_for_display(
            &gdk::Display::default().unwrap(),
            &provider,
            600,
        );
    };
    add(|it| it.load_from_data(include_str!("../data/included.css")));
    add(|it| it.load_from_path("data/by-path.css"));
    add(|it| it.load_from_resource("/org/example/live/listed.css"));

    #[cfg(feature = "newest")]
    add(|it| {
        it.set_prefers_color_scheme(gtk::InterfaceColorScheme::Dark);
        it.load_from_data(include_str!("../data/media.css"));
    });

    // libadwaita loads `style.css` by itself.
    let application = adw::Application::builder()
        .resource_base_path("/org/example/live")
        .build();
    application.connect_activate(|it| gtk::ApplicationWindow::new(it).present());
    run_application(&application, |_| {
        // The newest libadwaita has a word against `style-dark.css`.
        assert!(
            take_logs()
                .iter()
                .all(|it| it.message.contains("style-dark.css is deprecated"))
        );
        let view = Styled::inflate();
        show(view.root());
        let width_of = |class: &str| {
            view.root().set_css_classes(&[class]);
            settle();
            view.root().measure(gtk::Orientation::Horizontal, -1).0
        };
        for name in [
            "bound", "included", "by-path", "listed", "imported", "style",
        ] {
            let file = &format!("data/{name}.css");
            assert_eq!(width_of(name), 10, "{name}");
            reloads(file, "10px", "20px");
            assert_eq!(width_of(name), 20, "{name}");
            reloads(file, "20px", "10px");
            assert_eq!(width_of(name), 10, "{name}");
        }

        let file = "data/included.css";
        refuses(
            file,
            "10px; }",
            "30px;",
            &["error: ", "--> data/included.css:1:", "has a mistake"],
        );
        refuses(
            file,
            "min-width",
            "min-wdith",
            &["did you mean `min-width`?", "has a mistake"],
        );
        refuses(
            file,
            "10px",
            "wide",
            &["--> data/included.css:1:24", "has a mistake"],
        );
        assert_eq!(width_of("included"), 10);
        reloads(file, ".included { min-width: 10px; }", "");
        assert_eq!(width_of("included"), 0);
        reloads(file, "\n", "\u{feff}.included { min-width: 40px; }\r\n");
        assert_eq!(width_of("included"), 40);

        if cfg!(feature = "newest") {
            assert_eq!(width_of("media"), 30);
            reloads("data/media.css", "30px", "40px");
            assert_eq!(width_of("media"), 40);
        }

        // The dark sheet is loaded, but not in use.
        reloads("data/style-dark.css", "50px", "60px");
        assert_eq!(width_of("style"), 10);
        refuses(
            "data/unused.css",
            "10px",
            "20px",
            &["data/unused.css needs a rebuild"],
        );
    });
}
