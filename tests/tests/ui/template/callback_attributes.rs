#![allow(unused)]
include!("prelude.in");

#[template_callbacks]
struct NoBlock;

#[template_callbacks]
impl Default for NoBlock {
    fn default() -> Self {
        Self
    }
}

struct Shared;

#[template_callbacks(function)]
impl Shared {}

#[derive(Default, CompositeTemplate)]
#[template(string = r#"<interface><template class="Panel" parent="GtkBox">
  <signal name="show" handler="changes"/>
</template></interface>"#)]
pub struct Imp;
subclass!(Panel(Imp));

#[template_callbacks]
impl Imp {
    #[template_callback]
    fn changes(&mut self) {}

    #[template_callback("other")]
    fn no_key(&self) {}

    #[template_callback(nme = "other")]
    fn misspelt(&self) {}

    #[template_callback]
    #[template_callback]
    fn twice(&self) {}

    #[template_callback]
    fn past_rest(#[rest] values: &[glib::Value], last: bool) {}

    #[template_callback]
    fn rest_options(#[rest(all)] values: &[glib::Value]) {}

    #[template_callback]
    async fn answers_late(&self) -> bool {
        true
    }
}
