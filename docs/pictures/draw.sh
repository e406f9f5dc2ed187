#!/bin/sh
# draw.sh HANOI: redraws the pictures of the manual.
set -eu
hanoi="$1 --lang en"
docs=$(dirname "$0")

$hanoi tree 4 -o "$docs/tree-4.png"
$hanoi tree 'fib(5)' -o "$docs/fib-5.png"
slides=$(mktemp -d)
$hanoi show roles --code-lang python -o "$slides/roles.png"
mv "$slides/roles-04.png" "$docs/slide.png"
rm -r "$slides"
"${PYTHON:-python3}" -B "$docs/screenshot.py" "$docs/stepper.png" step 3 --at call:4 --lang en
