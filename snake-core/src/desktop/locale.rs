use std::env;

use crate::app::Language;

/// The language that gettext would choose, or the system's own where no variable names a locale.
pub(super) fn system_language() -> Language {
    let variable = |name| env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable) {
        Some(locale) => choose(&locale, variable("LANGUAGE").as_deref()),
        None => {
            sys_locale::get_locales().find_map(|locale| locale.parse().ok()).unwrap_or_default()
        }
    }
}

/// The first of the `wishes` that the game speaks. The C locale has no wishes.
fn choose(locale: &str, wishes: Option<&str>) -> Language {
    let is_c = matches!(locale.split('.').next(), Some("C" | "POSIX"));
    let mut wishes = wishes.filter(|_| !is_c).unwrap_or(locale).split(':');
    wishes.find_map(|wish| wish.parse().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_choice_is_gettexts() {
        for (locale, wishes, language) in [
            ("zh_CN.UTF-8", None, Language::Chinese),
            ("zh_CN.UTF-8", Some("yue:zh_CN"), Language::Chinese),
            ("zh_CN.UTF-8", Some("fr:en:zh"), Language::English),
            ("fr_FR.UTF-8", Some("zh_TW"), Language::Chinese),
            ("C", Some("zh_CN"), Language::English),
            ("POSIX", Some("zh_CN"), Language::English),
        ] {
            assert_eq!(choose(locale, wishes), language, "{locale} {wishes:?}");
        }
    }
}
