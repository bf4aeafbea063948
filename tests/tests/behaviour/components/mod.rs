//! Views that other views use: signals, `class` views, and calls that no event starts.

mod classes;
mod signals;
mod spawn;

use bind_core::prelude::*;
use gtk::glib;

/// No value of GLib's.
#[derive(Clone, Debug, PartialEq)]
pub struct Span(pub std::ops::Range<u32>);

#[derive(Clone, Copy, Debug, Default, PartialEq, glib::Enum)]
#[enum_type(name = "BehaviourTone")]
pub enum Tone {
    #[default]
    Calm,
    Loud,
}

#[bind_all("tests/behaviour/data/tile.ui", class)]
pub struct Tile {
    #[property]
    #[bind_state(caption.label)]
    pub title: State<String>,
    #[property]
    #[init(7)]
    pub total_count: State<u32>,
    #[property]
    pub tone: State<Tone>,
    #[property]
    pub buddy: State<Option<gtk::Adjustment>>,
    #[signal]
    picked: Signal<String>,
    #[signal]
    marked: Signal<Span>,
    #[signal]
    touched: Signal,
}

#[handlers]
impl Tile {
    #[on_click(pick)]
    fn pick(&self) {
        self.picked.emit(self.title.get());
        self.marked.emit(Span(0..self.total_count.get()));
        self.touched.emit(());
    }
}
