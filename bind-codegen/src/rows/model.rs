//! What the user wrote, with the spans to blame.

use proc_macro2::Span;
use syn::{Expr, Type};

use crate::model::{FieldPath, Name};

/// One `#[bind_rows(…)]`.
pub struct Rows {
    pub container: Name,
    pub row: Option<Type>,
    pub header: Option<Type>,
    pub cells: Vec<Cells>,
    pub inject: Vec<Lent>,
    pub select: Option<(Select, Span)>,
}

impl Rows {
    pub fn views(&self) -> impl Iterator<Item = &Type> {
        let cells = self.cells.iter().map(|it| &it.view);
        self.row.iter().chain(&self.header).chain(cells)
    }
}

/// `column = View`, and the `sort` after it.
pub struct Cells {
    pub column: Name,
    pub view: Type,
    pub sort: Option<Expr>,
}

/// An entry of `inject(…)`.
pub enum Lent {
    /// `self`: a weak handle to the view.
    Host(Span),
    Field(FieldPath),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Select {
    None,
    One,
    Several,
}

/// `#[column(…)]`.
pub struct Column {
    pub id: Name,
    pub sort: Option<Expr>,
    pub is_numeric: bool,
}

/// What a struct tells its `#[handlers]` block: each attribute, with the index of its field.
pub type Filled = Vec<(usize, Rows)>;
