//! Generates the catalogue of GTK and libadwaita.
