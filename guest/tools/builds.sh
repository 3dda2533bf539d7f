#!/bin/bash
# builds.sh FOLDER: writes small parallel builds there. `FOLDER/NAME/build JOBS` runs one from scratch.
set -e
mkdir -p "$1"
cd "$1"

project() {
  mkdir -p "$1"
  printf '#!/bin/bash\nset -e; cd "$(dirname "$0")"; jobs=${1:-8}\n%s\n' "$2" >"$1/build"
  chmod +x "$1/build"
}

project make 'make -sB -j$jobs'
printf 'all: $(patsubst %%.cc,%%.o,$(wildcard *.cc))\n' >make/Makefile
for n in {1..8}; do
  printf '#include <map>\nint f%s() { std::map<int, int> m; return m[1]; }\n' $n >make/$n.cc
done

project ninja 'rm -f *.o; ninja --quiet -j$jobs'
printf 'rule cxx\n  command = g++ -c $in -o $out\n' >ninja/build.ninja
for n in {1..10}; do
  printf '#include <%s>\nint f%s() { return 1; }\n' "$([ $((n % 2)) = 0 ] && echo vector || echo set)" $n >ninja/$n.cc
  echo "build $n.o: cxx $n.cc" >>ninja/build.ninja
done

# crates NAME MIB: each crate makes its compiler hold a constant of that size.
crates() {
  project $1 'rm -rf target; CARGO_INCREMENTAL=0 cargo build -q --offline -j$jobs'
  printf '[workspace]\nresolver = "2"\nmembers = ["c*"]\n' >$1/Cargo.toml
  for n in {1..8}; do
    mkdir -p $1/c$n/src
    printf '[package]\nname = "c%s"\nedition = "2021"\n' $n >$1/c$n/Cargo.toml
    {
      echo "pub const fn f() -> u8 { let a = [$n as u8; 2 + ($2 << 20)]; a[1] } pub const N: u8 = f();"
      for f in {1..40}; do echo "pub fn f$f(v: &mut Vec<u32>) -> usize { v.push($f); v.len() }"; done
    } >$1/c$n/src/lib.rs
  done
}
crates cargo 48
crates small-crates 0
crates large-crates 120

project go 'rm -rf cache; GOCACHE=$PWD/cache go build -p $jobs ./p...'
printf 'module m\ngo 1.24\n' >go/go.mod
for n in {1..8}; do
  mkdir -p go/p$n
  { echo "package p$n"; for f in {1..500}; do echo "func F$f(a []int) (s int) { for _, x := range a { s += x * $f }; return }"; done; } >go/p$n/p.go
done

gcc -O1 -o grow "$(dirname "$0")/grow.c"
project xargs 'yes 100 | head -16 | xargs -P$jobs -I{} ../grow {} 2000'
project uneven 'for n in {1..48}; do [ $((n % 24)) -lt 2 ] && echo 200 200 || echo 20 2000; done | xargs -P$jobs -L1 ../grow'

project java '[ -e Live.class ] || javac Live.java; java Live 150'
cat >java/Live.java <<'END'
public class Live {
  public static void main(String[] arguments) {
    byte[][] live = new byte[Integer.parseInt(arguments[0]) * 16][];
    for (int n = 0; n < 2 * live.length; n++) live[n % live.length] = new byte[65536];
  }
}
END

project large-python 'seq 4 | xargs -P$jobs -I{} python3 rows.py'
echo 'rows = [bytes([n % 256]) * 2000 for n in range(75000)]; print(sum(map(sum, rows[::20])))' >large-python/rows.py

project node '/opt/node/bin/node live.js 150'
cat >node/live.js <<'END'
const live = new Array(process.argv[2] * 16);
for (let n = 0; n < 2 * live.length; n++) live[n % live.length] = new Array(8192).fill(n);
END
