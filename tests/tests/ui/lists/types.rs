use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Name;

impl Row for Name {
    type Item = String;
}

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct NoRow;

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Number {
    #[inject]
    base: u8,
}

impl Row for Number {
    type Item = u32;
}

#[derive(Default)]
struct Unordered;

#[bind_all(inline = r#"<interface><object class="GtkBox" id="line">
  <child><object class="GtkListView" id="list"/></child>
  <child><object class="GtkGridView" id="grid"/></child>
  <child><object class="GtkFlowBox" id="flow"/></child>
  <child><object class="GtkColumnView" id="table">
    <child><object class="GtkColumnViewColumn" id="first"/></child>
    <child><object class="GtkColumnViewColumn" id="second"/></child>
    <child><object class="GtkColumnViewColumn" id="third"/></child>
  </object></child>
</object></interface>"#)]
struct Main {
    #[bind_rows(list, Name)]
    #[bind_rows(grid, NoRow)]
    #[bind_rows(flow, Number)]
    #[bind_rows(table)]
    numbers: List<u32>,
}

#[handlers]
impl Main {
    #[column(first)]
    fn of_another_item(&self, name: &String) -> String {
        name.clone()
    }

    #[column(second)]
    fn no_text(&self, _: &u32) -> Unordered {
        Unordered
    }

    #[column(third, sort = |_| Unordered)]
    fn no_order(&self, number: &u32) -> u32 {
        *number
    }

    #[on_item_click(table)]
    fn open(&self, _: &String) {}
}

#[derive(BindView)]
struct Part {
    #[bind_rows(label, Name)]
    names: List<String>,
}

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Host {
    #[flatten]
    part: Part,
}

fn main() {}
