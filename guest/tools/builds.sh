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

# Each of these takes the project's name, and how many files it has.
with_make() {
  project $1 'make -sB -j$jobs'
  printf 'CXXFLAGS = %s\nall: $(patsubst %%.cc,%%.o,$(wildcard *.cc))\n' "$4" >$1/Makefile
  for n in $(seq $2); do $3 $n >$1/$n.cc; done
}

map_source() { printf '#include <map>\nint f%s() { std::map<int, int> m; return m[1]; }\n' $1; }
list_source() {
  kind=$( (($1 % 3)) && echo list || echo deque)
  printf '#include <%s>\nvoid f%s(std::%s<long> &all) { all.pop_back(); }\n' $kind $1 $kind
}
with_lists() { with_make $1 $2 list_source -O1; }

with_ninja() {
  project $1 'rm -f *.o; ninja --quiet -j$jobs'
  printf 'rule cxx\n  command = g++ -c $in -o $out\n' >$1/build.ninja
  for n in $(seq $2); do
    printf '#include <%s>\nint f%s() { return 1; }\n' "$( ((n % 2)) && echo set || echo vector)" $n >$1/$n.cc
    echo "build $n.o: cxx $n.cc" >>$1/build.ninja
  done
}

# Each crate makes its compiler hold a constant of $3 MiB.
with_cargo() {
  project $1 'rm -rf target; CARGO_INCREMENTAL=0 cargo build -q --offline -j$jobs'
  printf '[workspace]\nresolver = "2"\nmembers = ["c*"]\n' >$1/Cargo.toml
  for n in $(seq $2); do
    mkdir -p $1/c$n/src
    printf '[package]\nname = "c%s"\nedition = "2021"\n' $n >$1/c$n/Cargo.toml
    {
      echo "pub const fn f() -> u8 { let a = [$n as u8; 2 + ($3 << 20)]; a[1] } pub const N: u8 = f();"
      for f in {1..40}; do echo "pub fn f$f(v: &mut Vec<u32>) -> usize { v.push($f); v.len() }"; done
    } >$1/c$n/src/lib.rs
  done
}

with_go() {
  project $1 'rm -rf cache; GOCACHE=$PWD/cache go build -p $jobs ./p...'
  printf 'module m\ngo 1.24\n' >$1/go.mod
  for n in $(seq $2); do
    mkdir -p $1/p$n
    { echo "package p$n"; for f in {1..500}; do echo "func F$f(a []int) (s int) { for _, x := range a { s += x * $f }; return }"; done; } >$1/p$n/p.go
  done
}

with_xargs() { project $1 "yes 100 | head -$2 | xargs -P\$jobs -I{} ../grow {} $3"; }

with_make make 8 map_source
for tool in lists ninja go; do
  with_$tool $tool 8
  with_$tool long-$tool 24
done
with_cargo cargo 8 48
with_cargo long-cargo 48 48
with_xargs xargs 16 2000
with_xargs long-xargs 24 20000
with_cargo small-crates 8 0
with_cargo large-crates 8 120

gcc -O1 -o grow "$(dirname "$0")/grow.c"
project uneven 'for n in {1..48}; do [ $((n % 24)) -lt 2 ] && echo 200 1000 || echo 20 10000; done | xargs -P$jobs -L1 ../grow'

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
