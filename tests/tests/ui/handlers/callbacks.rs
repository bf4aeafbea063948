use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct NoBlock;

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct Names;

#[handlers]
impl Names {
    #[handler]
    fn volume_mvoed(&self) {}

    #[handler]
    fn left_over(&self) {}
}

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct Types;

#[handlers]
impl Types {
    #[handler]
    fn volume_moved(&self, _button: &gtk::Button) {}

    #[handler]
    fn describe(&self, _level: &str) -> f64 {
        0.0
    }
}

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct NoValue;

#[handlers]
impl NoValue {
    #[handler]
    fn volume_moved(&self) {}

    #[handler("volume_moved")]
    fn rival(&self) {}

    #[handler]
    fn describe(&self) {}
}

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct Late;

#[handlers]
impl Late {
    #[handler]
    fn volume_moved(&self) {}

    #[handler]
    async fn describe(&self) -> String {
        String::new()
    }
}

#[derive(BindView)]
struct NoLayout;

#[handlers]
impl NoLayout {
    #[handler]
    fn moved(&self) {}
}

#[derive(BindView)]
#[layout("files/callbacks.ui")]
struct CompiledOut;

#[handlers]
impl CompiledOut {
    #[cfg(unix)]
    #[cfg(windows)]
    #[handler]
    fn volume_moved(&self) {}

    #[cfg(unix)]
    #[handler]
    fn describe(&self) -> String {
        String::new()
    }

    #[cfg(not(unix))]
    #[handler]
    fn describe(&self) -> String {
        String::new()
    }
}

fn main() {}
