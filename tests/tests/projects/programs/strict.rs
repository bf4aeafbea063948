//! Uses every kind of attribute, beside names that shadow those of the standard library.
#![forbid(unsafe_code)]
#![deny(clippy::pedantic, missing_docs, rust_2018_idioms, unreachable_pub, unused_qualifications, unused_results)]

use std::cell::Cell;

use bind_core::prelude::*;
use toolkit::{gdk, gio, glib, prelude::*};

#[allow(dead_code)]
mod shadows {
    pub(crate) struct Some;
    pub(crate) struct None;
    pub(crate) struct Ok;
    pub(crate) struct Err;
    pub(crate) struct Box;
    pub(crate) trait Default {}
}
#[allow(unused_imports, clippy::wildcard_imports)]
use shadows::*;

#[derive(BindView)]
#[layout("window.ui", lazy(pages), schema = "app.gschema.xml")]
#[bind_setting(remember_me, remember.active)]
#[on_click(submit)]
struct Window {
    #[bind_view]
    name: toolkit::Entry,
    #[bind_view]
    r#type: toolkit::Label,
    #[bind_view]
    banner: Option<toolkit::Label>,
    #[bind_view]
    small_print: Lazy<toolkit::Label>,
    #[bind_views(name, submit)]
    inputs: [toolkit::Widget; 2],
    #[bind_views(remember)]
    choices: Vec<toolkit::CheckButton>,
    #[bind_action("win.zoom")]
    zoom: gio::SimpleAction,
    #[bind_child(column)]
    footer: View<Footer>,
    #[flatten(inject(u32))]
    sizes: Sizes<u32>,
    #[flatten(inject(self.builder))]
    names: Sizes<String>,
    #[bind_resource("style.css")]
    style: toolkit::CssProvider,
    #[inject]
    builder: String,
    attempts: Cell<u32>,
}

impl Window {
    fn submit(&self) {
        self.attempts.set(self.attempts.get() + 1);
    }
}

#[handlers]
impl Window {
    #[on_text_changed(name, debounce_ms = 10)]
    fn typed(&self, entry: &toolkit::Entry, text: &str) -> Result<(), std::num::ParseIntError> {
        entry.set_position(text.parse()?);
        self.submit();
        Result::Ok(())
    }

    #[on_click(submit, overlap = ignore)]
    async fn send(view: &View<Self>) {
        glib::timeout_future_seconds(1).await;
        view.root().close();
    }

    #[on_touch]
    fn touched(&self, event: &gdk::Event) -> glib::Propagation {
        (event.time() > self.attempts.get()).into()
    }

    #[on(code, insert_text)]
    fn inserted(&self, _text: &str, position: &mut i32) {
        *position = self.name.position();
    }

    #[on_page_change(pages)]
    fn turned(&self, _position: u32, name: Option<&str>) {
        self.r#type.set_label(name.unwrap_or(&self.builder));
    }

    #[on_action("win.zoom", state = 100)]
    fn zoomed(&self, percent: u32) {
        self.zoom.set_enabled(percent < 400);
    }

    #[on_bind]
    fn bound(&self) {
        let all = (&self.banner, &*self.small_print, &self.inputs, &self.choices, &self.style);
        println!("{all:?} {} {}", self.footer.text, self.names.largest);
    }

    #[on_error]
    fn failed(&self, error: &dyn std::error::Error) {
        self.r#type.set_label(&error.to_string());
    }

    #[on_editor_action(name)]
    fn echo(&self, text: String) {
        println!("{text}");
    }

    #[handler]
    fn entered(&self) {
        self.attempts.set(self.sizes.largest);
    }

    #[handler]
    fn shout(&self, text: &str) -> String {
        format!("{}{text}!", self.builder)
    }
}

#[derive(BindView)]
struct Sizes<T: std::fmt::Display> {
    #[inject]
    largest: T,
}

#[handlers]
impl<T: std::fmt::Display> Sizes<T> {
    #[on_item_selected(size)]
    fn chosen(&self, position: Option<u32>) {
        println!("{position:?} of {}", self.largest);
    }
}

#[bind_all(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Footer {
    #[bind_resource("style.css")]
    text: &'static str,
}

impl Row for Footer {
    type Item = toolkit::StringObject;

    fn show(&self, item: &toolkit::StringObject) {
        self.label.set_label(&item.string());
    }
}

fn main() {
    Window::inflate(3, String::new()).root().present();
    drop(bind_core::factory(Footer::inflate));
}
