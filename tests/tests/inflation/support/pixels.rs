//! What a window draws.

use bind_core::testing::settle;
use gtk::{gdk, glib, prelude::*};

/// A checksum of the window once it has come to rest. A breakpoint takes several frames.
pub fn pixels(window: &gtk::Window) -> String {
    let mut last = None;
    for _ in 0..50 {
        settle();
        let now = picture(window);
        if now.is_some() && now == last {
            break;
        }
        last = now;
    }
    last.expect("a window that is shown draws something")
}

/// A window has no picture while it waits to be drawn again.
pub fn picture(window: &gtk::Window) -> Option<String> {
    let snapshot = gtk::Snapshot::new();
    let (width, height) = (window.width(), window.height());
    gtk::WidgetPaintable::new(Some(window)).snapshot(&snapshot, width.into(), height.into());
    let node = snapshot.to_node()?;
    let texture: gdk::Texture = window.renderer().unwrap().render_texture(node, None);
    let stride = texture.width() as usize * 4;
    let mut bytes = vec![0; stride * texture.height() as usize];
    texture.download(&mut bytes, stride);
    let sum = glib::compute_checksum_for_data(glib::ChecksumType::Md5, &bytes).unwrap();
    Some(format!("{width}x{height} {sum}"))
}
