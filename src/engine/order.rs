//! The sorting of lists in menus. With one type of key, the page downloads one sorting routine and not one for each list.

/// Equals keep their order.
pub fn highest_first<T>(items: &mut [T], key: impl Fn(&T) -> u64) {
    items.sort_by_cached_key(|item| !key(item));
}
