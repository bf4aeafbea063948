use bind_core::prelude::*;

struct Txn;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="label">
  <binding name="label"><closure type="gchararray" function="of_item">
    <lookup name="item">item</lookup>
  </closure></binding>
  <binding name="name"><closure type="gchararray" function="of_value">
    <lookup name="halign">label</lookup>
  </closure></binding>
</object><object class="GtkListItem" id="item"/></interface>"#)]
struct Cell;

#[handlers]
impl Cell {
    #[handler]
    fn of_item(&self, _txn: &Txn) -> String {
        String::new()
    }

    #[handler]
    fn of_value(&self, _txn: Txn) -> String {
        String::new()
    }
}

fn main() {}
