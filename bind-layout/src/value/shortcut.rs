//! Accelerators, shortcut triggers, shortcut actions and action names.

use super::{not_a, unpadded};
use crate::{Fault, catalogue, suggest};
use std::sync::LazyLock;

const MODIFIERS: [&str; 10] = [
    "Control", "Shift", "Alt", "Super", "Meta", "Hyper", "Primary", "Ctrl", "Ctl", "Shft",
];

/// What people write for a key, and its name in GDK.
const KEY_SPELLINGS: [(&str, &str); 16] = [
    ("+", "plus"),
    (",", "comma"),
    ("-", "minus"),
    (".", "period"),
    ("/", "slash"),
    (";", "semicolon"),
    ("=", "equal"),
    ("?", "question"),
    ("[", "bracketleft"),
    ("]", "bracketright"),
    (" ", "space"),
    ("Del", "Delete"),
    ("Enter", "Return"),
    ("Esc", "Escape"),
    ("PgDn", "Page_Down"),
    ("PgUp", "Page_Up"),
];

/// Checks an accelerator such as `<Control>s`, as `gtk_accelerator_parse` reads it.
///
/// # Errors
/// If a modifier or the key is unknown, or there is no key.
pub fn check_accelerator(text: &str) -> Result<(), Fault> {
    match without_modifiers(text)? {
        "" => Err(
            Fault::error("shortcut", format!("the shortcut `{text}` has no key"))
                .help("end it with one, as in `<Control>s`"),
        ),
        key => check_key(key),
    }
}

/// Checks the `trigger` of a `GtkShortcut`: `never`, mnemonics and accelerators, between `|`.
///
/// # Errors
/// If a part is none of these.
pub fn check_trigger(text: &str) -> Result<(), Fault> {
    text.split('|')
        .try_for_each(|part| match part.strip_prefix('_') {
            _ if part == "never" => Ok(()),
            Some(mnemonic) => check_key(mnemonic),
            None => check_accelerator(part),
        })
}

/// What follows the modifiers of an accelerator.
pub(crate) fn without_modifiers(text: &str) -> Result<&str, Fault> {
    let mut rest = text;
    while let Some((modifier, after)) = rest.strip_prefix('<').and_then(|it| it.split_once('>')) {
        if !MODIFIERS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(modifier))
        {
            return Err(
                Fault::error("shortcut", format!("`<{modifier}>` is not a modifier"))
                    .maybe_help(suggest::choices(modifier, MODIFIERS[..6].iter().copied())),
            );
        }
        rest = after;
    }
    if rest.starts_with('<') && rest.len() > 1 {
        let message = format!("the modifier `{rest}` is never closed");
        return Err(Fault::error("shortcut", message).help("close it with `>`, as in `<Control>s`"));
    }
    Ok(rest)
}

pub(crate) fn check_key(key: &str) -> Result<(), Fault> {
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| catalogue::key_names().collect());
    let is_key = |key: &str| {
        matches!(key.as_bytes(), [letter] if letter.is_ascii_alphanumeric())
            || KEYS
                .binary_search(&key.strip_prefix("XF86").unwrap_or(key))
                .is_ok()
    };
    if is_key(key) {
        return Ok(());
    }
    let spelling = KEY_SPELLINGS
        .iter()
        .find(|(written, _)| written.eq_ignore_ascii_case(key));
    Err(Fault {
        name: "shortcut",
        ..not_a("the name of a key", key)
    }
    .maybe_help(spelling.map(|(_, name)| format!("write `{name}`")))
    .maybe_help(unpadded(key, |key| check_accelerator(key).is_ok()))
    .maybe_help(
        (!key.contains('+'))
            .then(|| suggest::nearest(key, KEYS.iter().copied()))
            .flatten(),
    )
    .help("write modifiers and a key, as in `<Control><Shift>s`"))
}

/// The `action` of a `GtkShortcut`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ShortcutAction<'a> {
    /// `nothing`, `activate` or `mnemonic-activate`
    BuiltIn,
    /// `action(NAME)`
    Named(&'a str),
    /// `signal(NAME)`
    Signal(&'a str),
}

impl<'a> ShortcutAction<'a> {
    /// Reads it as `gtk_shortcut_action_parse_string` does.
    ///
    /// # Errors
    /// If the text has none of the forms.
    pub fn parse(text: &'a str) -> Result<Self, Fault> {
        match text.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some(("action", name)) => Ok(Self::Named(name)),
            Some(("signal", name)) => Ok(Self::Signal(name)),
            _ if matches!(text, "nothing" | "activate" | "mnemonic-activate") => Ok(Self::BuiltIn),
            _ => Err(Fault {
                name: "shortcut",
                ..not_a("a shortcut's action", text)
            }
            .maybe_help(unpadded(text, |text| ShortcutAction::parse(text).is_ok()))
            .maybe_help(
                check_action_name(text)
                    .ok()
                    .map(|()| format!("write `action({text})`")),
            )
            .help("write `action(…)`, `signal(…)`, `activate`, `mnemonic-activate` or `nothing`")),
        }
    }
}

/// Checks the full name of an action, such as `win.save`: a group, a dot, and a valid name.
///
/// # Errors
/// If it lacks the group or the name, or has a character that `g_action_name_is_valid` refuses.
pub fn check_action_name(name: &str) -> Result<(), Fault> {
    let fault = || Fault {
        name: "action",
        ..not_a("the name of an action", name)
    };
    let is_valid = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '.';
    match name.split_once('.') {
        _ if name.contains("::") || name.contains('(') => {
            Err(fault().help("give the name alone, and the target by itself"))
        }
        Some((group, action)) if !group.is_empty() && !action.is_empty() => {
            if action.chars().all(is_valid) && !group.contains(char::is_whitespace) {
                return Ok(());
            }
            Err(fault().help("use only letters, digits, `-` and `.`"))
        }
        _ => Err(fault().help("begin it with its group, as in `win.save`")),
    }
}

/// Checks a name that a layout activates. It is laxer than [`check_action_name`], since a widget
/// class may install an action of any name.
pub(crate) fn check_action_use(name: &str) -> Result<(), Fault> {
    if name.contains(['(', ':', '|']) || name.contains(char::is_whitespace) {
        let padding = unpadded(name, |name| check_action_use(name).is_ok());
        return check_action_name(name).map_err(|fault| Fault {
            help: padding.or(fault.help),
            ..fault
        });
    }
    Ok(())
}

/// Checks what a shortcut label shows: alternatives between spaces, ranges with `...`, sequences
/// with `+`, and keys held together with `&`.
pub(crate) fn check_shown_accelerators(text: &str) -> Result<(), Fault> {
    let parts = text
        .split([' ', '+', '&'])
        .flat_map(|part| part.split("..."));
    parts.map(without_modifiers).try_for_each(|key| match key? {
        "" => Ok(()),
        key => check_key(key),
    })
}
