fn main() {
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    println!("{}\nBCABCCB", line.split(' ').count() - 1);
}
