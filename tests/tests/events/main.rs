//! Listeners, signals and actions, against real GTK and with real input.

/// Runs a function of the module once for each id of the view, as a test of that name.
macro_rules! for_each_id {
    ($view:ident, $check:ident: $($id:ident),+) => {
        mod $check {
            $(#[bind_core::test]
            fn $id() {
                let view = super::$view::inflate();
                bind_core::testing::show(view.root());
                view.heard.take();
                super::$check(&view.$id, &view.heard);
            })+
        }
    };
}

mod actions;
mod answers;
mod app_actions;
mod callbacks;
mod chains;
mod checked;
mod click;
mod closures;
mod context_menus;
mod conversions;
mod dead;
mod dragging;
mod drawing;
mod editor_action;
mod errors;
mod every_signal;
mod factories;
mod feedback;
mod fields;
mod focus;
mod gestures_everywhere;
mod heard;
mod inner_fields;
mod items;
mod long_click;
mod newest_choosers;
mod own_class;
mod pages;
mod parameters;
mod repeats;
mod rewriting;
mod rows;
mod scrolling;
mod selection;
mod signals;
mod spellings;
mod switch_row;
mod tabs;
mod teardown;
mod text;
mod text_keys;
mod touch;
