//! `cargo bind scaffold`. That its output compiles is tested in `tests/differential`.

use crate::{Folder, layout};
use expect_test::expect;

#[test]
fn a_view_has_a_field_for_each_id_and_a_handler_for_each_event() {
    let folder = Folder::with(&[
        ("Cargo.toml", ""),
        ("ui/sign-in.ui", include_str!("sign-in.ui")),
    ]);
    expect![[r#"
        use bind_core::prelude::*;
        use bind_core::gtk;

        #[bind_all("ui/sign-in.ui", root = "sign-in")]
        pub struct SignIn {
            #[bind_view(userName)]
            pub user_name: gtk::Entry,
            #[bind_view("type")]
            pub type_: gtk::Label,
            #[bind_view("2nd \"try\"")]
            pub object_2nd_try: gtk::Button,
        }

        #[handlers]
        impl SignIn {
            #[handler]
            fn greet(&self, _value_1: String) -> String {
                Default::default()
            }

            #[handler("name-entered")]
            fn name_entered(&self) {}

            #[on_click(submit)]
            fn submit_clicked(&self) {}

            #[bind_to(status.label)]
            fn status(&self) -> String {
                Default::default()
            }

            #[on_action("form.retry")]
            fn retry(&self, _target: i32) {}
        }
    "#]]
    .assert_eq(&folder.run(&["scaffold", "ui/sign-in.ui"]).out);
}

#[test]
fn a_layout_that_cannot_be_a_view_prints_no_code() {
    let folder = Folder::with(&[
        ("a.ui", &layout("GtkBox", "spacing", "wide")),
        ("b.ui", &layout("GtkAdjustment", "upper", "1")),
    ]);
    for (file, code, says) in [
        ("a.ui", 1, "a.ui:3:26"),
        ("b.ui", 1, "top-level widget"),
        ("c.ui", 2, "cannot read"),
    ] {
        let run = folder.run(&["scaffold", file]);
        assert!(
            run.code == code && run.out.is_empty() && run.err.contains(says),
            "{file}"
        );
    }
}

#[test]
fn the_root_is_the_one_that_the_macros_would_take() {
    let beside_its_model =
        r#"<interface><object class="MyModel" id="model"/><object class="GtkBox"/></interface>"#;
    let folder = Folder::with(&[("a.ui", beside_its_model)]);
    let code = folder.run(&["scaffold", "a.ui"]).out;
    assert!(
        code.contains(r#"#[bind_all("a.ui", types(MyModel))]"#),
        "{code}"
    );
}
