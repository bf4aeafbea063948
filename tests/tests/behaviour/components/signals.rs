//! The signals of a view that is no class.

use bind_core::{prelude::*, testing::*};
use gtk::{glib, prelude::*};

use super::Span;
use crate::journal::Journal;

mod child {
    use super::*;

    #[bind_all(inline = r#"<interface><object class="GtkButton" id="send"/></interface>"#)]
    pub struct Picker {
        #[inject]
        end: State<u32>,
        #[signal]
        picked: Signal<Span>,
        #[signal]
        pub named: Signal<Option<String>>,
    }

    #[handlers]
    impl Picker {
        #[on_click(send)]
        fn send(&self) {
            self.picked.emit(Span(0..self.end.get()));
            self.named.emit(Some("name".into()));
        }
    }
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="slot"/></interface>"#)]
struct Page {
    #[bind_child(slot, inject(self.end))]
    first: View<child::Picker>,
    #[bind_child(slot)]
    #[inject]
    second: View<child::Picker>,
    #[init(3)]
    end: State<u32>,
    journal: Journal,
}

#[handlers]
impl Page {
    #[on(self.first, self.second, picked)]
    fn picked(&self, span: Span) {
        self.journal.add(span.0.end);
    }

    #[on(self.first, named)]
    async fn named(&self, name: Option<&str>) {
        glib::timeout_future_seconds(0).await;
        self.journal.add(name.unwrap());
    }
}

fn page() -> View<Page> {
    Page::inflate(child::Picker::inflate(State::new(9)))
}

#[bind_core::test]
fn a_parent_hears_any_rust_value_from_a_child_that_shares_its_state() {
    let page = page();
    show(page.root());
    assert_eq!(page.slot.first_child().unwrap(), *page.first.root());
    page.end.set(4);
    click(&page.first.send);
    page.journal.expect(&["4", "name"]);
    click(&page.second.send);
    page.journal.expect(&["9"]);
}

#[bind_core::test]
fn a_parent_that_has_gone_hears_nothing_but_plain_code_does() {
    let page = page();
    let (picker, journal) = (page.first.clone(), page.journal.clone());
    let heard = journal.clone();
    picker
        .named
        .connect(move |name| heard.add(format!("{name:?}")));
    drop(page);
    picker.send.emit_clicked();
    journal.expect(&[r#"Some("name")"#]);
    journal.expect_nothing();
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="slot"/></interface>"#)]
struct Borrower {
    #[bind_child(slot)]
    #[inject]
    picker: View<child::Picker>,
    journal: Journal,
}

#[handlers]
impl Borrower {
    #[on(self.picker, named)]
    fn named(&self, name: Option<&String>) {
        self.journal.add(name.unwrap());
    }
}

#[bind_core::test]
fn an_optional_text_can_be_borrowed_as_a_string() {
    let view = Borrower::inflate(child::Picker::inflate(State::new(9)));
    view.picker.send.emit_clicked();
    view.journal.expect(&["name"]);
}
