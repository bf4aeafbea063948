use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/app.gschema.xml")]
#[bind_setting(remember_me, remember.actve)]
#[bind_setting(remembr_me, remember.active)]
#[bind_setting(remember_me, remembr.active)]
#[bind_setting(remember_me, status.label)]
#[bind_setting(remember_me, status.has_focus)]
#[bind_setting(remember_me)]
struct Form;

#[derive(BindView)]
#[layout("files/form.ui")]
#[bind_setting(remember_me, remember.active)]
struct NoSchema;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/broken.gschema.xml")]
#[bind_setting(remember_me, remember.active)]
struct BrokenSchema;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/form.ui")]
#[bind_setting(remember_me, remember.active)]
struct NotASchema;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/app.gschema.xml")]
#[bind_setting(account, user_name.text)]
struct Relocatable;

#[derive(BindView)]
#[layout("files/form.ui", schema = "files/app.gschema.xml")]
#[bind_setting(debug, remember.active)]
struct Placeholder;

fn main() {}
