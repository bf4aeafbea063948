use bind_core::prelude::*;

#[bind_all(class, inline = r#"<interface><template class="Tile" parent="GtkBox"/></interface>"#)]
struct Tile {
    #[property]
    span: State<std::ops::Range<u32>>,
    #[signal]
    picked: Signal<String>,
}

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Summary {
    #[inject]
    total: State<u32>,
    #[signal]
    cleared: Signal<u32>,
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox" id="column">
  <child><object class="Tile" id="income"/></child>
  <child><object class="Chart" id="chart"/></child>
  <child><object class="Summary" id="sum"/></child>
</object></interface>"#)]
struct Page {
    name: State<String>,
    #[bind_view]
    income: View<Tile>,
    #[bind_view]
    chart: View<Tile>,
    #[bind_view]
    sum: View<Summary>,
    #[bind_child(column, inject(self.name))]
    summary: View<Summary>,
}

#[handlers]
impl Page {
    #[on(income, piked)]
    fn misspelt(&self) {}

    #[on(self.summary, clered)]
    fn also_misspelt(&self, _count: u32) {}

    #[on(income, picked)]
    fn mistyped(&self, _title: u32) {}

    #[on(self.summary, cleared)]
    fn from_another(&self, _sender: &View<Tile>) {}

    #[on(self.summary, cleared)]
    fn too_many(&self, _first: u32, _second: u32) {}

    #[on(self.summary, cleared, after)]
    fn late(&self) {}
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="column"/></interface>"#)]
struct Children {
    total: State<u32>,
    #[bind_child(column, inject(self.totl))]
    first: View<Summary>,
    #[bind_child(column, inject(u32))]
    second: View<Summary>,
    #[bind_child(column, inject(self.first))]
    third: View<Summary>,
    #[inject]
    #[bind_child(column, inject(self.total))]
    fourth: View<Summary>,
}

#[bind_all(lazy(column), inline = r#"<interface><object class="GtkBox" id="column">
  <child><object class="Tile" id="tile"/></child>
</object></interface>"#)]
struct Later {
    #[bind_view]
    tile: View<Tile>,
}

#[bind_all(inline = r#"<interface><object class="GtkWindow"/></interface>"#)]
struct Forgetful {
    answer: Answer<u32>,
}

async fn ask(page: View<Page>, summary: View<Summary>) {
    let _: Option<u32> = page.ask(page.root()).await;
    page.spawn(async |_| 3);
    summary.spawn(async |_| Err::<(), _>("failed"));
}

fn main() {}
