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
    components = "docs/components.md",
    events = "docs/events.md",
    gestures = "docs/gestures.md",
    guide = "docs/guide.md",
    lazy = "docs/lazy.md",
    lifetimes = "docs/lifetimes.md",
    lists = "docs/lists.md",
    settings = "docs/settings.md",
    state = "docs/state.md",
    testing = "docs/testing.md",
}

#[cfg(feature = "newest")]
pages! {
    sections = "docs/sections.md",
}
