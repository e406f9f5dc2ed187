# hanoi check.

check_summary: {en: "judge programs and lists of moves, and name the mistake", zh: "检查程序或移动序列，并指出错误的原因"}
check_examples:
  en: |-
    hanoi check hw.c # is it right for 1 to 64 disks, and if not, why not?
    ./my_hanoi | hanoi check - # whatever your program prints
    hanoi check --disks 4 --to C class/ -o marks.csv # a folder of homework
    hanoi check --by-student class.zip -o marks.csv # a gradebook, a row for each student
  zh: |-
    hanoi check hw.c # 1 到 64 个盘子是否都正确？错在哪里？
    ./my_hanoi | hanoi check - # 检查自己程序的输出
    hanoi check --disks 4 --to C class/ -o marks.csv # 批改一个文件夹的作业
    hanoi check --by-student class.zip -o marks.csv # 生成成绩表，每名学生一行
check_what: {en: 'Say what to check: files, folders, or "-" for a pipe.', zh: "请指明要检查的文件或文件夹；从管道读入请写“-”。"}
check_no_files: {en: "There are no files there to check.", zh: "那里没有可检查的文件。"}
template_says_too_little:
  en: To read moves, a template needs {to}, and {from} or {disk}.
  zh: 用于读取移动的模板必须含有{to}，以及{from}或{disk}。
template_too_long:
  en: To read moves, a template may have at most {limit} words.
  zh: 用于读取移动的模板最多只能有{limit}个词（一个汉字算一个词）。

list_cannot_be_read: {en: "It cannot be read: {cause}.", zh: "无法读取：{cause}。"}
list_cannot_spool: {en: "The list is long, and its temporary file failed: {cause}.", zh: "序列很长，但无法写入临时文件：{cause}。"}
list_is_binary:
  en: "This is a binary file, not text. If it is an archive, unpack it first."
  zh: "这是二进制文件，不是文本。如果是压缩包，请先解压。"
list_bad_encoding:
  en: The file seems to be in {encoding}, but line {line} is not. Save the file as UTF-8, or name its encoding with --encoding.
  zh: 文件似乎是{encoding}编码，但第{line}行不是。请把文件另存为 UTF-8，或用 --encoding 指定编码。
list_not_in_named_encoding:
  en: Line {line} is not text in {encoding}. Give --encoding another name, or leave it out to have the encoding detected.
  zh: 第{line}行不是{encoding}编码的文本。请给 --encoding 换一种编码，或者去掉它，改为自动识别。
list_line_too_long: {en: "A line is longer than the limit of {limit} MiB.", zh: "有一行超过了{limit} MiB 的上限。"}
list_is_empty: {en: "It is empty.", zh: "文件是空的。"}
list_has_no_moves:
  en: No moves were found.[[ If there are some, give their wording with --template, such as '{from} -> {to}'.]]
  zh: 没有找到移动。[[如果确实有，请用 --template 给出写法，例如 '{from} -> {to}'。]]
list_has_no_moves_at_start:
  en: No moves were found in the first {limit} lines, and the search stops there. Remove what stands before the moves[[, or give their wording with --template]].
  zh: 只在前{limit}行中查找移动的写法，但没有找到。请删去移动之前的内容[[，或用 --template 给出写法]]。
list_has_odd_row:
  en: Line {line}, "{text}", does not fit the headings. Each row needs its pegs, and whole numbers for the disk and the step.
  zh: 第{line}行“{text}”与表头不符。每行都要写明柱子，盘号和步数必须是整数。
list_has_no_targets:
  en: The table does not say where the disks go. It needs a column headed "to", with a peg in each row.
  zh: 表中没有写明盘子移到哪里。请加上“目标柱”一列，并在每行填上柱名。
list_has_long_line:
  en: Line {line} names a peg, but is over the limit of {limit} words, so a move in it may have been missed. Shorten it, or put each move on a line of its own.
  zh: 第{line}行提到了柱子，但超过了{limit}个词的上限（一个汉字算一个词），其中的移动可能被漏读。请缩短这一行，或每行只写一次移动。
list_has_unread_moves:
  en: Some of its moves could not be read, such as line {line}, "{text}". Write all the moves in the same way.
  zh: 有些移动无法读取，例如第{line}行“{text}”。请用同一种写法写出所有的移动。
list_may_be_reversed:
  en: The moves are right if each gives the target first, and wrong if it gives the source first. Nothing says which is meant. Write "from A to C"[[, or give the wording with --template, such as '{to} {from}']].
  zh: 如果每次移动先写的是目标柱，这些移动就是对的；如果先写的是起始柱，就是错的。从写法上看不出是哪一种。请写成“从 A 到 C”[[，或用 --template 给出写法，例如 '{to} {from}']]。
list_may_have_other_number:
  en: The pegs are right, but each move also has a number that is not its disk's. It may be a wrong disk number, or something else. Mend it or leave it out[[, or give the wording with --template, with {disk} for a disk and {move} for a number to ignore]].
  zh: 柱子都对，但移动中还有一个数字与盘号不符。它可能是写错的盘号，也可能另有含义。请改正或删去这个数字[[，或用 --template 给出写法：盘号写成{disk}，要忽略的数字写成{move}]]。
list_has_placeholder:
  en: Line {line}, "{text}", has a placeholder that was never filled in. Check how the print statement is given its values.
  zh: 第{line}行“{text}”中的占位符没有换成实际的值。请检查输出语句的格式和参数。
list_odd_change:
  en: No single legal move leads to the pegs shown there.
  zh: 只按规则移动一个盘子，得不到那里显示的状态。
list_reorders_pegs:
  en: It seems to show the pegs in a changing order, so its moves cannot be told. Show them in the same order each time, or print each move.
  zh: 各柱的显示顺序似乎在不断变化，因此看不出是怎样移动的。请每次按同一顺序显示各柱，或者输出每一次移动。
list_has_too_many_disks:
  en: It is for more than {limit} disks, which is the limit.
  zh: 它的盘子数超过了{limit}个的上限。
list_has_too_many_runs:
  en: It holds more than {limit} runs, which is the limit for one file. Split it into smaller files.
  zh: 一个文件最多只能有{limit}组解答，它超过了这个上限。请把它分成几个文件。
list_is_a_program:
  en: It seems to be a solver, but only C, C++, Java, Python and JavaScript are read. Run it, and check what it prints[[ with "hanoi check -"]].
  zh: 它像是一个求解程序，但这里只能读取 C、C++、Java、Python 和 JavaScript。请运行它，再检查它的输出[[（通过管道交给 hanoi check -）]]。
list_shows_overflow:
  en: "Line {line} of the output shows a stack overflow: the recursion never reaches its base case. To find out why, check the program itself."
  zh: 输出的第{line}行表明栈溢出了：递归始终没有到达出口。要找出原因，请检查程序本身。
list_shows_compiler_error:
  en: Line {line} of the output is a compiler's error, so the program has not run. To find out why, check the program itself.
  zh: 输出的第{line}行是编译错误，程序还没有运行起来。要找出原因，请检查程序本身。
list_shows_crash:
  en: Line {line} of the output shows that the program crashed. To find out why, check the program itself.
  zh: 输出的第{line}行表明程序出错中止了。要找出原因，请检查程序本身。
list_has_unknown_peg:
  en: Line {line}, "{text}", is written as a move, but names a peg beyond the {pegs} of the rest. Mend it[[, or name all the pegs with --pegs]].
  zh: 第{line}行“{text}”形似移动，但用到了其余各行的{pegs}根柱子以外的名字。请改正[[，或用 --pegs 列出全部柱子]]。

check_optimal:
  en: "{disks} {disks?disk|disks} solved in {moves} {moves?move|moves}, the fewest possible."
  zh: "{disks}个盘子，移动{moves}次完成，已是最少。"
check_solved:
  en: "{disks} {disks?disk|disks} solved in {moves} moves, which is {excess} more than needed."
  zh: "{disks}个盘子，移动{moves}次完成，比最少次数多{excess}次。"
check_puzzle: {en: "{disks} {disks?disk|disks}, from {from} to {to}", zh: "{disks}个盘子，从{from}移到{to}"}
check_stated_size: {en: "The list says that it is for {disks} {disks?disk|disks}.", zh: "输出中写明有{disks}个盘子。"}
check_wasted: {en: "The first wasted move is move {move}, on line {line}.", zh: "第一次多余的移动是第{move}次，在第{line}行。"}
check_illegal: {en: "It goes wrong at move {move}, on line {line}.", zh: "第{move}次移动（第{line}行）出错。"}
check_wrong_peg: {en: "Every move is legal, but the tower ends on {peg}, not on {goal}.", zh: "每次移动都合规则，但盘子最后在{peg}上，而不是{goal}。"}
check_unfinished:
  en: Every move is legal, but after {moves} {moves?move|moves} the puzzle is not solved.
  zh: 每次移动都合规则，但移动{moves}次后还没有完成。
check_board_before: {en: "The pegs just before it, from the bottom up:", zh: "此前各柱的盘子（自下而上）："}
check_board_at_end: {en: "The pegs at the end, from the bottom up:", zh: "最后各柱的盘子（自下而上）："}
check_as_written:
  en: "What your hanoi(n, from, to, aux) seems to do, beside what it has to move:"
  zh: "你的 hanoi(n, from, to, aux) 相当于左栏的代码；右栏是每行本该做的事："
check_missing: {en: "(nothing)", zh: "（缺少）"}
check_see_note: {en: "see note", zh: "见说明"}
needs_park: {en: 'the smaller disks, from "from" to "aux"', zh: "把小盘从 from 移到 aux"}
needs_move: {en: 'disk n, from "from" to "to"', zh: "把 n 号盘从 from 移到 to"}
needs_rejoin: {en: 'the smaller disks, from "aux" to "to"', zh: "把小盘从 aux 移到 to"}

mistake_first_call: {en: "Your first recursive call has its roles mixed up.", zh: "第一个递归调用的参数顺序写错了。"}
mistake_second_call: {en: "Your second recursive call has its roles mixed up.", zh: "第二个递归调用的参数顺序写错了。"}
mistake_both_calls: {en: "Both of your recursive calls have their roles mixed up.", zh: "两个递归调用的参数顺序都写错了。"}
mistake_move_roles:
  en: "The move that a call makes itself uses the wrong pegs."
  zh: "直接移动盘子的那条语句用错了柱子。"
mistake_move_order: {en: "The largest disk must move between your two calls.", zh: "最大盘的移动应写在两个递归调用之间。"}
mistake_missing_call: {en: "One of the two recursive calls is missing.", zh: "少写了一个递归调用。"}
mistake_missing_move: {en: "The move between your two calls is missing.", zh: "少写了两个递归调用之间的那次移动。"}
mistake_silent_base: {en: "Your base case returns without moving disk 1.", zh: "递归出口没有移动 1 号盘就返回了。"}
mistake_disk_label: {en: "The pegs are right, but the disk numbers are not.", zh: "柱子都对，但盘子的编号不对。"}

read_as: {en: 'Read as "{pattern}", with pegs {pegs}.', zh: "按“{pattern}”的写法读取，柱名为{pegs}。"}
read_as_states: {en: "Read as the pegs after each move, with pegs {pegs}.", zh: "按每次移动后各柱的状态读取，柱名为{pegs}。"}
read_second_wording: {en: 'Every other move is read as "{pattern}".', zh: "每隔一次移动，按“{pattern}”的写法读取。"}
read_joined: {en: "Each move takes {count} lines.", zh: "每次移动占{count}行。"}
read_skipped:
  en: "Skipped {count?line|lines} {lines}."
  zh: "跳过了第{lines}行。"
read_padded: {en: "Found a move among other words on {count?line|lines} {lines}.", zh: "第{lines}行的移动前后另有文字，已照常读取。"}
read_assumed: {en: "[[Assumed {options}.]]", zh: "[[推断出的设定：{options}。]]"}
read_option_unmet: {en: "--{option} {typed} does not fit its pegs, and was not applied.", zh: "--{option} {typed} 与它的柱子对不上，因此没有采用。"}
note_doubtful:
  en: '{count} {count?line looks|lines look} like a move but could not be read, which may change the verdict: {lines}. The first is "{text}".'
  zh: 有{count}行形似移动却无法读取，可能影响结论：{lines}。第一处是“{text}”。
note_other_reading:
  en: If those numbers are not disks, the list is right.[[ --template settles it, with {move} for a number to ignore.]]
  zh: 如果这些数字不是盘子的编号，这个序列就是对的。[[可用 --template 指明，把要忽略的数字写成{move}。]]
note_reversed:
  en: If each line gives the target first, the list solves the puzzle.[[ --template settles it, with {to} before {from}.]]
  zh: 如果每行先写的是目标柱，这个序列就是对的。[[可用 --template 指明，把{to}写在{from}前面。]]
note_figure:
  en: Line {line} says "{text}", but the moves are {moves}, for {disks} {disks?disk|disks}.
  zh: 第{line}行写着“{text}”，但实际是{disks}个盘子、{moves}次移动。
note_odd_size:
  en: "Most lists are for N = {disks}. To require one size, give --disks."
  zh: "多数序列是{disks}个盘子的，可用 --disks 统一要求。"
note_odd_goal:
  en: "Most files that start on {start} end on {goal}. To require one goal, give --to."
  zh: "从{start}出发的文件多数以{goal}为目标柱，可用 --to 统一要求。"
column_file: {en: "file", zh: "文件"}
column_verdict: {en: "verdict", zh: "结论"}
column_bad_move: {en: "bad move", zh: "出错的移动"}
column_mistake: {en: "mistake", zh: "错误类型"}
tally_verdicts: {en: "Verdicts", zh: "结论统计"}
tally_mistakes: {en: "Mistakes", zh: "错误统计"}
note_one_move:
  en: "It has only one move, so it may be no solution at all. To require a size, give --disks."
  zh: "它只有一次移动，也许根本不是解答。可用 --disks 规定盘子数。"
note_other_start_place:
  en: "It has its own names for the pegs, and starts on {peg}, which may not stand for {typed}."
  zh: "它使用自己的柱名，起始柱是{peg}，未必对应{typed}。"
note_other_goal_place:
  en: "It has its own names for the pegs, and ends on {peg}, which may not stand for {typed}."
  zh: "它使用自己的柱名，目标柱是{peg}，未必对应{typed}。"
check_empty_folder:
  en: "This folder holds no files."
  zh: "这个文件夹里没有文件。"
