use bind_core::prelude::*;
use bind_core::testing::{click, run, show};
use gtk::prelude::*;

#[bind_all("ui/login.ui", schema = "data/app.gschema.xml")]
#[bind_setting(remember_me, remember.active)]
struct Login;

#[test]
fn each_test_starts_with_the_default_settings() {
    let (sender, starts) = std::sync::mpsc::channel();
    for sender in [sender.clone(), sender] {
        run(move || {
            let login = Login::inflate();
            sender.send(login.remember.is_active()).unwrap();
            show(login.root());
            click(&login.remember);
        });
    }
    assert_eq!(starts.recv(), starts.recv());
}
