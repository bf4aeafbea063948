//! What the form accepts. An error is the advice to show.

pub type Check = Result<(), &'static str>;

pub fn name(text: &str) -> Check {
    if text.trim().is_empty() {
        return Err("Enter your name");
    }
    Ok(())
}

pub fn email(text: &str) -> Check {
    let text = text.trim();
    let has_both_parts = text.split_once('@').is_some_and(|(user, domain)| {
        !user.is_empty() && !domain.is_empty() && !domain.contains('@')
    });
    if !has_both_parts || text.contains(char::is_whitespace) {
        return Err("Enter an address like name@example.org");
    }
    Ok(())
}

pub fn password(text: &str) -> Check {
    if text.chars().count() < 8 {
        return Err("Use at least 8 characters");
    }
    Ok(())
}
