use bind_core::{prelude::*, testing::*};
use gtk::{gdk, glib, prelude::*};

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox">
  <style><class name="behaviour-wide"/></style>
</object></interface>"#)]
struct Assets {
    #[bind_resource("tests/behaviour/data/greeting.txt")]
    text: &'static str,
    #[bind_resource("tests/behaviour/data/greeting.txt")]
    slice: &'static [u8],
    #[bind_resource("tests/behaviour/data/red.png")]
    bytes: glib::Bytes,
    #[bind_resource("tests/behaviour/data/red.png")]
    texture: gdk::Texture,
    #[bind_resource("tests/behaviour/data/style.css")]
    style: gtk::CssProvider,
}

#[bind_core::test]
fn text_loses_its_byte_order_mark_and_bytes_are_exact() {
    let assets = Assets::inflate();
    assert_eq!(assets.text, "Grüße\n");
    assert_eq!(assets.slice, "\u{feff}Grüße\n".as_bytes());
    assert_eq!(&*assets.bytes, include_bytes!("../data/red.png"));
}

#[bind_core::test]
fn a_texture_is_decoded_once() {
    let assets = Assets::inflate();
    assert_eq!((assets.texture.width(), assets.texture.height()), (3, 2));
    assert_eq!(assets.texture, Assets::inflate().texture);
}

#[bind_core::test]
fn a_style_sheet_is_applied_once() {
    let assets = Assets::inflate();
    show(assets.root());
    let (minimum, ..) = assets.root().measure(gtk::Orientation::Horizontal, -1);
    assert_eq!(minimum, 321);
    assert_eq!(assets.style, Assets::inflate().style);
}
