use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Picker<T: Clone> {
    #[inject]
    choices: Vec<T>,
}

#[handlers]
impl Picker<u32> {}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Printer<T> {
    #[inject]
    value: T,
}

#[handlers]
impl<T: std::fmt::Display> Printer<T> {}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Counter<T = u32> {
    #[inject]
    count: T,
}

#[handlers]
impl Counter {}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Source<T: Iterator + std::convert::From<std::string::String>> {
    #[inject]
    values: T,
}

#[handlers]
impl<S: Iterator<Item = u8> + From<String>> Source<S> {}

fn main() {}
