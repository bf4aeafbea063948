use super::{assert_says, button, child, object, property, reports, subclass};

const SAVE: &str = r#"impl Main { #[on_action("win.save")] fn save(&self) {} }"#;
const DYNAMIC: &str = "fn add(name: &str) { gio::SimpleAction::new(name, None); }";

fn said(action: &str, rust: &str) -> String {
    reports(&button(action), rust, &[])
}

#[test]
fn each_way_to_define_an_action_is_known_and_a_slip_of_it_is_reported() {
    for rust in [
        SAVE,
        r#"struct Main { #[bind_state("win.save".state)] saves: State<bool> }"#,
        r#"fn f() { klass.install_action("win.save", None, |_, _, _| ()); }"#,
        r#"fn f() { klass.install_action_async("win.save", None, async |_, _, _| ()); }"#,
        r#"fn f() { klass.install_property_action("win.save", "saved"); }"#,
        r#"const A: &str = "win.save"; fn f() { klass.install_action(A, None, g); }"#,
        r#"fn f() { window.add_action(&gio::SimpleAction::new("save", None)); }"#,
        r#"fn f() { map.add_action_entries([ActionEntry::builder("save").build()]); }"#,
        r#"fn f() { gio::PropertyAction::new("save", &it, "saved"); }"#,
        r#"fn f() { window.add_action(&settings.create_action("save")); }"#,
        r#"fn f() { for key in ["save"] { window.add_action(&settings.create_action(key)); } }"#,
        r#"fn f() { action!(window, "save", g); }"#,
    ] {
        assert_eq!(said("win.save", rust), "", "{rust}");
        assert_says(
            &said("win.svae", rust),
            &["warning[unknown-action]", "mean `win.save`"],
        );
    }
}

#[test]
fn the_wrong_prefix_is_reported() {
    let quit = r#"fn f() { app.add_action(&SimpleAction::new("quit", None)); }"#;
    assert_says(&said("app.save", SAVE), &["`app.save`", "mean `win.save`"]);
    assert_says(&said("save", SAVE), &["mean `win.save`"]);
    assert_says(&said("win.quit", quit), &["mean `app.quit`"]);
    assert_says(&said("win.minimize", ""), &["mean `window.minimize`"]);
    let loose = r#"fn f() { SimpleAction::new("quit", None) }"#;
    assert_says(
        &said("main.quit", loose),
        &["no group has the prefix `main`"],
    );
}

#[test]
fn an_action_may_be_in_a_second_group() {
    let quit = r#"fn f() { app.add_action(&SimpleAction::new("quit", None)); }"#;
    for (action, more) in [
        (
            "main.quit",
            r#"fn g() { popup.insert_action_group("main", Some(&app)); }"#,
        ),
        (
            "main.quit",
            "fn g() { popup.insert_action_group(prefix, Some(&app)); }",
        ),
        ("win.quit", "fn g() { window.add_action(&shared); }"),
    ] {
        assert_eq!(said(action, &format!("{quit} {more}")), "", "{more}");
    }
}

#[test]
fn the_actions_of_gtk_need_no_definition() {
    for action in [
        "window.close",
        "navigation.pop",
        "win.show-help-overlay",
        "app.shortcuts",
    ] {
        assert_eq!(said(action, ""), "");
    }
    assert_says(&said("window.clsoe", ""), &["mean `window.close`"]);
}

#[test]
fn neither_a_comment_nor_a_use_defines_an_action() {
    let rust = r#"// "win.print"
        fn print() { app.set_accels_for_action("win.print", &[]); it.activate_action("win.print", None); }"#;
    assert_says(
        &said("win.print", rust),
        &["nothing in the crate defines the action `win.print`"],
    );
    assert_eq!(said("win.print", r#"const PRINT: &str = "win.print";"#), "");
}

#[test]
fn a_name_may_be_put_together_at_run_time() {
    for (action, more) in [
        ("win.print", ""),
        ("win.save2", ""),
        ("win.saves", ""),
        ("win.sane", "enum Action { Sane }"),
        (
            "win.save-a",
            r#"fn g() { format!("win.save-{letter}"); k.install_action("win.save-", None, g) }"#,
        ),
        ("win.saved", r#"fn g() { add(&format!("sav{}", ending)) }"#),
    ] {
        assert_eq!(
            said(action, &format!("{SAVE} {DYNAMIC} {more}")),
            "",
            "{action}"
        );
    }
    let any = r#"fn g() { format!("win.{name}"); }"#;
    assert_says(
        &said("win.svae", &format!("{SAVE} {DYNAMIC} {any}")),
        &["mean `win.save`"],
    );
}

#[test]
fn an_action_may_come_from_another_crate() {
    let lock = |dependencies: &str| {
        format!(
            "[[package]]\nname = 'app'\ndependencies = ['gtk4 0.11.0', 'other']\n[[package]]\nname = 'other'\ndependencies = [{dependencies}]"
        )
    };
    let with = |action, file| reports(&button(action), SAVE, &[file]);
    let (plain, widgets, bindings) = (lock("'libc'"), lock("'gtk4'"), lock("'gtk4', 'other-sys'"));
    for file in [
        ("src/lib.rs", ""),
        (
            "src/more.rs",
            r#"include!(concat!(env!("OUT_DIR"), "/actions.rs"));"#,
        ),
        ("src/more.rs", r#"#[path = "../../shared.rs"] mod shared;"#),
        (
            "Cargo.toml",
            "package.name = 'app'\ndependencies.other = '1'",
        ),
        ("Cargo.lock", &widgets),
    ] {
        assert_eq!(
            with("win.print", file) + &with("app.save", file),
            "",
            "{file:?}"
        );
        assert_says(&with("win.svae", file), &["mean `win.save`"]);
    }
    assert_says(&with("win.print", ("Cargo.lock", &plain)), &["`win.print`"]);
    assert_says(
        &with("win.print", ("Cargo.lock", &bindings)),
        &["`win.print`"],
    );
    assert_eq!(with("spelling.add", ("Cargo.lock", &bindings)), "");
    assert_eq!(
        said(
            "spelling.add",
            r#"fn f() { view.insert_action_group("spelling", Some(&it)); }"#
        ),
        ""
    );
    assert_eq!(
        reports(&object("LibFrame", &child(&button("frame.close"))), "", &[]),
        ""
    );
}

#[test]
fn another_package_and_the_output_of_a_build_define_nothing() {
    for mark in ["inner/Cargo.toml", "inner/CACHEDIR.TAG"] {
        let said = reports(&button("win.save"), "", &[(mark, ""), ("inner/a.rs", SAVE)]);
        assert_says(&said, &["`win.save`"]);
    }
}

#[test]
fn allow_beside_the_layout_silences_the_command_line_too() {
    assert_eq!(
        said(
            "win.save",
            r#"#[bind_all("view.ui", allow(unknown_action))] struct Main;"#
        ),
        ""
    );
}

#[test]
fn generated_code_may_make_an_action() {
    let rust = r#"fn f() {
        window.add_action(&SimpleAction::new("save", None));
        window.add_action(&settings.create_dark_mode_action());
    }"#;
    assert_eq!(said("win.dark-mode", rust), "");
}

#[test]
fn an_own_class_activates_its_action_if_it_is_actionable() {
    let layout = object("Shutter", &property("action-name", "win.svae"));
    let button = subclass("Shutter", "", "type ParentType = gtk::Button;", "");
    assert_says(
        &reports(&layout, &format!("{SAVE} {button}"), &[]),
        &["mean `win.save`"],
    );
    let other = subclass(
        "Shutter",
        "#[property(set)] action_name: RefCell<String>",
        "",
        "",
    );
    assert_eq!(reports(&layout, &format!("{SAVE} {other}"), &[]), "");
}
