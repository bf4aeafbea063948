use super::{assert_says, button, child, object, property, reports, subclass};

const MAIN: &str = r#"#[bind_all("view.ui")] struct Main;"#;
const PARENT: &str =
    r#"#[bind_all("view.ui")] struct Main { #[bind_child(slot)] part: View<Part> }"#;
const PART: &str = r#"#[bind_all("part.ui")] struct Part; impl Part { #[on_action("doc.save")] fn save(&self) {} }"#;

fn inside(class: &str, action: &str) -> String {
    object(class, &child(&button(action)))
}

#[test]
fn the_action_of_a_child_is_out_of_reach() {
    let layout = inside("GtkBox", "doc.save");
    assert_says(
        &reports(&layout, &format!("{PARENT} {PART}"), &[]),
        &["[unreachable-action]", "the child `Part`"],
    );
    // With no field for it, the other view may be around this one.
    assert_eq!(reports(&layout, &format!("{MAIN} {PART}"), &[]), "");
    let own = r#"impl Main { #[on_action("doc.save")] fn save(&self) {} }"#;
    assert_eq!(reports(&layout, &format!("{PARENT} {PART} {own}"), &[]), "");
}

#[test]
fn a_class_gives_its_actions_only_to_what_is_inside_it() {
    let members = r#"type ParentType = gtk::Box; fn class_init(k: &mut Self::Class) { k.install_action("doc.save", None, f); }"#;
    let rust = MAIN.to_owned() + &subclass("Editor", "", members, "");
    let beside = object(
        "GtkBox",
        &(child(&object("Editor", "")) + &child(&button("doc.save"))),
    );
    assert_says(&reports(&beside, &rust, &[]), &["the child `Editor`"]);
    let within = object("GtkWindow", &child(&inside("Editor", "doc.save")));
    assert_eq!(reports(&within, &rust, &[]), "");
}

#[test]
fn the_action_of_another_window_is_out_of_reach() {
    let (window, rust) = (inside("GtkWindow", "doc.save"), format!("{MAIN} {PART}"));
    assert_says(
        &reports(&window, &rust, &[]),
        &["`Part`, which is not around this window"],
    );
    for more in [
        r#"fn f() { window.insert_action_group("doc", Some(&group)); }"#,
        r#"struct Flat; impl Flat { #[on_action("doc.save")] fn save(&self) {} }"#,
        r#"#[bind_all("view.ui")] struct Twin; impl Twin { #[on_action("doc.save")] fn save(&self) {} }"#,
    ] {
        assert_eq!(
            reports(&window, &format!("{rust} {more}"), &[]),
            "",
            "{more}"
        );
    }
    let of_application = rust.replace("doc.", "app.");
    assert_eq!(
        reports(&inside("GtkWindow", "app.save"), &of_application, &[]),
        ""
    );
}

#[test]
fn only_an_application_window_has_the_win_group() {
    let rust =
        MAIN.to_owned() + r#"fn f() { window.add_action(&SimpleAction::new("save", None)); }"#;
    assert_says(
        &reports(&inside("GtkWindow", "win.save"), &rust, &[]),
        &["belongs to an application window"],
    );
    assert_eq!(
        reports(&inside("GtkApplicationWindow", "win.save"), &rust, &[]),
        ""
    );
}

#[test]
fn a_menu_is_judged_where_the_layout_shows_it() {
    let menu =
        r#"<menu id="more"><item><attribute name="action">doc.save</attribute></item></menu>"#;
    let window =
        |contents: &str| object("GtkWindow", &child(&object("GtkMenuButton", contents))) + menu;
    let rust = format!("{MAIN} {PART}");
    assert_says(
        &reports(&window(&property("menu-model", "more")), &rust, &[]),
        &["[unreachable-action]"],
    );
    assert_eq!(reports(&window(&property("label", "more")), &rust, &[]), "");
}

#[test]
fn an_action_of_gtk_needs_its_class_around_it() {
    assert_says(
        &reports(&inside("GtkWindow", "overview.open"), "", &[]),
        &["only inside a AdwTabOverview"],
    );
    let overview = object(
        "GtkWindow",
        &child(&inside("AdwTabOverview", "overview.open")),
    );
    for layout in [
        overview,
        inside("GtkBox", "overview.open"),
        inside("AdwWindow", "window.close"),
    ] {
        assert_eq!(reports(&layout, "", &[]), "");
    }
}
