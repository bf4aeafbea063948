//! Drives views from tests, with real pointer and key events on a private display.
//!
//! ```no_run
//! use bind_core::testing::{click, show, wait_until};
//! use gtk::prelude::*;
//!
//! #[bind_core::test]
//! fn a_click_ticks_the_box() {
//!     let agree = gtk::CheckButton::with_label("I agree");
//!     show(&agree);
//!     click(&agree);
//!     wait_until(|| agree.is_active());
//! }
//! # fn main() {}
//! ```
//!
//! Tests need the program `Xvfb`, and `xdotool` if they click or type. Every function here runs the
//! main loop until its work is done, and is called the same way in sync and async tests.

mod application;
mod choosing;
mod display;
mod dragging;
mod environment;
mod find;
mod keyboard;
mod leaks;
mod logs;
mod pointer;
mod raw;
mod reach;
mod runner;
mod screenshot;
mod settings;
mod wait;
mod windows;

pub use application::run_application;
pub use choosing::{choose, choose_from_context_menu};
pub use dragging::{drag, drop_files, drop_text};
pub use find::{find, find_label, find_window, labels};
pub use keyboard::{press_key, type_text};
pub use leaks::Leaks;
pub use logs::{Log, expect_critical, expect_warning, take_logs};
pub use pointer::{
    Press, click, click_at, double_click, hover, hover_at, long_press, move_pointer_away, press,
    scroll, secondary_click,
};
pub use runner::{Outcome, run, start_apart};
pub use screenshot::screenshot;
pub use wait::{block_on, run_for, set_timeout, settle, wait_until};
pub use windows::show;
