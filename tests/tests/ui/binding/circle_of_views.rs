use bind_core::prelude::*;

#[bind_all(inline = r#"<interface><object class="GtkBox" id="slot"/></interface>"#)]
struct Folder {
    #[bind_child(slot)]
    entry: View<Entry>,
}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="slot"/></interface>"#)]
struct Entry {
    #[bind_child(slot)]
    folder: View<Folder>,
}

fn main() {}
