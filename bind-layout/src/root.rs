//! Which widget of a layout is the root of its view.

use crate::{Layout, Object};

impl Layout {
    /// The root of a view that names none: the `<template>`, or else the only top-level widget.
    ///
    /// # Errors
    /// The widgets to choose from, if there is none or more than one.
    pub fn default_root(&self) -> Result<&Object, Vec<&Object>> {
        let mut widgets: Vec<_> = self.top_level_widgets().collect();
        // Beside a known widget, an object of an unknown class is taken for that widget's model.
        if widgets.iter().any(|widget| widget.class.is_some()) {
            widgets.retain(|widget| widget.class.is_some());
        }
        match (self.template(), &widgets[..]) {
            (Some(root), _) | (None, &[root]) => Ok(root),
            _ => Err(widgets),
        }
    }
}
