use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers = text.split_whitespace().skip(1).map(|word| word.parse::<i32>().unwrap());
    println!("{}", numbers.fold(i32::MIN, i32::max));
}
