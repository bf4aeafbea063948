//! Why a step failed.

/// The build rules mistakes out, except in classes that it cannot see. An empty one is not logged.
pub(super) type Mistake = String;
