use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
#[on_click]
#[on_click("2nd")]
#[on_click(range => send, submit => send, submit => send)]
#[on_click(status => missing, age => count)]
struct Form;

impl Form {
    fn send(&self) {}

    fn count(&self) -> u32 {
        1
    }
}

#[on_click(submit)]
struct NoDerive;

#[derive(BindView)]
#[layout("files/form.ui")]
#[on_long_click(submit)]
struct OtherListener;

fn main() {}
