//! Files before and after a migration, written as one text.

/// Each file of `diff` with the lines that begin with a blank or with `side`, which is `-` or `+`.
pub fn files(diff: &str, side: char) -> Vec<(&str, String)> {
    let files = diff.split("=== ").skip(1).map(|file| {
        let (name, lines) = file.split_once('\n').unwrap();
        let lines = lines.split_inclusive('\n');
        (
            name,
            lines
                .filter_map(|it| it.strip_prefix([' ', side]))
                .collect(),
        )
    });
    files.collect()
}
