use bind_core::prelude::*;

#[derive(BindView)]
#[layout("files/form.ui")]
#[on_click(sumbit => send)]
struct Form {
    #[bind_view(usr_name)]
    misspelt: gtk::Entry,
    #[bind_view]
    renamed_in_the_layout: gtk::Label,
    #[bind_view]
    status: gtk::Label,
    #[bind_view(status)]
    copied: gtk::Label,
    #[bind_views(remember, remember)]
    twice: [gtk::CheckButton; 2],
}

impl Form {
    fn send(&self) {
        // No follow-on errors: the fields, `inflate` and the root's type are all there.
        gtk::prelude::GtkWindowExt::present(Self::inflate().root());
        self.status.set_label("Sent");
    }
}

#[derive(BindView)]
#[layout(inline = r#"<interface>
  <object class="GtkListView">
    <property name="factory">
      <object class="GtkBuilderListItemFactory">
        <property name="bytes"><![CDATA[<interface><template class="GtkListItem">
          <property name="child"><object class="GtkLabel" id="title"/></property>
        </template></interface>]]></property>
      </object>
    </property>
  </object>
</interface>"#)]
struct Titles {
    #[bind_view]
    title: gtk::Label,
    #[bind_view]
    list: gtk::ListView,
}

fn main() {}
