use super::*;
use bind_core::testing::*;
use gtk::prelude::*;

#[bind_all(inline = r#"<interface><object class="AdwActionRow" id="row">
  <property name="use-markup">false</property>
  <child><object class="GtkButton" id="remove"><property name="icon-name">edit-delete</property></object></child>
</object></interface>"#)]
struct RemovableRow {
    #[inject]
    stall: WeakView<Stall>,
}

impl Row for RemovableRow {
    type Item = Fruit;

    fn show(&self, fruit: &Fruit) {
        self.row.set_property("title", &fruit.name);
    }
}

#[handlers]
impl RemovableRow {
    #[on_click(remove)]
    fn remove(&self, fruit: &Fruit) {
        let list = self.stall.upgrade().unwrap().stock.list().clone();
        list.remove(list.position_of(fruit).unwrap());
    }
}

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkListBox" id="list">
    <child><object class="GtkLabel"><property name="label">all</property></object></child>
  </object></child>
  <child><object class="GtkFlowBox" id="flow"/></child>
  <child><object class="GtkBox" id="line"/></child>
  <child><object class="AdwPreferencesGroup" id="group"/></child>
</object></interface>"#)]
struct Stall {
    #[bind_rows(list, NotingRow, inject(self.shown))]
    #[bind_rows(flow, NameRow)]
    #[bind_rows(line, NameRow)]
    #[bind_rows(group, RemovableRow, inject(self))]
    stock: Listing<Fruit>,
    shown: Journal,
    heard: Journal,
}

#[handlers]
impl Stall {
    #[on_item_click(list, flow)]
    fn open(&self, fruit: &Fruit) {
        self.heard.add(format!("open {}", fruit.name));
    }

    #[on_item_selected(list)]
    fn select(&self, fruit: &Fruit) {
        assert_eq!(self.stock.selected().as_deref(), Some(fruit));
        self.heard.add(format!("select {}", fruit.name));
    }
}

impl Stall {
    #[track_caller]
    fn assert_shows(&self, expected: &[String]) {
        assert_eq!(labels(&self.list)[1..], *expected);
        for container in [
            self.flow.upcast_ref::<gtk::Widget>(),
            self.line.upcast_ref(),
            self.group.upcast_ref(),
        ] {
            assert_eq!(labels(container), expected, "{}", container.type_());
        }
    }
}

fn stall() -> View<Stall> {
    let stall = Stall::inflate();
    stall.stock.list().extend(basket());
    show(stall.root());
    stall
}

#[bind_core::test]
fn every_kind_of_box_follows_any_changes_and_keeps_the_rows_that_stay() {
    fastrand::seed(4);
    let stall = stall();
    for step in 0..60 {
        let before = names(&stall.stock);
        let mut ids = Vec::from_iter((0..12).filter(|_| fastrand::u8(..5) > 0));
        let (from, to) = (fastrand::usize(..ids.len()), fastrand::usize(..ids.len()));
        ids.swap(from, to);
        let items = ids.iter().map(|&id| fruit(id, &id.to_string(), 1.0));
        stall.shown.take();
        stall
            .stock
            .list()
            .replace_by_key(items, |it| it.name.clone());
        let mut now = names(&stall.stock);
        stall.assert_shows(&now);
        now.retain(|name| !before.contains(name));
        assert_eq!(stall.shown.take(), now, "step {step}");
    }
}

#[bind_core::test]
fn a_box_and_its_listing_have_one_selection() {
    let stall = stall();
    click(&find_label(&stall.list, "all"));
    click(&find_label(&stall.list, "fig"));
    assert_eq!(stall.heard.take(), ["select fig", "open fig"]);
    assert_eq!(stall.flow.selected_children()[0].index(), 1);

    stall.stock.sort_by(|a, b| a.name.cmp(&b.name));
    assert_eq!(stall.list.selected_row().unwrap().index(), 1);
    assert_eq!(stall.flow.selected_children()[0].index(), 0);
    assert_eq!(stall.heard.take(), [""; 0]);

    click(&find_label(&stall.flow, "plum"));
    assert_eq!(stall.heard.take(), ["select plum", "open plum"]);
    stall.stock.unselect_all();
    assert_eq!(stall.list.selected_row(), None);
}

#[bind_core::test]
fn a_row_removes_its_own_item_and_all_is_freed() {
    let stall = Stall::inflate();
    stall.stock.list().extend(basket());
    let window = show(stall.root());
    let row = find_label(&stall.group, "pear").ancestor(adw::ActionRow::static_type());
    click(&find::<gtk::Button>(&row.unwrap(), "remove"));
    stall.assert_shows(&["fig".into(), "plum".into()]);

    let (view, item) = (
        stall.downgrade(),
        Rc::downgrade(&stall.stock.get(0).unwrap()),
    );
    window.destroy();
    drop((stall, window));
    wait_until(|| view.upgrade().is_none() && item.upgrade().is_none());
}
