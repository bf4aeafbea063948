//! The condition of an `AdwBreakpoint`.

use super::number;
use crate::{Fault, suggest};

const LENGTHS: [&str; 4] = ["min-width", "max-width", "min-height", "max-height"];
const RATIOS: [&str; 2] = ["min-aspect-ratio", "max-aspect-ratio"];

/// Checks a text for `adw_breakpoint_condition_parse`, whose only white space is the space.
pub(crate) fn check(text: &str) -> Result<(), Fault> {
    parse(text).map_err(|help| {
        let on_one_line = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let fault = Fault::error(
            "value",
            format!("`{on_one_line}` is not a breakpoint's condition"),
        );
        fault.help(if parse(&on_one_line).is_ok() {
            "write it on one line with its tags".to_owned()
        } else {
            help
        })
    })
}

fn parse(mut rest: &str) -> Result<(), String> {
    let mut depth = 0;
    loop {
        let operand = rest.trim_start_matches([' ', '(']);
        depth += rest[..rest.len() - operand.len()].matches('(').count();
        let after = comparison(operand)?;
        rest = after.trim_start_matches([' ', ')']);
        let closed = after[..after.len() - rest.len()].matches(')').count();
        depth = depth.checked_sub(closed).ok_or("remove the stray `)`")?;
        if rest.is_empty() {
            return if depth == 0 {
                Ok(())
            } else {
                Err("close the `(`".to_owned())
            };
        }
        let next = rest.strip_prefix("and ").or(rest.strip_prefix("or "));
        rest =
            next.ok_or("use the units `px`, `pt` or `sp`, and join conditions with `and` or `or`")?;
    }
}

/// Takes one comparison, such as `max-width: 400sp`, and gives what follows it.
fn comparison(text: &str) -> Result<&str, String> {
    const EXAMPLE: &str = "write one like `max-width: 400sp`";
    let (name, value) = text.split_once(':').ok_or(EXAMPLE)?;
    let name = name.trim_end_matches(' ');
    if !LENGTHS.contains(&name) && !RATIOS.contains(&name) {
        return Err(suggest::choices(name, LENGTHS.into_iter().chain(RATIOS)).unwrap_or_default());
    }
    if LENGTHS.contains(&name) {
        let length =
            number::float(value).filter(|(length, _)| length.is_finite() && *length >= 0.0);
        let rest = length.ok_or(EXAMPLE)?.1;
        let without = |unit| rest.trim_start_matches(' ').strip_prefix(unit);
        return Ok(["px", "pt", "sp"]
            .into_iter()
            .find_map(without)
            .unwrap_or(rest));
    }
    let whole = |text, least| {
        let found = number::integer(text)
            .ok()
            .filter(|(number, _)| *number >= least);
        found
            .map(|(_, rest)| rest)
            .ok_or("write a ratio like `4/3`".to_owned())
    };
    let rest = whole(value, 0)?;
    rest.trim_start_matches(' ')
        .strip_prefix('/')
        .map_or(Ok(rest), |height| whole(height, 1))
}
