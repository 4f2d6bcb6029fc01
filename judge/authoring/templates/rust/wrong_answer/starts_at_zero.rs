// Wrong when every number is negative. 'judge verify' shows that the tests catch it.
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<i32>().unwrap());
    println!("{}", numbers.fold(0, i32::max));
}
