fn descend(depth: usize) -> usize {
    if depth == 0 { 0 } else { descend(depth - 1) + unsafe { std::ptr::read_volatile(&1) } }
}

fn main() {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    let (order, n) = line.trim().split_once(' ').unwrap();
    let n: usize = n.parse().unwrap();
    match order {
        "half" => println!("{:.2} é", n as f64 / 2.0),
        "hold" => print!("ok{}", &"\n".repeat(n << 20)[..n]),
        "recurse" if descend(n) == n => println!("ok"),
        "thread" => std::thread::spawn(|| println!("ok")).join().unwrap(),
        "print" => println!("{}", "x".repeat(1000 * n)),
        _ => panic!("as ordered"),
    }
}
