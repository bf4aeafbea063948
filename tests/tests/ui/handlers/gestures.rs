use bind_core::prelude::*;
use gtk::{cairo, gdk, gio};

struct Task(u32);

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkDrawingArea" id="area"/></child>
  <child><object class="GtkDrawingArea" id="chart"/></child>
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
struct Page {
    #[inject]
    task: Task,
}

#[handlers]
impl Page {
    #[on_draw(label)]
    fn not_an_area(&self) {}

    #[on_draw(area)]
    async fn draws_later(&self, _: &cairo::Context) {}

    #[on_draw(area)]
    fn other_numbers(&self, _: &cairo::Context, _: f64) {}

    #[on_draw(chart)]
    fn draws(&self) {}

    #[on_draw(chart)]
    fn draws_too(&self) {}

    #[on_drag(label)]
    fn drags_nothing(&self) {}

    #[on_drag(label)]
    fn drags_a_reference(&self) -> &Task {
        &self.task
    }

    #[on_drag(label, debounce_ms = 10)]
    fn drags_later(&self) -> u32 {
        1
    }

    #[on_drag(area)]
    fn drags(&self) -> u32 {
        1
    }

    #[on_drag(area)]
    fn drags_too(&self) -> String {
        String::new()
    }

    #[on_drop(label)]
    fn takes_nothing(&self, _: &gtk::Label) {}

    #[on_drop(label)]
    fn takes_an_option(&self, _: Option<Task>) {}

    #[on_drop(label)]
    fn takes_a_list(&self, _: gdk::FileList) {}

    #[on_drop(label)]
    async fn refuses_later(&self, _: gio::File) -> bool {
        false
    }

    #[on_drop(area)]
    fn takes_text(&self, _: &str) {}

    #[on_drop(area)]
    fn takes_text_too(&self, _: String) {}

    #[on_drop(area)]
    fn takes_a_file(&self, _: gio::File) {}

    #[on_drop(area)]
    fn takes_files_too(&self, _: Vec<std::path::PathBuf>) {}
}

#[derive(BindView)]
#[layout(inline = r#"<interface><menu id="menu"/><object class="GtkBox">
  <child><object class="GtkEntry" id="entry"/></child>
  <child><object class="GtkLabel" id="quote"><property name="selectable">true</property></object></child>
  <child><object class="GtkLabel" id="label"/></child>
</object></interface>"#)]
#[context_menu]
#[context_menu(lable, menu)]
#[context_menu(menu, label)]
#[context_menu(menu, menu)]
#[context_menu(entry, quote, menu)]
#[context_menu(label, label, menu)]
struct Menus;

#[derive(BindView)]
#[context_menu(label, missing)]
#[context_menu(label)]
struct Part;

#[derive(BindView)]
#[layout(inline = r#"<interface><object class="GtkLabel" id="label"/></interface>"#)]
struct Host {
    #[flatten]
    part: Part,
}

fn main() {}
