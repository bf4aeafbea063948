//! What a layout may not exceed. Each limit is far above what applications use.

/// The size of a layout, in bytes.
pub const SIZE: usize = 32 << 20;

/// The number of elements and attributes in a layout.
pub const NODES: usize = 2_000_000;

/// How deep elements may nest, and containers in one GVariant value.
pub const DEPTH: usize = 256;

/// How deep list item factories may nest in each other's `bytes`.
pub const FACTORY_DEPTH: usize = 8;
