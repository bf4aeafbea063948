//! Tests of bind against real GTK.
