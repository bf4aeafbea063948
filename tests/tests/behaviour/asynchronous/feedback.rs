use bind_core::{prelude::*, testing::*};
use gtk::prelude::*;

use crate::{gate::Gate, journal::Journal};

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkEntry" id="code"/></child>
  <child><object class="GtkCheckButton" id="online"/></child>
  <child><object class="GtkButton" id="reset"/></child>
</object></interface>"#)]
struct Account {
    journal: Journal,
    gate: Gate,
}

#[handlers]
impl Account {
    #[on_text_changed(code)]
    async fn capitalise(&self, text: &str) {
        self.journal.add(text);
        self.gate.pass().await;
        self.code.set_text(&self.code.text().to_uppercase());
    }

    #[on_checked_changed(online)]
    async fn connect(&self, wanted: bool) {
        self.journal.add(wanted);
        self.gate.pass().await;
        self.online.set_active(false);
    }

    #[on_click(reset)]
    async fn reset(view: &View<Self>) {
        view.gate.pass().await;
        view.quietly(|| view.code.set_text("default"));
    }
}

#[bind_core::test]
fn a_change_after_an_await_does_not_call_its_handler_again() {
    let account = Account::inflate();
    account.online.set_active(true);
    account.journal.expect(&["true"]);

    account.gate.open();
    wait_until(|| !account.online.is_active());
    account.journal.expect_nothing();
    account.online.set_active(true);
    account.journal.expect(&["true"]);
}

#[bind_core::test]
fn what_is_typed_during_an_await_is_reported_and_the_caret_is_kept() {
    let account = Account::inflate();
    show(account.root());
    type_text(&account.code, "abc");
    press_key(&account.code, "Left");

    account.gate.open();
    account.journal.expect(&["a", "ab", "abc"]);
    account.journal.expect_nothing();
    assert_eq!(account.code.text(), "ABC");
    assert_eq!(account.code.position(), 2);
}

#[bind_core::test]
fn quietly_works_after_an_await() {
    let account = Account::inflate();
    account.reset.emit_clicked();
    settle();
    account.gate.open();
    wait_until(|| account.code.text() == "default");
    account.journal.expect_nothing();
}
