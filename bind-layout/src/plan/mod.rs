//! Lowers a checked layout to a table for direct inflation.
