use super::{App, empty};
use crate::{diagnose, object, with};

const LIST: (&str, &str) = (
    "data/app.gresource.xml",
    "<gresources><gresource prefix='/org/example/App'>\
     <file alias='icons/scalable/actions/teapot-symbolic.svg'>pot.svg</file><file>logo.png</file>\
     </gresource></gresources>",
);

fn icon(name: &str) -> String {
    with("GtkImage", "icon-name", name)
}

#[test]
fn an_icon_is_of_the_theme_or_of_a_resource_list() {
    let app = App::with(&[LIST]);
    for name in [
        "edit-copy",
        "go-next-symbolic-rtl",
        "teapot-symbolic",
        "org.example.App",
        "@ICON@",
        "",
    ] {
        app.accepts(&icon(name));
    }
    app.reports(
        &icon("teapto-symbolic"),
        "icon: teapto-symbolic; did you mean `teapot-symbolic`?",
    );
    app.reports(
        &icon("kettle-symbolic"),
        "icon: kettle-symbolic; add its file",
    );
    app.reports(
        "<menu id='m'><item><attribute name='verb-icon'>edit-cpoy</attribute></item></menu>",
        "icon: edit-cpoy",
    );
    app.and_code("relm4_icons")
        .accepts(&icon("kettle-symbolic"));
}

#[test]
fn an_icon_that_no_list_gives_may_be_installed_or_searched_for() {
    let (file, kettle) = (("data/kettle-symbolic.svg", ""), icon("kettle-symbolic"));
    App::with(&[LIST, file]).reports(
        &kettle,
        "icon: kettle-symbolic; add data/kettle-symbolic.svg",
    );
    for code in ["add_search_path", "include_gresource_from_dir"] {
        App::with(&[LIST, file]).and_code(code).accepts(&kettle);
    }
    App::with(&[
        LIST,
        file,
        ("data/meson.build", "install_data('kettle-symbolic.svg')"),
    ])
    .accepts(&kettle);
    App::with(&[file]).accepts(&kettle);
}

#[test]
fn only_a_slip_is_reported_where_files_are_out_of_sight() {
    let app = App::with(&[("build.rs", "compile(\"../data\")")]);
    app.accepts(&icon("kettle-symbolic"));
    app.reports(&icon("edit-cpoy-symbolic"), "icon");
}

#[test]
fn a_list_that_gives_nothing_has_forgotten_no_icon() {
    for list in ["", "<gresources/>"] {
        App::with(&[("app.gresource.xml.in", list), ("icons/kettle.svg", "")])
            .accepts(&icon("kettle"));
    }
}

#[test]
fn a_resource_under_the_applications_prefix_has_to_be_listed() {
    let (app, image) = (App::with(&[LIST]), |path| {
        with("GtkImage", "resource", path)
    });
    app.accepts(&image("/org/example/App/logo.png"));
    app.accepts(&image("/org/example/Library/art/banner.png"));
    app.reports(&image("/org/example/App/art/banner.png"), "resource");
    app.reports(
        &with("GtkPicture", "file", "resource:///org/exmaple/App/logo.png"),
        "resource: resource:///org/exmaple/App/logo.png; did you mean `/org/example/App/logo.png`?",
    );
    app.accepts(&with("GtkLabel", "label", "resource:///org/example/App/a"));
}

#[test]
fn a_style_class_is_reported_only_as_a_near_miss_that_nothing_uses() {
    let styled = |name| {
        object(
            "GtkLabel",
            &format!("<style><class name='{name}'/></style>"),
        )
    };
    let app = App::with(&[(
        "style.scss",
        "box { // it's\n .price-tag, .cards { color: red } }",
    )]);
    for name in ["dim-label", "price-tag", "cards", "marker", "title-5"] {
        app.accepts(&styled(name));
    }
    app.reports(
        &styled("dim_label"),
        "style-class: dim_label; did you mean `dim-label`?",
    );
    app.reports(
        &with("GtkLabel", "css-classes", "flat\nprice-tga"),
        "style-class",
    );
    empty().reports(&styled("cards"), "style-class");
    empty().and_code("label.cards{}").accepts(&styled("cards"));
}

fn greeting(flag: &str) -> String {
    object(
        "GtkLabel",
        &format!("<property name='label' translatable='{flag}'>Hello</property>"),
    )
}

#[test]
fn xgettext_takes_only_some_spellings_of_true() {
    for flag in ["yes", "true", "1", "False"] {
        empty().accepts(&greeting(flag));
    }
    empty().reports(
        &greeting("True"),
        "untranslated: True; write `translatable=\"yes\"`",
    );
}

#[test]
fn a_layout_with_text_has_to_be_in_an_existing_potfiles() {
    let listing = |text| App::with(&[("po/POTFILES.in", text)]);
    listing("# view.ui\nsrc/main.rs\n")
        .reports(&greeting("yes"), "untranslated: Hello; add the file");
    listing("").accepts(&greeting("no"));
    for text in [
        "\u{feff}view.ui\r\n",
        "[type: gettext/glade]./view.ui",
        "_build/view.ui",
    ] {
        listing(text).accepts(&greeting("yes"));
    }
    App::with(&[("po/POTFILES", ""), ("po/POTFILES.skip", "view.ui")]).accepts(&greeting("yes"));
}

#[test]
fn xgettext_sees_no_inline_text_unless_the_code_repeats_it() {
    let inline = format!("<interface>{}</interface>", greeting("yes"));
    assert_eq!(
        diagnose(&inline, &empty().options())[0].name,
        "untranslated"
    );
    assert_eq!(diagnose(&inline, &empty().and_code("Hello").options()), []);
    let row = format!(
        "<![CDATA[<interface><template class='GtkListItem'><property name='child'>{}</property></template></interface>]]>",
        greeting("yes")
    );
    empty().reports(
        &with("GtkBuilderListItemFactory", "bytes", &row),
        "untranslated: Hello; move the factory",
    );
}
