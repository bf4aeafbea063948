//! Bounds for rustc to confirm, where a macro sees only the spelling of a type.

use crate::base::Fits;

/// `Self` is the `ParentType`, and `Written` the class that the template gives as its `parent`.
#[diagnostic::on_unimplemented(
    message = "the template's `parent` is `{Written}`, but the subclass's `ParentType` is `{Self}`",
    label = "the two have to be the same class"
)]
pub trait IsParent<Written> {}

#[diagnostic::do_not_recommend]
impl<T> IsParent<T> for T {}

pub const fn confirm_parent<ParentType: IsParent<Written>, Written>() {}

pub const fn confirm_fit<Field, Class: Fits<Field>>() {}
