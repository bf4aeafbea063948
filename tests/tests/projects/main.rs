//! Whole crates, built with Cargo as a user builds them.

mod application;
mod assets;
mod corpus;
mod floors;
mod live;
mod manual;
#[cfg(not(feature = "newest"))]
mod migrated;
// What a release holds does not depend on the version of GTK.
#[cfg(not(feature = "newest"))]
mod packages;
#[cfg(not(feature = "newest"))]
mod paths;
mod rebuilds;
#[cfg(not(feature = "newest"))]
mod shipping;
mod strict;
mod versions;
