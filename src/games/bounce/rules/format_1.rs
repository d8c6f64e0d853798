//! Reads a saved game of profile format 1. It had a timer for each of these powers, named them so in drops,
//! and had a list of laser bolts, which are let go.

const POWERS: [&str; 10] = ["Multi", "Wide", "Catch", "Laser", "Fire", "Slow", "Net", "Life", "Big", "Double"];

pub fn upgraded(snapshot: &str) -> Option<String> {
    let (before, rest) = snapshot.split_once("bolts:")?;
    let (_, rest) = rest.split_once("powers:")?;
    let (timers, after) = rest.split_once([')', ']'])?;
    let timers = POWERS.iter().zip(timers.trim_start_matches(['(', '[']).split(','));
    let running: String = timers
        .filter(|(_, left)| *left != "0")
        .map(|(name, left)| format!("(power:{name},ticks_left:{left}),"))
        .collect();
    let mut new = format!("{before}running:[{running}]{after}");
    for name in POWERS {
        new = new.replace(&format!("power:{name},"), &format!("power:{:?},", name.to_ascii_lowercase()));
    }
    Some(new)
}
