//! Why a struct does not fit a builder's objects.

use std::{error::Error, fmt};

/// Every id that a [`gtk::Builder`] lacks, or has with a class that does not fit the view.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BindError {
    view: &'static str,
    problems: Vec<String>,
}

impl BindError {
    pub(super) fn new(view: &'static str, problems: Vec<String>) -> Self {
        Self { view, problems }
    }

    /// One sentence for each mistake.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

impl fmt::Display for BindError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "cannot bind `{}`: {}",
            self.view,
            self.problems.join("; ")
        )
    }
}

impl Error for BindError {}
