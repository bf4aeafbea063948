use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
enum Choice {
    One,
}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Borrowing<'a> {
    #[inject]
    title: &'a str,
}

#[bind_all("files/form.ui")]
struct Tuple(u32);

#[bind_all("files/form.ui")]
fn function() {}

#[bind_all(inline = r#"<interface><object class="GtkBox" id="a-b"><child><object class="GtkBox" id="a_b"/></child></object></interface>"#)]
struct Namesakes;

fn main() {}
