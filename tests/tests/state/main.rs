//! States, and the widgets that follow them.

mod graph;
