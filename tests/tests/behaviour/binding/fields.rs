use std::cell::Cell;

use bind_core::prelude::*;
use gtk::{gio, glib, prelude::*};

use super::id_of;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="user-name"/></child>
  <child><object class="GtkEntry" id="password"/></child>
  <child><object class="GtkLabel" id="status"/></child>
  <child><object class="GtkLabel" id="type"/></child>
  <child><object class="GtkLabel" id="2nd.line"/></child>
  <child><object class="GtkLabel" id="a-b"/></child>
  <child><object class="GtkLabel" id="a_b"/></child>
  <child><object class="GtkSpinner" id="spinner"/></child>
  <child><object class="GtkButton" id="hint"/></child>
</object></interface>"#)]
struct Login {
    #[inject]
    host: String,
    #[bind_view(user_name)]
    name: gtk::Entry,
    #[bind_view]
    status: gtk::Label,
    #[bind_view]
    r#type: gtk::Label,
    #[bind_view("2nd.line")]
    second_line: gtk::Label,
    #[bind_view("a-b")]
    dashed: gtk::Label,
    #[bind_view]
    a_b: gtk::Label,
    #[bind_view]
    password: gtk::Editable,
    #[bind_view]
    spinner: glib::Object,
    #[bind_view]
    hint: Option<gtk::Button>,
    #[bind_view]
    banner: Option<gtk::Label>,
    #[bind_views(password, user_name)]
    inputs: [gtk::Widget; 2],
    #[bind_views(status, "2nd.line", r#type)]
    labels: Vec<gtk::Label>,
    #[bind_action("login.submit")]
    submit: gio::SimpleAction,
    #[inject]
    port: u16,
    attempts: Cell<u32>,
}

#[handlers]
impl Login {
    #[on_action("login.submit", enabled = false)]
    #[on_click(absent, optional)]
    fn submit(&self) {
        self.attempts.set(self.attempts.get() + 1);
    }
}

fn login() -> View<Login> {
    Login::inflate("example.org".into(), 22)
}

#[bind_core::test]
fn each_spelling_of_an_id_finds_its_object() {
    let login = login();
    assert_eq!(id_of(&login.name), "user-name");
    assert_eq!(id_of(&login.status), "status");
    assert_eq!(id_of(&login.r#type), "type");
    assert_eq!(id_of(&login.second_line), "2nd.line");
    assert_eq!(id_of(&login.dashed), "a-b");
    assert_eq!(id_of(&login.a_b), "a_b");
}

#[bind_core::test]
fn a_field_may_be_an_ancestor_or_an_interface() {
    let login = login();
    assert_eq!(id_of(&login.password), "password");
    assert_eq!(id_of(&login.spinner), "spinner");
}

#[bind_core::test]
fn an_optional_field_is_none_only_where_the_layout_lacks_it() {
    let login = login();
    assert_eq!(login.hint.as_ref().map(id_of).unwrap(), "hint");
    assert_eq!(login.banner, None);
}

#[bind_core::test]
fn collections_keep_the_order_of_their_ids() {
    let login = login();
    assert_eq!(
        login.inputs.each_ref().map(id_of),
        ["password", "user-name"]
    );
    assert_eq!(
        Vec::from_iter(login.labels.iter().map(id_of)),
        ["status", "2nd.line", "type"]
    );
}

#[bind_core::test]
fn injected_fields_come_in_order_and_others_are_default() {
    let login = login();
    assert_eq!((login.host.as_str(), login.port), ("example.org", 22));
    assert_eq!(login.attempts.get(), 0);
}

#[bind_core::test]
fn a_bound_action_is_the_one_that_reaches_the_handler() {
    let login = login();
    for enabled in [false, true] {
        assert_eq!(login.submit.is_enabled(), enabled);
        login.root().activate_action("login.submit", None).unwrap();
        assert_eq!(login.attempts.get(), u32::from(enabled));
        login.submit.set_enabled(true);
    }
}

#[bind_core::test]
fn each_inflation_has_objects_of_its_own_and_handles_share_them() {
    let (first, second) = (login(), login());
    assert_ne!(first.name, second.name);
    assert_ne!(first, second);
    assert_eq!(first.downgrade().upgrade().unwrap(), first.clone());
}

#[bind_core::test]
fn clone_macro_takes_a_view_weakly() {
    let login = login();
    let port = glib::clone!(
        #[weak]
        login,
        #[upgrade_or]
        0,
        move || login.port
    );
    assert_eq!(port(), 22);
    drop(login);
    assert_eq!(port(), 0);
}
