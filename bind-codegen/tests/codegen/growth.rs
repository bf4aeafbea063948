//! The shapes of generated code on which rustc's time would grow much faster than the view.

use bind_codegen::{front_ends, template};
use proc_macro2::{TokenStream, TokenTree};

/// Each way out of a function has code to drop all the values before it.
fn ways_out(tokens: TokenStream) -> usize {
    let count = |token| match token {
        TokenTree::Group(group) => ways_out(group.stream()),
        token => usize::from(["?", "return"].contains(&token.to_string().as_str())),
    };
    tokens.into_iter().map(count).sum()
}

#[test]
fn more_fields_add_no_way_out() {
    let expand = |count| {
        let fields = (0..count).map(|n| {
            format!(
                r#"#[bind_view] one_{n}: gtk::Label,
                #[bind_views(left_{n}, right_{n})] pair_{n}: [gtk::Label; 2],
                #[bind_action("view.act-{n}")] action_{n}: gio::SimpleAction,
                #[bind_child(slot)] child_{n}: View<Child>,
                #[flatten] part_{n}: Part,"#
            )
        });
        let source = format!("struct Big {{ {} }}", fields.collect::<String>());
        let expanded = front_ends::bind_view(source.parse().unwrap());
        assert!(!expanded.to_string().contains("compile_error"));
        ways_out(expanded)
    };
    assert_eq!(expand(50), expand(1));
}

#[test]
fn offsets_of_template_children_come_from_the_compiler() {
    let source = r#"#[template(string = "<interface><template class='Big' parent='GtkBox'>
          <child><object class='GtkLabel' id='a'/></child>
          <child><object class='GtkLabel' id='b'/></child>
        </template></interface>")]
        struct Big {
            #[template_child] a: TemplateChild<gtk::Label>,
            #[template_child] b: TemplateChild<gtk::Label>,
        }"#;
    let expanded = template::composite_template(source.parse().unwrap()).to_string();
    // The other `offset_of!`, which gtk4 exports, expands to a pattern as wide as the struct.
    assert_eq!(expanded.matches("offset_of").count(), 2);
    assert_eq!(expanded.matches("core :: mem :: offset_of").count(), 2);
}
