// Usage: generator COUNT SEED. The same arguments must always give the same input.
fn main() {
    let arguments: Vec<u64> = std::env::args().skip(1).map(|word| word.parse().unwrap()).collect();
    let (count, mut state) = (arguments[0], arguments[1]);
    let mut numbers = Vec::new();
    for _ in 0..count {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        numbers.push((((state >> 33) % 2001) as i32 - 1000).to_string());
    }
    println!("{}\n{}", count, numbers.join(" "));
}
