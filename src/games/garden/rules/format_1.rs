//! Reads a saved lawn of profile format 1, which named units by their places in these lists, and knew two statuses.

const PLANTS: &str =
    "producer wall shooter double rapid biter bomb frost mine lobber fan piercer spikes gust booster onion marrow";
const ZOMBIES: &str =
    "shambler potted runner ironclad vaulter shield flyer digger summoner giant scarecrow baron brute";
const KIND: &str = "kind:";

pub fn upgraded(snapshot: &str) -> Option<String> {
    let named = with_ids(snapshot)?;
    with_status(&with_status(&named, "chilled_until:", "Chilled")?, "frozen_until:", "Frozen")
}

fn with_status(snapshot: &str, field: &str, status: &str) -> Option<String> {
    let mut pieces = snapshot.split(field);
    let mut new = pieces.next()?.to_owned();
    for piece in pieces {
        let (until, rest) = piece.split_once(',')?;
        new.extend(["statuses:[(", status, ",", until, ")],", rest]);
    }
    Some(new)
}

fn with_ids(snapshot: &str) -> Option<String> {
    let zombies = snapshot.find("zombies:")?..snapshot.find("shots:")?;
    let arrivals = snapshot.find("arrivals:")?..;
    let mut new = String::new();
    let mut copied = 0;
    for (field, _) in snapshot.match_indices(KIND) {
        let start = field + KIND.len();
        let end = start + snapshot[start..].find(',')?;
        let ids = if zombies.contains(&field) || arrivals.contains(&field) { ZOMBIES } else { PLANTS };
        let id = ids.split(' ').nth(snapshot[start..end].parse().ok()?)?;
        new.extend([&snapshot[copied..start], "\"", id, "\""]);
        copied = end;
    }
    Some(new + &snapshot[copied..])
}
