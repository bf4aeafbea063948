//! The condition of an `AdwBreakpoint`.

use super::number;
use crate::{Fault, suggest};

const LENGTHS: [&str; 4] = ["min-width", "max-width", "min-height", "max-height"];
const RATIOS: [&str; 2] = ["min-aspect-ratio", "max-aspect-ratio"];

const EXAMPLE: &str = "write one like `max-width: 400sp`";
const RATIO: &str = "write a ratio like `4/3` or `2/1`, with a space before any `and` or `or`";
const UNITS: &str = "use the units `px`, `pt` or `sp`, and join conditions with `and` or `or`";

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
        rest = next.ok_or(UNITS)?;
    }
}

/// Takes one comparison, such as `max-width: 400sp`, and gives what follows it.
fn comparison(text: &str) -> Result<&str, String> {
    let (name, value) = text.split_once(':').ok_or(EXAMPLE)?;
    let name = name.trim_end_matches(' ');
    if !LENGTHS.contains(&name) && !RATIOS.contains(&name) {
        return Err(suggest::choices(name, LENGTHS.into_iter().chain(RATIOS)).unwrap_or_default());
    }
    let (rest, fix) = if LENGTHS.contains(&name) {
        (length(value).ok_or(EXAMPLE)?, UNITS)
    } else {
        (ratio(value).ok_or(RATIO)?, RATIO)
    };
    let ends = rest.is_empty() || rest.starts_with([' ', ')']);
    ends.then_some(rest).ok_or(fix.to_owned())
}

// libadwaita skips the spaces after a bare number, so no `and` or `or` can follow one.

fn length(text: &str) -> Option<&str> {
    let (_, rest) = number::float(text).filter(|(it, _)| it.is_finite() && *it >= 0.0)?;
    let rest = rest.trim_start_matches(' ');
    let without = |unit| rest.strip_prefix(unit);
    ["px", "pt", "sp"]
        .into_iter()
        .find_map(without)
        .or(Some(rest))
}

fn ratio(text: &str) -> Option<&str> {
    let whole = |text, least| Some(number::integer(text).ok().filter(|it| it.0 >= least)?.1);
    let rest = whole(text, 0)?.trim_start_matches(' ');
    rest.strip_prefix('/')
        .map_or(Some(rest), |height| whole(height, 1))
}
