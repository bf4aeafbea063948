//! `on_page_change` on a tab view.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{press_key, show},
};

#[bind_all(inline = r#"<interface><object class="AdwTabView" id="tabs"/></interface>"#)]
struct Tabs {
    heard: Heard,
}

#[handlers]
impl Tabs {
    #[on_page_change]
    fn turned(&self, position: u32, name: Option<&str>) {
        self.heard.note(format!("{position} {name:?}"));
    }
}

#[bind_core::test]
fn a_tab_view_reports_another_tab_but_not_a_move() {
    let view = Tabs::inflate();
    let pages = [(); 3].map(|()| view.tabs.append(&gtk::Button::new()));
    let window = show(view.root());
    view.heard.exactly(&["0 None"]);
    press_key(&window, "<Control>Page_Down");
    view.heard.exactly(&["1 None"]);
    view.tabs.reorder_last(&pages[1]);
    view.heard.nothing();
    view.tabs.close_page(&pages[1]);
    view.heard.exactly(&["1 None"]);
}
