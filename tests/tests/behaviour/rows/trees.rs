use super::*;

#[derive(Clone)]
struct Folder {
    name: &'static str,
    inside: Option<List<Folder>>,
}

#[bind_all(inline = r#"<interface><object class="GtkBox"><child>
  <object class="GtkTreeExpander" id="expander">
    <property name="child"><object class="GtkButton" id="open"/></property>
  </object>
</child></object></interface>"#)]
struct FolderRow {
    #[inject]
    journal: Journal,
}

impl Row for FolderRow {
    type Item = Folder;

    fn show(&self, folder: &Folder) {
        self.journal.add(folder.name);
    }
}

#[handlers]
impl FolderRow {
    #[on_click(open)]
    fn open(&self, folder: &Folder) {
        let depth = self.expander.list_row().unwrap().depth();
        self.journal.add(format!("open {} at {depth}", folder.name));
    }
}

fn expander_in(cell: Option<gtk::Widget>) -> gtk::TreeExpander {
    let row = cell.unwrap().first_child().unwrap();
    row.first_child().and_downcast().unwrap()
}

#[bind_core::test]
fn a_row_of_a_tree_gets_the_item_and_its_expander_works() {
    let folder = |name, inside| Folder { name, inside };
    let inner = List::from_iter([folder("inner", None)]);
    let top = List::from_iter([folder("outer", Some(inner.clone()))]);
    let tree = bind_core::list::tree(&top, |folder: &Folder| folder.inside.clone());
    let journal = Journal::default();
    let shared = journal.clone();
    let factory = bind_core::factory(move || FolderRow::inflate(shared.clone()));
    let view = gtk::ListView::new(selection(&tree), Some(factory));
    let window = show_scrolled(&view);
    assert_eq!(journal.take(), ["outer"]);

    click(&expander_in(view.first_child()).first_child().unwrap());
    assert_eq!(journal.take(), ["inner"]);
    inner.update(0, |folder| folder.name = "renamed");
    settle();
    assert_eq!(journal.take(), ["renamed"]);
    click(&expander_in(view.last_child()).child().unwrap());
    assert_eq!(journal.take(), ["open renamed at 1"]);

    let leaks = Leaks::of_tree(&window);
    { window }.close();
    drop(view);
    leaks.assert_finalized();
}

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel"/></interface>"#)]
struct DepthRow(#[inject] Journal);

impl Row for DepthRow {
    type Item = gtk::TreeListRow;

    fn show(&self, row: &gtk::TreeListRow) {
        self.0.add(row.depth());
    }
}

#[bind_core::test]
fn a_row_may_take_the_trees_own_row() {
    let tree = gtk::TreeListModel::new(gtk::StringList::new(&["top"]), false, true, |object| {
        let is_top = object.property::<String>("string") == "top";
        is_top.then(|| gtk::StringList::new(&["leaf"]).upcast())
    });
    let journal = Journal::default();
    let shared = journal.clone();
    let factory = bind_core::factory(move || DepthRow::inflate(shared.clone()));
    show_scrolled(&gtk::ListView::new(selection(&tree), Some(factory)));
    assert_eq!(journal.take(), ["0", "1"]);
}
