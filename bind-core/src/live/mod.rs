//! Live reload: a debug build follows the edits to its layouts and style sheets.
