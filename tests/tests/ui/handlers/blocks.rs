use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
struct Form;

impl Form {
    #[on_click(submit)]
    #[on_editor_action(user_name)]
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
impl Twice {
    #[on_click(submit)]
    fn send(&self) {}
}

#[handlers]
impl Twice {
    #[on_click(status)]
    fn clear(&self) {}
}

struct NoDerive;

#[handlers]
impl NoDerive {
    #[on_click(submit)]
    fn send(&self) {}
}

trait Page {}

#[handlers]
impl dyn Page {}

fn main() {
    // No follow-on errors.
    Twice::inflate().clear();
    NoDerive.send();
}
