#!/bin/sh
# inside.sh WAY: gets hanoi as the manual says, and does a teacher's work with it. bare.sh runs this.
set -eu
apt-get -qq update
cd /root

case $1 in
deb)
    apt-get -qq install /srv/hanoi_*.deb >/dev/null
    ;;
tarball)
    apt-get -qq install --no-install-recommends make >/dev/null
    tar -xzf /srv/hanoi-*.tar.gz
    make -C hanoi-* setup install
    rm -r hanoi-*
    ;;
clone)
    apt-get -qq install --no-install-recommends make git >/dev/null
    git clone --quiet file:///srv/hanoi.git
    make -C hanoi setup demo
    make -C hanoi setup test
    make -C hanoi install
    rm -r hanoi
    ;;
*)
    echo "There is no way called $1." >&2
    exit 1
    ;;
esac

mkdir -p week/class
cd week
set -x

hanoi show roles --code-lang python -o slides.pdf
hanoi worksheet --versions 3 --lang zh -o sheets.pdf
hanoi tree 5 --merge -o merged.png
hanoi page -o course.html
for file in slides.pdf sheets.pdf sheets-key.pdf merged.png course.html; do
    test "$(wc -c <$file)" -gt 10000
done

cat >class/right.c <<'END'
#include <stdio.h>
void move(int n, char a, char b, char c)
{
    if (n == 0)
        return;
    move(n - 1, a, c, b);
    printf("%c -> %c\n", a, c);
    move(n - 1, b, a, c);
}
int main(void)
{
    move(3, 'A', 'B', 'C');
}
END
sed 's/n - 1, a, c, b/n - 1, a, b, c/' class/right.c >class/wrong.c

hanoi check class --format json >marks.json || test $? = 1
grep 'right.c.*"verdict":"optimal".*"ran":true' marks.json
grep 'wrong.c.*"mistake":"first-call-roles"' marks.json

# The package recommends the other toolchains, and pandoc.
if [ "$1" = deb ]; then
    hanoi worksheet -o sheet.docx
    echo 'def f(n): return n * f(n - 1) if n else 1' >f.py
    echo 'function f(n) { return n ? n * f(n - 1) : 1 }' >f.js
    echo 'int f(int n) { return n > 0 ? n * f(n - 1) : 1; }' >f.cpp
    echo "class F { static $(cat f.cpp) }" >F.java
    for file in f.py f.js f.cpp F.java; do
        hanoi count 'f(5)' --code $file | grep 'returns 120'
    done
fi
