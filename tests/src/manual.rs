//! The Rust examples of the manual, as doctests. Their layouts are in this crate's `ui` folder.

macro_rules! pages {
    ($($name:ident = $path:literal,)*) => {$(
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme = "README.md",
    butterknife = "docs/butterknife.md",
    guide = "docs/guide.md",
    testing = "docs/testing.md",
}
