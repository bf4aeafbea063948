//! The Rust type of each class that gtk4 or libadwaita has only with a version feature; without
//! the feature, that of its nearest ancestor.

pub trait Nearest<const CLASS: u64> {
    type Type;
}

macro_rules! nearest {
    (gtk { $($gtk:tt)* } adw { $($adw:tt)* }) => {
        nearest!(@ gtk $($gtk)*);
        #[cfg(feature = "adw")]
        nearest!(@ adw $($adw)*);
    };
    // The inner glob import shadows the fallback if the library has the name.
    (@ $library:ident $($class:ident = $name:ident or $fallback:path;)*) => {$(
        pub type $class = <() as Nearest<{ key(stringify!($class)) }>>::Type;
        #[allow(dead_code, deprecated, unused_imports)]
        const _: () = {
            type $name = $fallback;
            const _: () = {
                use $library::*;
                impl Nearest<{ key(stringify!($class)) }> for () {
                    type Type = $name;
                }
            };
        };
    )*};
}

/// FNV-1a. Two names with one key would not compile.
const fn key(name: &str) -> u64 {
    let (mut key, mut rest) = (0xcbf2_9ce4_8422_2325_u64, name.as_bytes());
    while let [byte, others @ ..] = rest {
        (key, rest) = ((key ^ *byte as u64).wrapping_mul(0x100_0000_01b3), others);
    }
    key
}

include!("nearest.rs");
