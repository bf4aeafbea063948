//! What the manual shows is what is compiled, and what the compiler says.

use std::fs;

use bind_tests::{Scratch, files_below, workspace};

fn read(path: &str) -> String {
    fs::read_to_string(workspace().join(path)).unwrap()
}

#[test]
fn the_files_that_it_shows_are_the_files() {
    for (page, file) in [
        ("README.md", "examples/src/bin/hello.rs"),
        ("README.md", "examples/ui/hello.ui"),
        ("docs/guide.md", "tests/ui/login.ui"),
        ("docs/settings.md", "tests/data/app.gschema.xml"),
    ] {
        assert!(
            read(page).contains(&read(file)),
            "{page} does not show {file} as it is"
        );
    }
}

#[test]
fn every_page_is_in_the_readme_and_its_rust_is_a_doctest() {
    let (readme, doctests) = (read("README.md"), read("tests/src/manual.rs"));
    for page in files_below(&workspace().join("docs"), ".md") {
        let page = page.strip_prefix(workspace()).unwrap().to_str().unwrap();
        assert!(readme.contains(page), "the README does not link {page}");
        // The tests in `shipping` build that page's program.
        assert!(
            doctests.contains(page)
                || page == "docs/shipping.md"
                || !read(page).contains("```rust"),
            "{page} is not compiled"
        );
    }
}

#[test]
fn the_error_in_the_readme_is_real() {
    let app = Scratch::new("readme-error");
    app.write(
        "src/main.rs",
        read("examples/src/bin/hello.rs").replace("on_click(reset)", "on_click(rest)"),
    );
    app.write("ui/hello.ui", read("examples/ui/hello.ui"));
    let errors = String::from_utf8(app.cargo(&["check", "--quiet"]).stderr).unwrap();
    let error = errors.split("\n\n").next().unwrap();
    assert!(
        error.starts_with("error: no id") && read("README.md").contains(error),
        "{errors}"
    );
}
