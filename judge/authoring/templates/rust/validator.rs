// Exits with 42 if the input is exactly as the statement says, and else with 43.
use std::io::Read;

fn require(condition: bool, expectation: &str) {
    if !condition {
        eprintln!("expected {}", expectation);
        std::process::exit(43);
    }
}

fn number(word: &str, least: i32, most: i32) -> i32 {
    let value = word.parse().unwrap_or(0);
    let fits = word == value.to_string() && least <= value && value <= most;
    require(fits, &format!("a number from {} to {}, not '{}'", least, most, word));
    value
}

fn main() {
    let mut text = String::new();
    require(std::io::stdin().read_to_string(&mut text).is_ok(), "text");
    let lines: Vec<&str> = text.split('\n').collect();
    require(lines.len() == 3 && lines[2].is_empty(), "two lines");
    let numbers: Vec<i32> = lines[1].split(' ').map(|word| number(word, -1000, 1000)).collect();
    require(number(lines[0], 1, 1000) as usize == numbers.len(), "as many numbers as the count says");
    std::process::exit(42);
}
