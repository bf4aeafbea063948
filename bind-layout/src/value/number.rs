//! Booleans and numbers, as C's `strtoll` and `strtod` read them.

use super::{Parsed, not_a, unpadded};
use crate::Fault;

/// Reads `true`, `yes`, `t`, `y` or `1`, or their opposites, in any case.
///
/// # Errors
/// For any other text.
pub fn parse_bool(text: &str) -> Result<bool, Fault> {
    let read = |text: &str| match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "t" | "y" | "1" => Some(true),
        "false" | "no" | "f" | "n" | "0" => Some(false),
        _ => None,
    };
    read(text).ok_or_else(|| {
        let padding = unpadded(text, |text| read(text).is_some());
        not_a("a boolean", text)
            .maybe_help(padding)
            .help("write `true` or `false`")
    })
}

/// Reads a decimal, `0x` hexadecimal or `0` octal number, and overlooks what follows it.
///
/// # Errors
/// If the text does not begin with a number of 64 bits.
pub fn parse_int(text: &str) -> Result<Parsed<i64>, Fault> {
    let (number, rest) = integer(text)?;
    Ok(Parsed::leaving(
        number.try_into().map_err(|_| too_large(text))?,
        text,
        rest,
    ))
}

/// Like [`parse_int`], but a negative number wraps around, so that `-1` is the greatest.
///
/// # Errors
/// If the text does not begin with a number of 64 bits.
pub fn parse_uint(text: &str) -> Result<Parsed<u64>, Fault> {
    let (number, rest) = integer(text)?;
    Ok(Parsed::leaving(number as u64, text, rest))
}

/// Reads a floating-point number, and overlooks what follows it.
///
/// # Errors
/// If the text does not begin with a number that a `double` can hold.
pub fn parse_float(text: &str) -> Result<Parsed<f64>, Fault> {
    let (number, rest) =
        float(text).ok_or_else(|| not_a("a number", text).help("write one like `0.5`"))?;
    let written = &text[..text.len() - rest.len()];
    let mantissa = written.split(['e', 'E']).next().unwrap_or_default();
    if !number.is_normal() && mantissa.contains(|digit| matches!(digit, '1'..='9')) {
        return Err(too_large(text));
    }
    Ok(Parsed::leaving(number, text, rest))
}

/// The number that `text` begins with, and the rest.
pub(crate) fn integer(text: &str) -> Result<(i128, &str), Fault> {
    let (is_negative, unsigned) = sign(text);
    let (radix, digits) = match hexadecimal(unsigned) {
        Some(digits) => (16, digits),
        None => (if unsigned.starts_with('0') { 8 } else { 10 }, unsigned),
    };
    let (digits, rest) = split_digits(digits, radix);
    if digits.is_empty() {
        return Err(not_a("a whole number", text).help("write one like `12`"));
    }
    let number = i128::from(u64::from_str_radix(digits, radix).map_err(|_| too_large(text))?);
    Ok((if is_negative { -number } else { number }, rest))
}

/// The floating-point number that `text` begins with, and the rest.
pub(crate) fn float(text: &str) -> Option<(f64, &str)> {
    let (is_negative, unsigned) = sign(text);
    let (number, rest) = match hexadecimal(unsigned) {
        Some(digits) => hexadecimal_float(digits),
        None => {
            let is_word = |word: &&str| {
                unsigned
                    .get(..word.len())
                    .is_some_and(|it| it.eq_ignore_ascii_case(word))
            };
            let word = ["infinity", "inf", "nan"].into_iter().find(is_word);
            let rest = match word {
                Some(word) => &unsigned[word.len()..],
                None => exponent(fraction(split_digits(unsigned, 10).1, 10).1, 'e').1,
            };
            (unsigned[..unsigned.len() - rest.len()].parse().ok()?, rest)
        }
    };
    Some((if is_negative { -number } else { number }, rest))
}

fn hexadecimal_float(text: &str) -> (f64, &str) {
    let (whole, rest) = split_digits(text, 16);
    let (fraction, rest) = fraction(rest, 16);
    let (power, rest) = exponent(rest, 'p');
    let digits = whole
        .chars()
        .chain(fraction.chars())
        .filter_map(|digit| digit.to_digit(16));
    let mantissa = digits.fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit));
    (
        mantissa * (power - 4.0 * fraction.len() as f64).exp2(),
        rest,
    )
}

fn fraction(text: &str, radix: u32) -> (&str, &str) {
    text.strip_prefix('.')
        .map_or(("", text), |digits| split_digits(digits, radix))
}

fn exponent(text: &str, letter: char) -> (f64, &str) {
    let read = || {
        let signed = text.strip_prefix([letter, letter.to_ascii_uppercase()])?;
        let (_, rest) = split_digits(signed.strip_prefix(['+', '-']).unwrap_or(signed), 10);
        Some((signed[..signed.len() - rest.len()].parse().ok()?, rest))
    };
    read().unwrap_or((0.0, text))
}

fn sign(text: &str) -> (bool, &str) {
    let text = text.trim_ascii_start();
    (
        text.starts_with('-'),
        text.strip_prefix(['+', '-']).unwrap_or(text),
    )
}

fn hexadecimal(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [b'0', b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => Some(&text[2..]),
        _ => None,
    }
}

fn split_digits(text: &str, radix: u32) -> (&str, &str) {
    text.split_at(
        text.find(|it: char| !it.is_digit(radix))
            .unwrap_or(text.len()),
    )
}

fn too_large(text: &str) -> Fault {
    Fault::error(
        "value",
        format!("`{}` is too large for GTK to hold", text.trim()),
    )
}
