//! Reads and checks GtkBuilder and Blueprint layouts, without GTK.
