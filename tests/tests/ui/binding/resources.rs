use bind_core::prelude::*;

use gtk::gdk;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form {
    #[bind_resource("files/unclosd.css")]
    missing: &'static str,
    #[bind_resource("files/unclosed.css")]
    style: gtk::CssProvider,
    #[bind_resource("files/unclosed.css")]
    logo: gdk::Texture,
    #[bind_resource("files/latin1.txt")]
    credits: &'static str,
    #[bind_resource("files/latin1.txt")]
    count: u32,
}

fn main() {}
