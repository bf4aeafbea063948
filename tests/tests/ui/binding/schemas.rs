use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/twins.gschema.xml")]
#[bind_setting(on, remember.active)]
struct EitherSchema;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/twins.gschema.xml", schema_id = "org.example.Rihgt")]
#[bind_setting(on, remember.active)]
struct NoSuchSchema;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/twins.gschema.xml", schema_id = "org.example.Left")]
#[bind_setting(on, remember.active)]
#[bind_setting(shown, remember.active)]
#[bind_setting(width, status.width_chars)]
struct WrongKeys;

fn main() {}
