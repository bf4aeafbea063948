use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Name;

impl Row for Name {
    type Item = String;
}

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkColumnView" id="table">
    <child><object class="GtkColumnViewColumn" id="first"/></child>
    <child><object class="GtkColumnViewColumn" id="second"/></child>
    <child><object class="GtkColumnViewColumn" id="sorted">
      <property name="sorter"><object class="GtkMultiSorter"/></property>
    </object></child>
  </object></child>
  <child><object class="GtkColumnView" id="empty">
    <child><object class="GtkColumnViewColumn" id="lonely"/></child>
  </object></child>
</object></interface>"#)]
struct Main {
    #[bind_rows(table, first = Name)]
    names: Listing<String>,
}

#[handlers]
impl Main {
    #[column]
    #[column(second, sort)]
    #[column(second, numerik)]
    #[column(secnod)]
    #[column(table)]
    #[column(lonely)]
    #[column(sorted)]
    #[column(first)]
    #[column(second)]
    fn length(&self, name: &String) -> usize {
        name.len()
    }

    #[column(second)]
    fn rival(&self, name: &String) -> usize {
        name.len()
    }

    #[column(second)]
    fn without_item(&self) -> usize {
        0
    }
}

fn main() {}
