use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/from.ui")]
struct Misspelt {
    #[bind_view]
    status: gtk::Label,
}

fn no_follow_on_errors() {
    Misspelt::inflate().root().present();
}

#[handlers]
impl Misspelt {
    #[on_click(submit)]
    fn send(&self) {}
}

#[derive(BindView)]
#[layout("src/main.ui")]
struct Elsewhere;

#[derive(BindView)]
#[layout]
struct Empty;

#[derive(BindView)]
#[layout(files/form.ui)]
struct Unquoted;

#[derive(BindView)]
#[layout(42)]
struct Number;

#[derive(BindView)]
#[layout("files/form.ui", inline = "<interface/>")]
struct TwoSources;

#[derive(BindView)]
#[layout("files/form.ui")]
#[layout(root = window)]
struct TwoAttributes;

#[derive(BindView)]
#[layout("files/form.ui", root = window, root = window)]
struct TwoRoots;

#[derive(BindView)]
#[layout("files/form.ui", typs(Gauge))]
struct UnknownOption;

#[derive(BindView)]
#[layout("files/form.ui", allow(trailing_txt), actions("save"))]
struct UnknownNames;

#[derive(BindView)]
#[layout("files/form.ui", warn(trailing_text))]
struct AlreadyOn;

#[derive(BindView)]
#[layout(root = window, lazy(details))]
struct NoLayout;

#[derive(BindView)]
#[layout(resource = "/org/example/from.ui")]
struct Unlisted;

fn main() {}
