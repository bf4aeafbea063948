use crate::Folder;
use std::process::Command;

const RED: [u8; 3] = [255, 0, 0];
const BLUE: [u8; 3] = [0, 0, 255];

/// A box of 10 by 10 red pixels.
const MARK: &str = "<object class='GtkBox'><style><class name='mark'/></style>
    <property name='halign'>center</property><property name='valign'>center</property></object>";

const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='16' height='16'>\
    <rect width='16' height='16' fill='#00f'/></svg>";

fn in_a_crate(dependency: &str, layout: &str) -> Folder {
    let list = "<gresources><gresource prefix='/app'><file>style.css</file><file>style-dark.css</file>\
        <file alias='photo.svg'>icons/square.svg</file></gresource></gresources>";
    Folder::with(&[
        ("Cargo.toml", &format!("[dependencies]\n{dependency} = '*'")),
        ("data/app.gresource.xml", list),
        (
            "data/style.css",
            "\u{feff}.mark { min-width: 10px; min-height: 10px; background: #f00; }",
        ),
        ("data/style-dark.css", ".mark { background: #00f; }"),
        ("data/icons/square.svg", SQUARE),
        (
            "a.ui",
            &format!("<interface>{}</interface>", layout.replace("MARK", MARK)),
        ),
    ])
}

#[test]
fn a_window_has_its_size_or_the_one_that_is_asked_for_and_can_be_dark() {
    for (dependency, class) in [("gtk4", "GtkWindow"), ("libadwaita", "AdwWindow")] {
        let folder = in_a_crate(dependency, &format!("<object class='{class}'><child>MARK</child>
            <property name='default-width'>420</property><property name='default-height'>310</property></object>"));
        let light = folder.draw("a.ui", &[]);
        assert_eq!(
            (light.size, light.is_dark(), light.count(RED)),
            ((420, 310), false, 100)
        );
        let dark = folder.draw("a.ui", &["--dark", "--size", "2800x250"]);
        assert_eq!(
            (dark.size, dark.is_dark(), dark.count(BLUE)),
            ((2800, 250), true, 100)
        );
    }
}

#[test]
fn a_size_that_is_too_small_is_said_to_be() {
    let folder = in_a_crate("gtk4", MARK);
    let said = "warning: the layout needs 10x10, so the picture has that size\n";
    assert_eq!(
        folder.shoot("a.ui", &["--size", "5x5"]),
        (Some(0), said.into())
    );
}

#[test]
fn what_needs_code_is_left_out_and_the_rest_is_drawn() {
    let folder = in_a_crate("libadwaita", "<template class='AppPage' parent='GtkWidget'>
      <property name='own'>1</property>
      <object class='GtkAdjustment' id='loose'/>
      <signal name='map' handler='mapped'/>
      <child><object class='AppCard' id='card'>
        <property name='model'><object class='AppModel' id='model'/></property>
        <property name='content'>MARK</property>
        <child type='footer'>MARK</child>
      </object></child>
      <child><object class='GtkButton'>
        <property name='action-name'>app.quit</property>
        <property name='visible' bind-source='card' bind-property='own' bind-flags='sync-create'/>
        <binding name='tooltip-text'><closure type='gchararray' function='tip'/></binding>
        <binding name='name'><lookup name='own' type='AppPage'/></binding>
        <child>MARK</child>
      </object></child>
      <child><object class='GtkBox'>
        <binding name='visible'><lookup name='hexpand' type='AppPage'/></binding>
        <child>MARK</child>
      </object></child>
      <child><object class='GtkListView'><property name='model'>model</property></object></child>
      <child><object class='GtkListView'>
        <property name='model'><object class='GtkNoSelection'><property name='model'>
          <object class='GtkStringList'><items><item>a</item><item>b</item></items></object>
        </property></object></property>
        <property name='factory'><object class='GtkBuilderListItemFactory'><property name='bytes'><![CDATA[
          <interface><template class='GtkListItem'><property name='child'>
            <object class='AppRow'><child>MARK</child></object>
          </property></template></interface>]]></property></object></property>
      </object></child>
    </template>");
    // Two in the card, one in the button and one in each row. A binding hides the last.
    assert_eq!(folder.draw("a.ui", &[]).count(RED), 500);
}

#[test]
fn a_placeholder_names_its_class_even_where_only_a_page_fits() {
    let draw = |class: &str| {
        let layout = format!(
            "<object class='AdwPreferencesWindow'><child>
            <object class='{class}'><child>MARK</child></object></child></object>"
        );
        in_a_crate("libadwaita", &layout).draw("a.ui", &[])
    };
    let (first, second) = (draw("AppGeneralPage"), draw("AppNetworkPage"));
    assert_eq!(first.count(RED), 100);
    assert!(first.bytes != second.bytes);
}

#[test]
fn a_label_that_code_fills_shows_its_id() {
    let draw = |id: &str, text: &str| {
        let layout = format!("<object class='GtkLabel' id='{id}'>{text}</object>");
        in_a_crate("gtk4", &layout).draw("a.ui", &[]).bytes
    };
    assert!(draw("title", "") != draw("artist", ""));
    let text = "<property name='label'>Tea</property>";
    assert!(draw("title", text) == draw("artist", text));
}

#[test]
fn the_crates_icons_and_images_are_drawn() {
    let image = |name, value| {
        format!(
            "<child><object class='GtkImage'><property name='{name}'>{value}</property></object></child>"
        )
    };
    let images = [
        image("icon-name", "square"),
        image("resource", "/app/photo.svg"),
        image("file", "data/icons/square.svg"),
        image("paintable", "resource:///app/absent.png"),
    ];
    let layout = format!("<object class='GtkBox'>{}</object>", images.concat());
    assert_eq!(
        in_a_crate("gtk4", &layout).draw("a.ui", &[]).count(BLUE),
        3 * 16 * 16
    );
}

#[test]
fn rows_popovers_and_dialogs_are_shown() {
    let mut layouts = vec![
        "<object class='GtkListBoxRow'><child>MARK</child></object>",
        // Before libadwaita 1.4, this property can only be the template's own.
        "<template class='AppRow' parent='AdwComboRow'><property name='enable-search'>1</property><child>MARK</child></template>",
        "<object class='GtkPopover'><child>MARK</child></object>",
        "<template class='GtkListItem'><property name='child'>MARK</property></template>",
    ];
    if crate::has_adw_dialogs() {
        layouts.push("<template class='AppDialog' parent='AdwDialog'><child><object class='AdwStatusPage'><child>MARK</child></object></child></template>");
    }
    for layout in layouts {
        assert_eq!(
            in_a_crate("libadwaita", layout)
                .draw("a.ui", &[])
                .count(RED),
            100,
            "{layout}"
        );
    }
}

#[test]
fn blueprint_is_drawn_or_its_compiler_is_asked_for() {
    let folder = in_a_crate("gtk4", "");
    folder.write(
        "a.blp",
        "using Gtk 4.0; Box { halign: center; valign: center; styles [\"mark\"] }",
    );
    if Command::new("blueprint-compiler")
        .arg("--version")
        .output()
        .is_ok()
    {
        assert_eq!(folder.draw("a.blp", &[]).count(RED), 100);
    } else {
        let (code, said) = folder.shoot("a.blp", &[]);
        assert!(
            code == Some(2) && said.contains("blueprint-compiler"),
            "{said}"
        );
    }
}

#[test]
fn it_says_why_there_is_no_picture() {
    let folder = Folder::with(&[
        (
            "wrong.ui",
            "<interface><object class='GtkLabel'><property name='lable'/></object></interface>",
        ),
        ("menu.ui", "<interface><menu id='menu'/></interface>"),
        (
            "good.ui",
            "<interface><object class='GtkButton'/></interface>",
        ),
    ]);
    for (layout, expected, reason) in [
        ("wrong.ui", 1, "--> wrong.ui:1:53"),
        ("menu.ui", 1, "it has no widget to draw"),
        ("absent.ui", 2, "cannot read absent.ui"),
    ] {
        let (code, said) = folder.shoot(layout, &[]);
        assert!(code == Some(expected) && said.contains(reason), "{said}");
        assert!(!folder.path("out.png").exists());
    }
    let fails = |command: &mut Command, reason: &str| {
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(reason),
            "{said}"
        );
    };
    let good = || folder.previewer("good.ui");
    fails(
        good().args(["--screenshot", "menu.ui/a.png"]),
        "error: cannot save menu.ui/a.png",
    );
    fails(
        good().args(["--screenshot", "menu.ui"]),
        "has to end in `.png`",
    );
    assert!(std::fs::read_to_string(folder.path("menu.ui")).is_ok());
    fails(
        good().args(["--screenshot", "a.png"]).env("PATH", ""),
        "install `xvfb`",
    );
    fails(
        good().env("GDK_BACKEND", "x11").env_remove("DISPLAY"),
        "`--screenshot OUT.png` needs none",
    );
}
