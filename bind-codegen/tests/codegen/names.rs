use bind_codegen::is_identifier;

#[test]
fn a_keyword_or_a_name_with_other_characters_is_no_identifier() {
    for name in ["submit", "userName", "_2nd", "union"] {
        assert!(is_identifier(name), "{name}");
    }
    for name in [
        "", "_", "type", "gen", "try", "Self", "2nd", "sign-in", "r#a", "größe",
    ] {
        assert!(!is_identifier(name), "{name}");
    }
}
