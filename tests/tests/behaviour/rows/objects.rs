use gtk::glib;

use super::*;

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkButton" id="raise"/></child>
</object></interface>"#)]
struct LevelRow {
    #[inject]
    journal: Journal,
}

impl Row for LevelRow {
    type Item = gtk::Adjustment;

    fn show(&self, level: &gtk::Adjustment) {
        self.journal.add(level.value());
    }
}

#[handlers]
impl LevelRow {
    #[on_click(raise)]
    fn raise(&self, _: &gtk::Button, level: &gtk::Adjustment) {
        level.set_value(level.value() + 1.0);
    }
}

fn levels() -> (gio::ListStore, gtk::ListView, Journal) {
    let level = |value| gtk::Adjustment::new(value, 0.0, 100.0, 1.0, 1.0, 0.0);
    let (store, journal) = (
        gio::ListStore::from_iter([10.0, 20.0].map(level)),
        Journal::default(),
    );
    let shared = journal.clone();
    let factory = bind_core::factory(move || LevelRow::inflate(shared.clone()));
    let view = gtk::ListView::new(selection(&store), Some(factory));
    show_scrolled(&view);
    assert_eq!(journal.take(), ["10", "20"]);
    (store, view, journal)
}

#[bind_core::test]
fn a_row_of_objects_is_shown_again_when_its_own_notifies() {
    let (_, view, journal) = levels();
    let row = view.last_child().and_then(|cell| cell.first_child());
    click(&row.unwrap().first_child().unwrap());
    assert_eq!(journal.take(), ["21"]);
}

#[bind_core::test]
fn an_object_is_let_go_by_the_row_that_showed_it() {
    let (store, view, journal) = levels();
    let notify = glib::subclass::SignalId::lookup("notify", glib::Type::OBJECT).unwrap();
    let is_watched =
        |it: &glib::Object| glib::signal::signal_has_handler_pending(it, notify, None, true);
    let [removed, kept] = [0, 1].map(|position| store.item(position).unwrap());

    store.remove(0);
    journal.expect_nothing();
    assert!(!is_watched(&removed) && is_watched(&kept));
    assert_eq!(removed.ref_count(), 1);

    { view }
        .root()
        .and_downcast::<gtk::Window>()
        .unwrap()
        .close();
    wait_until(|| !is_watched(&kept));
}
