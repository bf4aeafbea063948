//! Builds the objects of a layout.
