//! The program behind `cargo bind preview`.

fn main() {
    bind_preview::run();
}
