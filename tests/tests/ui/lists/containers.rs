use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct Name;

impl Row for Name {
    type Item = String;
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="line">
  <child><object class="GtkEntry" id="entry"/></child>
  <child><object class="GtkListView" id="list"/></child>
  <child><object class="GtkGridView" id="grid"/></child>
  <child><object class="GtkFlowBox" id="flow"/></child>
  <child><object class="GtkListBox" id="rows"/></child>
  <child><object class="GtkDropDown" id="chooser">
    <property name="model"><object class="GtkStringList"/></property>
  </object></child>
  <child><object class="GtkColumnView" id="table">
    <child><object class="GtkColumnViewColumn" id="first"/></child>
  </object></child>
  <child><object class="GtkColumnView" id="other_table"/></child>
  <child><object class="GtkColumnView" id="third_table"/></child>
</object></interface>"#)]
struct Main {
    #[bind_rows(lsit, Name)]
    #[bind_rows(entry, Name)]
    #[bind_rows(list)]
    #[bind_rows(grid, Name, header = Name)]
    #[bind_rows(flow, Name, heder = Name)]
    #[bind_rows(line, Name, select = one)]
    #[bind_rows(chooser, Name)]
    #[bind_rows(other_table, Name)]
    #[bind_rows(third_table, inject(self))]
    #[bind_rows(table, first = Name, first = Name, entry = Name)]
    #[bind_rows(rows, Name)]
    #[bind_rows(rows, Name)]
    names: List<String>,
    #[bind_rows(rows, Name)]
    more_names: List<String>,
    #[bind_rows(list, Name)]
    no_list: Vec<String>,
    #[bind_rows(list, Name, inject(self.nmaes))]
    misspelt: List<String>,
    #[bind_rows(list, Name, select = several)]
    #[bind_rows(grid, Name, select = one)]
    undecided: Listing<String>,
}

#[derive(BindView)]
struct Malformed {
    #[bind_rows]
    #[bind_rows(list, Name, Name)]
    #[bind_rows(list, Name, select = many)]
    #[bind_rows(list, Name, select = one, select = one)]
    #[bind_rows(list, Name, sort = |name| name)]
    #[bind_rows(list, Name, injects(self.names))]
    #[bind_rows(list, Name, inject(names))]
    #[bind_rows(list, Name, inject(self.names.len()))]
    names: List<String>,
}

fn main() {}
