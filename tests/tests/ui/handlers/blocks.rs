use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

impl Form {
    #[on_click(submit)]
    fn block_forgotten(&self) {}
}

#[handlers(Form)]
impl Form {}

#[handlers]
impl Default for Form {
    fn default() -> Self {
        Self
    }
}

#[handlers]
fn function() {}

#[derive(BindView)]
#[layout("files/form.ui")]
struct Twice;

#[handlers]
impl Twice {}

#[handlers]
impl Twice {}

struct NoDerive;

#[handlers]
impl NoDerive {}

trait Page {}

#[handlers]
impl dyn Page {}

fn main() {}
