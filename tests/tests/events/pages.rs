//! `on_page_change`.

use crate::heard::Heard;
use bind_core::{
    prelude::*,
    testing::{click, find_label, scroll, show},
};
use gtk::prelude::*;

#[bind_all(inline = r#"<interface>
  <object class="GtkBox">
    <property name="orientation">vertical</property>
    <child><object class="GtkStackSwitcher" id="stack_tabs">
      <property name="stack">stack</property>
    </object></child>
    <child><object class="GtkStack" id="stack"/></child>
    <child><object class="AdwViewSwitcher" id="view_stack_tabs">
      <property name="stack">view_stack</property>
    </object></child>
    <child><object class="AdwViewStack" id="view_stack"/></child>
    <child><object class="GtkNotebook" id="notebook"/></child>
    <child><object class="AdwCarousel" id="carousel"/></child>
  </object>
</interface>"#)]
struct Kinds {
    heard: Heard,
}

#[handlers]
impl Kinds {
    #[on_page_change(stack, view_stack, notebook, carousel)]
    fn turned(&self, position: u32, name: Option<&str>) {
        self.heard.note(format!("{position} {name:?}"));
    }
}

fn with_three_pages() -> View<Kinds> {
    let view = Kinds::inflate();
    let page = || gtk::Button::builder().hexpand(true).build();
    for name in ["zero", "one", "two"] {
        view.stack.add_titled(&page(), Some(name), name);
        view.view_stack.add_titled(&page(), Some(name), name);
        view.notebook
            .append_page(&page(), Some(&gtk::Label::new(Some(name))));
        view.carousel.append(&page());
    }
    show(view.root());
    view.heard.take();
    view
}

#[bind_core::test]
fn a_stack_gives_the_position_and_the_name() {
    let view = with_three_pages();
    for tabs in [
        view.stack_tabs.upcast_ref::<gtk::Widget>(),
        view.view_stack_tabs.upcast_ref(),
    ] {
        click(&find_label(tabs, "two"));
        click(&find_label(tabs, "two"));
        click(&find_label(tabs, "zero"));
        view.heard
            .exactly(&[r#"2 Some("two")"#, r#"0 Some("zero")"#]);
    }
}

#[bind_core::test]
fn a_notebook_gives_the_position() {
    let view = with_three_pages();
    click(&find_label(&view.notebook, "two"));
    click(&find_label(&view.notebook, "two"));
    view.heard.exactly(&["2 None"]);
}

#[bind_core::test]
fn another_page_at_the_same_position_is_a_change() {
    let view = with_three_pages();
    view.notebook.set_current_page(Some(1));
    view.notebook.remove_page(Some(0));
    view.heard.exactly(&["1 None"]);
    view.notebook.set_current_page(Some(1));
    view.heard.exactly(&["1 None"]);
}

#[bind_core::test]
fn a_carousel_gives_the_position() {
    let view = with_three_pages();
    scroll(&view.carousel, 1, 0);
    view.heard.exactly(&["1 None"]);
    view.carousel.scroll_to(&view.carousel.nth_page(2), false);
    view.heard.exactly(&["2 None"]);
    view.carousel.scroll_to(&view.carousel.nth_page(2), false);
    view.heard.nothing();
}
