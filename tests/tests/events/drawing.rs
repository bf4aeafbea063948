//! `on_draw`.

use crate::heard::Heard;
use bind_core::{
    List,
    prelude::*,
    testing::{Leaks, click, settle, show},
};
use gtk::{cairo, prelude::*};

#[bind_all(inline = r#"<interface><object class="GtkBox">
  <child><object class="GtkDrawingArea" id="area">
    <property name="content-width">30</property><property name="content-height">20</property>
    <property name="valign">start</property>
  </object></child>
  <child><object class="GtkCheckButton" id="filled"/></child>
</object></interface>"#)]
struct Gauge {
    #[inject]
    level: State<u32>,
    unread: State<u32>,
    heard: Heard,
}

#[handlers]
impl Gauge {
    #[on_draw(area)]
    fn draw(
        &self,
        _: &gtk::DrawingArea,
        cr: &cairo::Context,
        width: i32,
        height: i32,
    ) -> Result<(), cairo::Error> {
        assert_eq!(
            (width, height, cr.clip_extents()?),
            (30, 20, (0.0, 0.0, 30.0, 20.0))
        );
        self.heard
            .note(format!("{} {}", self.level.get(), self.is_filled()));
        cr.paint()
    }

    fn is_filled(&self) -> bool {
        self.filled.is_active()
    }
}

fn gauge(level: &State<u32>) -> View<Gauge> {
    let gauge = Gauge::inflate(level.clone());
    show(gauge.root());
    assert_eq!(gauge.heard.take().last().unwrap(), "0 false");
    gauge
}

#[bind_core::test]
fn it_draws_once_more_after_the_states_that_it_read_have_changed() {
    let gauge = gauge(&State::default());
    gauge.unread.set(1);
    gauge.heard.nothing();
    gauge.level.set(1);
    gauge.level.set(2);
    gauge.heard.exactly(&["2 false"]);
    gauge.level.set(3);
    gauge.heard.exactly(&["3 false"]);
}

#[bind_core::test]
fn it_follows_the_widgets_that_it_names() {
    let gauge = gauge(&State::default());
    click(&gauge.filled);
    assert_eq!(gauge.heard.take().last().unwrap(), "0 true");
}

#[bind_core::test]
fn a_hidden_area_catches_up_when_it_is_shown() {
    let gauge = gauge(&State::default());
    gauge.area.set_visible(false);
    gauge.level.set(1);
    gauge.heard.nothing();
    gauge.area.set_visible(true);
    gauge.heard.exactly(&["1 false"]);
}

#[bind_core::test]
fn a_shared_state_does_not_keep_the_area() {
    let level = State::default();
    let gauge = gauge(&level);
    let window = show(gauge.root());
    let leaks = Leaks::of_tree(&window);
    window.close();
    drop((gauge, window));
    leaks.assert_finalized();
    level.set(1);
}

#[derive(Clone)]
struct Height(u32);

#[bind_all(inline = r#"<interface><object class="GtkDrawingArea">
  <property name="content-height">20</property>
</object></interface>"#)]
struct Bar {
    #[inject]
    heard: Heard,
}

impl Row for Bar {
    type Item = Height;

    fn show(&self, _: &Height) {}
}

#[handlers]
impl Bar {
    #[on_draw]
    fn draw(&self, _: &cairo::Context, height: &Height) {
        self.heard.note(height.0);
    }
}

#[bind_core::test]
fn a_row_draws_its_item_again_after_an_edit() {
    let (heights, heard) = (List::from_iter([Height(1), Height(2)]), Heard::default());
    let shared = heard.clone();
    let factory = bind_core::factory(move || Bar::inflate(shared.clone()));
    show(&gtk::ListView::new(
        Some(gtk::NoSelection::new(Some(heights.clone()))),
        Some(factory),
    ));
    assert!(heard.take().ends_with(&["1".into(), "2".into()]));
    heights.update(1, |it| it.0 = 5);
    settle();
    assert_eq!(heard.take(), ["5"]);
}
