# A student's own program: what could not be followed, and the verdict on what could.

code_not_a_program: {en: "This is no program in C, C++, Java, Python or JavaScript.", zh: "这不是 C、C++、Java、Python 或 JavaScript 程序。"}
code_too_deep: {en: "Line {line} is nested deeper than the limit of {limit}.", zh: "第{line}行的嵌套超过了{limit}层的上限。"}
code_too_large: {en: "This program is larger than the limit of {limit} MiB.", zh: "这个程序超过了{limit} MiB 的上限。"}
code_too_much:
  en: "This program holds too much code to read: the limit is about a million names, numbers and signs. Put the solver in a file of its own."
  zh: "这个程序的代码太多，无法读取：名字、数字和符号合计的上限约为一百万个。请把求解函数单独放在一个文件里。"
code_no_recursion: {en: "No function here calls itself, so there is no recursion to follow.", zh: "这里没有调用自己的函数，因此没有可跟踪的递归。"}
code_only_loops:
  en: No function here calls itself. If it solves the puzzle, it does so with loops, and only recursion can be followed.
  zh: 这里没有调用自己的函数。它似乎是用循环求解的，而这里只能跟踪递归。
code_no_pegs:
  en: '"{construct}" calls itself, but no pegs change places in its calls. It may only count, have a function for each pair of pegs, or be about something else. "hanoi count N" gives the right counts.'
  zh: “{construct}”调用了自己，但调用中没有柱子互换位置。它也许只是在计数，也许给每对柱子各写了一个函数，也许与汉诺塔无关。正确的次数可用 hanoi count N 查看。
code_only_counts:
  en: '"{construct}" seems only to count the moves, and never makes or prints one. "hanoi count N" gives the right counts.'
  zh: “{construct}”似乎只统计移动次数，没有执行或打印任何移动。正确的次数可用 hanoi count N 查看。
code_no_such_function:
  en: It has no recursive solver called "{typed}". Did you mean "{nearest}"?
  zh: 其中没有名为“{typed}”的递归求解函数。是不是“{nearest}”？
code_not_parsed: {en: 'The code at "{construct}" on line {line} is not understood. It may have a syntax error.', zh: "无法理解第{line}行“{construct}”处的代码，也许有语法错误。"}
code_part_missing:
  en: Something seems to be missing near line {line}, such as a closing bracket, a colon or an indent.
  zh: 第{line}行附近似乎少了什么，比如右括号、冒号或缩进。
code_unknown_condition:
  en: What the solver does next depends on "{construct}" on line {line}, which cannot be known without running it.
  zh: 函数接下来做什么取决于第{line}行的“{construct}”，不运行程序就无法知道。
code_unknown_argument:
  en: The recursive call on line {line} depends on "{construct}", which cannot be known without running it.
  zh: 第{line}行的递归调用取决于“{construct}”，不运行程序就无法知道它的值。
code_extra_peg: {en: 'On line {line}, "{construct}" is passed as a peg, but is none of the pegs.', zh: "第{line}行把“{construct}”当作柱子传递，但它不是其中任何一根。"}
code_unclear_move: {en: 'It is not clear whether "{construct}" on line {line} is a move, or between which pegs.', zh: "无法确定第{line}行的“{construct}”是不是一次移动，或是在哪两根柱子之间。"}
code_two_readings:
  en: It shows its moves in two ways that disagree, so it is not clear which to judge. See "{construct}" on line {line}.
  zh: 它用两种方式表示移动，而且互不一致，无法确定该以哪种为准。请看第{line}行的“{construct}”。
code_may_be_reversed:
  en: Its moves are right if "{construct}" on line {line} gives the target first, and wrong if it gives the source first. Nothing says which is meant. Write "from A to C"[[, or run it with --template]].
  zh: 如果第{line}行的“{construct}”先写的是目标柱，它的移动就是对的；如果先写的是起始柱，就是错的。从写法上看不出是哪一种。请写成“从 A 到 C”[[，或在运行时加上 --template]]。
code_starts_in_halves:
  en: The call on line {line} does only a part of the work, and reading follows just one first call.
  zh: 第{line}行的调用只完成了一部分工作，而阅读代码时只能跟踪一个初始调用。
code_result_unused: {en: 'The solver returns its moves, but those of "{construct}" on line {line} do not reach its result.', zh: "函数通过返回值给出移动，但第{line}行“{construct}”的结果没有进入返回值。"}
code_returns_nothing: {en: "The solver returns its moves, but at line {line} it returns nothing, which its caller cannot use.", zh: "函数通过返回值给出移动，但在第{line}行没有返回任何值，调用者无法使用。"}
code_stops: {en: 'The run reaches "{construct}" on line {line}, which stops the program.', zh: "运行到第{line}行的“{construct}”时，程序会中止。"}
code_text_plus_number: {en: 'On line {line}, "{construct}" adds text to a number or a character, which does not join them in this language.', zh: "第{line}行的“{construct}”把字符串与数字或字符相加，在这种语言中这不是拼接。"}
code_wrong_format: {en: "The format on line {line} does not suit the types of the values that it prints.", zh: "第{line}行的格式与所打印的值的类型不符。"}
code_size_is_text: {en: 'On line {line}, "{construct}" gives text. The number of disks needs int() around it.', zh: "第{line}行的“{construct}”得到的是字符串，盘子数需要用 int() 转换。"}
code_not_declared_global: {en: 'Line {line} changes "{construct}", which this function has not set or declared global.', zh: "第{line}行修改了“{construct}”，但这个函数没有给它赋过值，也没有用 global 声明。"}
code_loses_moves: {en: 'On line {line}, "{construct}" does not keep the earlier moves in their order.', zh: "第{line}行的“{construct}”没有按顺序保留此前的移动。"}
code_pile_is_short: {en: 'On line {line}, the start peg "{construct}" holds fewer disks than the call is to move.', zh: "第{line}行的起始柱“{construct}”上的盘子比要移动的少。"}
code_pile_is_copy:
  en: On line {line}, "{construct}" changes only a copy of the peg, since the parameter has no &.
  zh: 参数没有写 &，所以第{line}行的“{construct}”改动的只是柱子的副本。
code_shared_parameter: {en: 'Line {line} changes "{construct}", which is a reference, and so changes it in the caller too.', zh: "第{line}行修改了引用“{construct}”，调用者中的值也会随之改变。"}
code_shared_state: {en: 'Calls of "{construct}" change something that other calls rely on.', zh: "“{construct}”的调用会改动其他调用所依赖的数据。"}
code_not_awaited: {en: '"{construct}" on line {line} is not awaited, so the order of the moves cannot be known.', zh: "第{line}行的“{construct}”没有 await，无法确定移动的先后顺序。"}
code_decorated: {en: '"{construct}" has a decorator, which may change what a call does.', zh: "“{construct}”带有装饰器，调用的行为可能因此改变。"}
code_never_called: {en: "The loop on line {line} never ends, so the solver is never called.", zh: "第{line}行的循环永远不会结束，求解函数不会被调用。"}
code_over_budget: {en: "Following it would take too much time or memory.", zh: "跟踪它所需的时间或内存太多。"}
code_advice: {en: 'To judge its moves, run it and pipe what it prints to "hanoi check -".', zh: "要检查它的移动，请运行它，并把输出通过管道交给 hanoi check -。"}
code_peg_count: {en: "The program has {own} pegs, but --pegs names {pegs}.", zh: "程序有{own}根柱子，但 --pegs 给出了{pegs}根。"}
function_needs_code: {en: "--function picks a solver in a program, so it needs --code.", zh: "--function 用于选择程序中的函数，需要与 --code 一起使用。"}
compare_has_no_code:
  en: 'compare times its own three solvers, and not your program. "hanoi count" takes --code.'
  zh: compare 只给内置的三种解法计时，不会运行你的程序。hanoi count 可以使用 --code。

program_optimal:
  en: It solves the puzzle in the fewest moves for every number of disks from 1 to {disks}.
  zh: 从 1 个到{disks}个盘子，它都能用最少的移动次数完成。
program_solved:
  en: It solves the puzzle for every number of disks from 1 to {disks}, but not always in the fewest moves.
  zh: 从 1 个到{disks}个盘子，它都能完成，但移动次数不总是最少。
program_right_for_one: {en: "It is right for 1 disk.", zh: "1 个盘子时，它是对的。"}
program_right_below: {en: "It is right for up to {disks} disks.", zh: "盘子不超过{disks}个时，它是对的。"}
program_with: {en: "It fails with {disks} {disks?disk|disks}.", zh: "{disks}个盘子时出错。"}
program_endless: {en: "The run does not stop.", zh: "程序停不下来。"}
program_also_illegal: {en: "It also goes wrong at move {move}.", zh: "而且第{move}次移动就出错了。"}
program_no_moves: {en: "It ends without ever making or printing a move.", zh: "它能正常结束，但从不执行或打印任何移动。"}
program_look_at: {en: "Look at this line:", zh: "请看这一行："}
program_stack: {en: "The calls under way, outermost first:", zh: "正在进行的调用（由外到内）："}
program_at_line: {en: "at line {line}", zh: "第{line}行"}
program_same_again: {en: "the same call again", zh: "与前面的调用完全相同"}
program_and_so_on: {en: "and so on", zh: "如此下去"}
program_mend: {en: "With this change it is right for every size tried:", zh: "这样修改后，检查过的每种盘子数都正确："}

program_read_as:
  en: >-
    Read as {language}. The solver is "{function}" on line {line}: "{disks}" is the
    number of disks, "{from}" the start peg and "{to}" the goal peg.
  zh: 按{language}读取。求解函数是第{line}行的{function}：{disks}是盘子数，{from}是起始柱，{to}是目标柱。
program_in_file: {en: 'The solver and its lines are in "{file}".', zh: "求解函数及所说的行号都在“{file}”中。"}
program_first_call: {en: "The call on line {line} gives the pegs {pegs}.", zh: "第{line}行的调用给出了柱子{pegs}。"}
program_no_first_call: {en: "Its own file has no first call, so reading takes the pegs to be {pegs}.", zh: "它所在的文件中没有第一次调用，阅读时柱子按{pegs}处理。"}
code_moves_printed:
  en: "A move is a printed line that names two pegs."
  zh: "输出中含两个柱名的每一行，算作一次移动。"
code_moves_stacked: {en: "A move is a pop from one peg and a push on another.", zh: "从一根柱子弹出再压入另一根，算作一次移动。"}
code_moves_returned: {en: "A move is a pair of pegs in what it returns.", zh: "返回值中的一对柱子算作一次移动。"}
code_moves_kept: {en: "A move is a pair of pegs added to a list or a text.", zh: "加入列表或字符串的一对柱子算作一次移动。"}
code_moves_handed: {en: "A move is a call, with two pegs, of a function that the file does not define.", zh: "把两根柱子传给文件中未定义的函数，算作一次移动。"}
code_moves_trusted: {en: "A move is a step that changes two pegs; how it does that was not checked.", zh: "同时改动两根柱子的一步算作一次移动，其内部做法未作检查。"}
code_moves_placed: {en: "A move is a printed line that names a disk and the peg that it goes to.", zh: "输出中写明盘号及其目标柱的每一行，算作一次移动。"}
program_trusts_piles: {en: "Its own push and pop were taken to do what their names say.", zh: "程序自己写的 push 和 pop 按其名称理解，未作检查。"}

note_counter_overflows: {en: 'From {disks} disks, the count in "{counter}" would overflow.', zh: "从{disks}个盘子起，“{counter}”中的计数会溢出。"}
note_list_too_large: {en: "It keeps all its moves, which from about {disks} disks would not fit in memory.", zh: "它保存全部移动，大约从{disks}个盘子起内存就放不下了。"}
note_too_many_steps: {en: "With more disks it takes more than 2^128 steps, which cannot be counted.", zh: "盘子再多，步数就会超过 2^128，无法计数。"}
note_odd_number:
  en: "Line {line} prints a number beside the pegs. If it is meant as the disk number, it is wrong.[[ A run with --template settles it.]]"
  zh: "第{line}行在柱名之外还输出了一个数字。如果它表示盘号，那就写错了。[[运行时加上 --template 即可确定。]]"
note_other_goal:
  en: "With {disks} {disks?disk|disks} the tower ends on {peg}, though the call asks for {goal}.[[ To require that goal, give --to.]]"
  zh: "{disks}个盘子时，盘子最后在{peg}上，而调用要求的是{goal}[[；可用 --to 加以限定]]。"
mistake_no_base_case:
  en: Either the base case is missing, or the calls go past it without stopping. A base case needs a return, or an else for the rest.
  zh: 要么没有写递归出口，要么经过出口时没有停下。递归出口要用 return 结束，或者把其余语句放进 else。
mistake_no_progress: {en: "The number of disks has to get smaller each time, and here it does not.", zh: "盘子数每次都必须变小，而这里没有。"}
mistake_call_size: {en: "Each recursive call has to move exactly one disk fewer.", zh: "每个递归调用移动的盘子都应恰好少一个。"}
mistake_late_base: {en: "Your base case makes a move when there is no disk left to move.", zh: "已经没有盘子可移时，递归出口却还移动了一次。"}
mistake_early_return: {en: "This return comes too early: the line after it can never run.", zh: "这条 return 写早了，它后面的语句永远不会执行。"}
mistake_repeated_peg: {en: "The first call gives the same peg twice.", zh: "第一次调用把同一根柱子传了两次。"}
code_wide_sign:
  en: "Line {line} has the full-width sign \"{sign}\" where the language needs \"{narrow}\"."
  zh: "第{line}行用了中文符号“{sign}”，应为英文符号“{narrow}”。"
code_wide_space:
  en: "Line {line} has a full-width space where the language needs a plain one."
  zh: "第{line}行用了全角空格，应为半角空格。"
code_no_semicolon: {en: "A semicolon (;) is missing on line {line}.", zh: "第{line}行缺少分号（;）。"}
code_open_brace:
  en: "An opening brace is never closed. Look at line {line} and above it."
  zh: "有一个左花括号没有配对。请检查第{line}行及其前面的代码。"
code_extra_brace:
  en: "A closing brace has no opening brace. Look near line {line}."
  zh: "有一个右花括号没有配对。请检查第{line}行附近的代码。"
code_assigns_in_test:
  en: "The condition on line {line} has a single =, which assigns. To compare two values, write ==."
  zh: "第{line}行的条件用了单个 =，它表示赋值。比较两个值要用 ==。"
code_misspelt:
  en: 'The name "{name}" on line {line} is not defined. Did you mean "{meant}"?'
  zh: "第{line}行的名称“{name}”没有定义。是不是想写“{meant}”？"
code_undefined:
  en: 'The name "{name}" on line {line} is not defined. Check its spelling, or declare it.'
  zh: "第{line}行的名称“{name}”没有定义。请检查拼写，或者先声明它。"
code_method_not_static:
  en: 'The method "{name}" on line {line} is not static, but the static method "{user}" calls it on line {use}. Write static before its return type.'
  zh: "第{line}行的方法“{name}”不是静态的，静态方法“{user}”却在第{use}行直接调用了它。请在它的返回类型前加上 static。"
code_field_not_static:
  en: 'The variable "{name}" on line {line} is not static, but the static method "{user}" uses it on line {use}. Write static before its type.'
  zh: "第{line}行的变量“{name}”不是静态的，静态方法“{user}”却在第{use}行直接使用了它。请在它的类型前加上 static。"
code_string_for_char:
  en: >-
    Line {line} gives a string to the parameter "{name}", which is a char. A char takes single quotes: write 'A', not "A".
  zh: >-
    第{line}行把字符串传给了 char 类型的参数“{name}”。字符要用单引号：应写成 'A'，而不是 "A"。
code_scanner_not_imported:
  en: 'Line {line} uses Scanner, which is not imported. Add "import java.util.Scanner;" above the class.'
  zh: "第{line}行用到了 Scanner，但没有导入它。请在类的前面加上一行“import java.util.Scanner;”。"
code_advice_after_mend:
  en: "Mend that and check it again, or pipe what it prints to \"hanoi check -\"."
  zh: "请改正后再检查，或把它的输出通过管道交给 hanoi check -。"
program_other_ends:
  en: "The first call asks for the tower to go from {from} to {to}."
  zh: "第一次调用要求的是把盘子从{from}移到{to}。"
note_bare_scanf:
  en: "On line {line}, scanf needs & before the variable. Without it the program is likely to crash."
  zh: "第{line}行的 scanf 缺少变量前的 &，程序很可能会崩溃。"
