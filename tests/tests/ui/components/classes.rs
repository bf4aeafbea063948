use bind_core::prelude::*;

#[bind_all(class, inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct NoTemplate;

#[bind_all(class, inline = r#"<interface><template class="Given" parent="GtkBox"/></interface>"#)]
struct Given {
    #[inject]
    count: u32,
}

#[bind_all(class, inline = r#"<interface><template class="Generic" parent="GtkBox"/></interface>"#)]
struct Generic<T> {
    value: Option<T>,
}

#[bind_all(class, inline = r#"<interface><template class="Ox" parent="GtkBox"/></interface>"#)]
struct Short;

#[bind_all(class, inline = r#"<interface><template class="Nested" parent="GtkBox">
  <child><object class="Nested"/></child>
</template></interface>"#)]
struct Nested;

#[bind_all(class, inline = r#"<interface><template class="Empty" parent="AdwStatusPage"/></interface>"#)]
struct Empty;

#[derive(BindView)]
#[layout(class)]
struct NoLayout;

#[bind_all(class, inline = r#"<interface><template class="Fields" parent="GtkBox"/></interface>"#)]
struct Fields {
    #[property]
    spacing: State<i32>,
    #[signal]
    show: Signal,
    #[property]
    title: String,
    #[property(get, set)]
    count: State<u32>,
    #[property]
    größe: State<u32>,
    #[property]
    #[signal]
    both: Signal,
}

#[bind_all(inline = r#"<interface><object class="GtkBox"/></interface>"#)]
struct Plain {
    #[property]
    title: State<String>,
    #[answer]
    answer: Answer<u32>,
}

#[bind_all(inline = r#"<interface><object class="GtkWindow"/></interface>"#)]
struct Twice {
    #[answer]
    first: Answer<u32>,
    #[answer]
    second: Answer<u32>,
    #[answer]
    third: u32,
}

fn main() {}
