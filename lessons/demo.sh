#!/bin/sh
# demo.sh HANOI FOLDER: writes a set of class material in each language.
set -eu
hanoi=$1
folder=$2
kept=

# renew PATH COMMAND...: fails if the file that is there has to stay.
renew() {
    path=$1
    shift
    if grep -q 'Made by hanoi: ' "$path"; then
        "$hanoi" "$@" -o "$path" 2>/dev/null # its seal tells hanoi whether it was edited
    else
        "$hanoi" "$@" 2>/dev/null | cmp -s - "$path"
    fi
}

# write FILE DESCRIPTION COMMAND...
write() {
    file=$1
    printf '  %-20s %s\n' "$file" "$2"
    shift 2
    for language in en zh; do
        path=$folder/$language/$file
        if [ -e "$path" ]; then
            renew "$path" "$@" --lang $language || kept="$kept $language/$file"
        else
            # Its notes would break up our list, so we show them only if it fails.
            notes=$("$hanoi" "$@" --lang $language -o "$path" 2>&1) ||
                { echo "$notes" >&2 && exit 1; }
        fi
    done
}

mkdir -p "$folder/en" "$folder/zh"
echo "Class material, in $folder/en (English) and $folder/zh (中文):"
write trace-3.txt 'every call and move for 3 disks' trace 3
write tree-3.png 'their call tree, for a slide' tree 3
write tree-4.png 'the call tree for 4 disks' tree 4
write tree-4.svg 'the same, to edit or to put on a page' tree 4
write tree-3-steps.pdf 'the tree as it grows, a slide for each call' tree 3 --range call:1..7
write tree-3-blank.pdf 'a tree for students to fill in, on A4' tree 3 --blank --fit a4
write slides-3.pdf 'a slide for each step of 3 disks' show 3 --range step:0..end
write slides-roles.pdf 'a lesson as slides, with its questions' show roles
write course.html 'the course, stepper, game and check, in a browser' page
write lesson-3.yaml 'why from, to and aux trade places' lesson 3
write worksheet.pdf 'three versions of a worksheet' worksheet --versions 3
printf '  %-20s %s\n' worksheet-key.pdf 'their answers'
write counts.txt 'how the work grows, up to 64 disks' count 64 --table --rate 1
if [ -n "$kept" ]; then
    echo "Kept, since you may have edited them or handed them out:$kept"
    echo "Delete one, with its key if it has one, to get it afresh."
fi

cat <<END

To make your own, see docs/teach.md (中文：docs/zh/teach.md), or run: $hanoi --help

Open these first (for Chinese, use zh in place of en):
  $folder/en/course.html       what your students get
  $folder/en/slides-roles.pdf  what you show
  $folder/en/worksheet.pdf     what you hand out
END
