//! Spreads the work on rows that nobody sees over the time between frames.
//!
//! A list view keeps about 200 rows, however few are in view. It fills them all in one go after a
//! jump, and makes them all anew after a search or a sort.

use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, VecDeque},
    rc::{Rc, Weak},
    time::{Duration, Instant},
};

use gtk::{gdk, glib, prelude::*};

use crate::base::Connection;

/// This many cells are filled on the spot, before the main loop is next idle.
const AT_ONCE: u32 = 16;
const WORK_BETWEEN_FRAMES: Duration = Duration::from_millis(3);

/// A cell whose row has yet to get its item.
pub(super) trait Waiting {
    fn child(&self) -> Option<gtk::Widget>;
    fn set_child(&self, stand_in: &gtk::Widget);
    /// Does nothing if the cell waits no longer.
    fn catch_up(&self);
}

#[derive(Default)]
pub(super) struct Backlog {
    waiting: RefCell<VecDeque<Weak<dyn Waiting>>>,
    /// The roots of rows that GTK is done with. Freeing one costs about as much as making it.
    retired: RefCell<Vec<gtk::Widget>>,
    filled_at_once: Cell<u32>,
    /// The last row that was filled on the spot. Those that wait are taken to be like it.
    model_row: glib::WeakRef<gtk::Widget>,
    clocks: RefCell<HashMap<gdk::FrameClock, Connection>>,
    /// The frame in which rows were last filled because they were in view.
    hurried_in: Cell<Option<i64>>,
    is_scheduled: Cell<bool>,
}

impl Backlog {
    pub fn add(self: &Rc<Self>, cell: Rc<dyn Waiting>) {
        self.schedule();
        let model_row = self.model_row.upgrade();
        // Without a clock there is no telling when a frame comes. And a window that is yet to be
        // shown takes its size from the rows.
        let model_row = model_row.filter(|row| clock_of(row).is_some());
        let Some(model_row) = model_row.filter(|_| self.filled_at_once.get() >= AT_ONCE) else {
            self.filled_at_once.update(|count| count + 1);
            cell.catch_up();
            return self.model_row.set(cell.child().as_ref());
        };
        self.waiting.borrow_mut().push_back(Rc::downgrade(&cell));
        match cell.child() {
            Some(child) => self.watch_frames_of(&child),
            None => cell.set_child(&self.stand_in_for(&model_row)),
        }
    }

    pub fn retire(self: &Rc<Self>, root: &gtk::Widget) {
        self.retired.borrow_mut().push(root.clone());
        self.schedule();
    }

    /// Empty cells would have no size, and so all be in view.
    fn stand_in_for(self: &Rc<Self>, row: &gtk::Widget) -> gtk::Widget {
        let least = |orientation| row.measure(orientation, -1).0;
        let stand_in = gtk::DrawingArea::new();
        stand_in.set_content_width(least(gtk::Orientation::Horizontal));
        stand_in.set_content_height(least(gtk::Orientation::Vertical));
        let this = Rc::downgrade(self);
        stand_in.connect_root_notify(move |stand_in| {
            if let Some(this) = this.upgrade() {
                this.watch_frames_of(stand_in.upcast_ref());
            }
        });
        stand_in.upcast()
    }

    fn watch_frames_of(self: &Rc<Self>, widget: &gtk::Widget) {
        let Some(clock) = clock_of(widget) else {
            return;
        };
        let mut clocks = self.clocks.borrow_mut();
        clocks.entry(clock).or_insert_with_key(|clock| {
            let this = Rc::downgrade(self);
            clock.request_phase(gdk::FrameClockPhase::LAYOUT);
            // This runs after the window's own handler, so each cell has its place.
            let id = clock.connect_layout(move |clock| {
                if let Some(this) = this.upgrade() {
                    this.fill_those_in_view(clock.frame_counter());
                }
            });
            Connection::new(clock, id)
        });
    }

    /// GTK then lays the window out again before it draws.
    fn fill_those_in_view(&self, frame: i64) {
        let waiting = self
            .waiting
            .take()
            .into_iter()
            .filter_map(|it| it.upgrade());
        let (mut due, rest): (Vec<_>, Vec<_>) =
            waiting.partition(|cell| cell.child().is_some_and(|child| is_in_view(&child)));
        // Rows that shrink bring others into view, and GTK lays out only four times in a frame.
        if !due.is_empty() && self.hurried_in.replace(Some(frame)) == Some(frame) {
            due.extend(rest);
        } else {
            (self.waiting.borrow_mut()).extend(rest.iter().map(Rc::downgrade));
        }
        due.iter().for_each(|cell| cell.catch_up());
    }

    fn schedule(self: &Rc<Self>) {
        if !self.is_scheduled.replace(true) {
            let this = Rc::downgrade(self);
            glib::idle_add_local_once(move || {
                if let Some(this) = this.upgrade() {
                    this.work_between_frames();
                }
            });
        }
    }

    fn work_between_frames(self: &Rc<Self>) {
        self.is_scheduled.set(false);
        self.filled_at_once.set(0);
        let start = Instant::now();
        while self.do_one_job() {
            if start.elapsed() >= WORK_BETWEEN_FRAMES {
                return self.schedule();
            }
        }
        self.clocks.take();
    }

    /// Whether there was one.
    fn do_one_job(&self) -> bool {
        let next = self.waiting.borrow_mut().pop_front();
        if let Some(cell) = next.as_ref().and_then(Weak::upgrade) {
            cell.catch_up();
        }
        let retired = self.retired.borrow_mut().pop();
        next.is_some() || retired.is_some()
    }
}

fn clock_of(widget: &gtk::Widget) -> Option<gdk::FrameClock> {
    widget.native()?.frame_clock()
}

/// Newer GTK unmaps the cells that are out of view, and older GTK places them outside the window.
fn is_in_view(child: &gtk::Widget) -> bool {
    let (Some(cell), Some(window)) = (child.parent(), child.native()) else {
        return false;
    };
    let is_outside = cell.compute_bounds(&window).is_some_and(|it| {
        it.x() > window.width() as f32
            || it.y() > window.height() as f32
            || it.x() + it.width() < 0.0
            || it.y() + it.height() < 0.0
    });
    cell.is_mapped() && !is_outside
}
