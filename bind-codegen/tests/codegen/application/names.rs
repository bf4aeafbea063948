use super::{assert_says, child, object, property, reports};

const PAGES: &str = r#"<object class="GtkStack" id="all-pages"><child><object class="GtkStackPage">
    <property name="name">empty</property><property name="child"><object class="GtkLabel"/></property>
    </object></child></object>"#;

fn dialog(contents: &str) -> String {
    let responses = r#"<responses><response id="cancel">A</response><response id="discard">B</response></responses>"#;
    object("AdwAlertDialog", &format!("{responses}{contents}")).replacen('>', r#" id="ask">"#, 1)
}

fn view(method: &str) -> String {
    format!("#[bind_all(\"view.ui\")] struct Main;\nimpl Main {{ {method} }}")
}

#[test]
fn a_dialog_names_its_own_responses() {
    let handler = |name| format!(r#"<signal name="response::{name}" handler="f"/>"#);
    for wrong in [
        property("default-response", "dicsard"),
        property("close-response", "dicsard"),
        handler("dicsard"),
    ] {
        assert_says(
            &reports(&dialog(&wrong), "", &[]),
            &["[unknown-name]", "mean `discard`"],
        );
        assert_eq!(
            reports(
                &dialog(&wrong),
                r#"fn f() { it.add_response("dicsard", "") }"#,
                &[]
            ),
            ""
        );
    }
    assert_says(
        &reports(&dialog(&property("default-response", "ok")), "", &[]),
        &["use `cancel` or `discard`"],
    );
    let closing = property("close-response", "dismissed") + &handler("dismissed");
    assert_eq!(
        reports(&dialog(&closing), "", &[]) + &reports(&dialog(&handler("close")), "", &[]),
        ""
    );
}

#[test]
fn a_handler_names_a_response_of_its_dialog() {
    for method in [
        r#"#[on("response::NAME")] fn f(&self) {}"#,
        r#"#[on(ask, "response::NAME", overlap = ignore)] fn f(&self) {}"#,
        r#"fn f(&self) { self.ask.set_response_enabled("NAME", false); }"#,
        r#"fn f(&self) { self.obj().set_default_response(Some("NAME")); }"#,
    ] {
        let said = |name| reports(&dialog(""), &view(&method.replace("NAME", name)), &[]);
        assert_eq!(said("discard"), "");
        assert_says(
            &said("dicsard"),
            &[
                "src/main.rs:2",
                "`ask` (view.ui:1) has no response `dicsard`",
            ],
        );
    }
}

#[test]
fn a_page_is_one_of_the_layout_unless_code_adds_it() {
    let said = |name: &str, more: &str| {
        reports(
            PAGES,
            &view(&format!(
                "fn f(&self) {{ self.all_pages.set_visible_child_name({name:?}); {more} }}"
            )),
            &[],
        )
    };
    assert_says(&said("emtpy", ""), &["no page `emtpy`", "mean `empty`"]);
    assert_says(&said("full", ""), &["use `empty`"]);
    assert_eq!(said("empty", ""), "");
    assert_eq!(
        said("emtpy", r#"self.all_pages.add_named(&it, Some("emtpy"));"#),
        ""
    );
    assert_eq!(
        said("full", "self.all_pages.add_named(&it, Some(&name));"),
        ""
    );
}

#[test]
fn only_the_own_fields_of_a_struct_are_judged() {
    let subclass = |body: &str| {
        let rust = format!(
            r#"#[template(file = "../view.ui")] struct Imp {{ #[template_child(id = "all-pages")] stack: TemplateChild<gtk::Stack>, all_pages: Other }}
            impl ObjectSubclass for Imp {{ const NAME: &str = "Main"; type Type = Main; }}
            impl Main {{ fn f(&self) {{ {body}.set_visible_child_name("emtpy"); }} }}"#
        );
        reports(PAGES, &rust, &[])
    };
    for own in [
        "self.imp().stack",
        "let imp = self.imp(); imp.a(); imp.stack",
    ] {
        assert_says(&subclass(own), &["mean `empty`"]);
    }
    for other in [
        "other.imp().stack",
        "let imp = other.imp(); imp.stack",
        "self.imp().all_pages",
        "stack",
    ] {
        assert_eq!(subclass(other), "", "{other}");
    }
}

#[test]
fn a_key_is_one_of_the_schema() {
    let schema = r#"<schemalist><schema id="a.b" path="/a/b/"><key name="compact" type="b"><default>true</default></key></schema></schemalist>"#;
    let said = |attributes: &str, method: &str| {
        let rust = format!(
            r#"#[bind_all("view.ui", schema = "a.gschema.xml")] struct Main {{ {attributes} settings: gio::Settings }}
            impl Main {{ {method} }}"#
        );
        reports(PAGES, &rust, &[("a.gschema.xml", schema)])
    };
    let opened = "#[bind_setting(compact, all_pages.visible)]";
    for method in [
        r#"#[on(self.settings, "changed::KEY")] fn f(&self) {}"#,
        r#"fn f(&self) { self.settings.get::<bool>("KEY"); }"#,
    ] {
        let with = |attributes, key| said(attributes, &method.replace("KEY", key));
        assert_eq!(
            with(opened, "compact") + &with("#[inject]", "font-name"),
            ""
        );
        assert_says(
            &with(opened, "font-name"),
            &["error[key] no key `font-name` in a.gschema.xml"],
        );
        assert_says(
            &with("#[inject]", "compcat"),
            &["warning", "mean `compact`"],
        );
    }
}

#[test]
fn an_action_that_a_handler_activates_exists() {
    let layout = object("GtkBox", &child(r#"<object class="GtkButton" id="go"/>"#));
    let said = |name: &str| {
        reports(
            &layout,
            &view(&format!(
                r#"#[on_action("doc.save")] fn f(&self) {{ self.go.set_action_name(Some({name:?})); }}"#
            )),
            &[],
        )
    };
    assert_eq!(said("doc.save"), "");
    assert_says(&said("doc.svae"), &["src/main.rs:2", "mean `doc.save`"]);
}

#[test]
fn a_list_has_the_signals_of_a_model() {
    let rust = r#"#[bind_all("view.ui")] struct Main { items: List<u32> } impl Main { #[on(self.items, items_changd)] fn f(&self) {} }"#;
    assert_says(
        &reports(PAGES, rust, &[]),
        &["error[signal]", "mean `items-changed`"],
    );
    for right in ["items_changed", "notify"] {
        assert_eq!(
            reports(PAGES, &rust.replace("items_changd", right), &[]),
            ""
        );
    }
    assert_eq!(
        reports(PAGES, rust, &[("src/list.rs", "pub struct List<T>(T);")]),
        ""
    );
}
