//! Checks GTK 4 layouts and scaffolds views from the command line.
