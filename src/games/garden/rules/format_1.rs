//! Reads a saved lawn of profile format 1, which named units by their places in these lists.

const PLANTS: &str =
    "producer wall shooter double rapid biter bomb frost mine lobber fan piercer spikes gust booster onion marrow";
const ZOMBIES: &str =
    "shambler potted runner ironclad vaulter shield flyer digger summoner giant scarecrow baron brute";
const KIND: &str = "kind:";

pub fn upgraded(snapshot: &str) -> Option<String> {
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
