# What a real run of a student's program showed.

ran_not: {en: "It was read, not run, so it may not even build.", zh: "只阅读了代码，没有运行，因此不能保证它能通过编译。"}
ran_none: {en: "Programs were read, not run, so one that passes may not even build.", zh: "只阅读了代码，没有运行，因此判为正确的程序也未必能通过编译。"}
ran_with_sizes: {en: "Run with {toolchain} for N = {sizes}.", zh: "已用{toolchain}实际运行，盘子数为{sizes}。"}
ran_as_written: {en: "Run with {toolchain}, with the number of disks that it sets itself.", zh: "已用{toolchain}实际运行，盘子数由程序自己设定。"}
ran_resized:
  en: "Its {disks} disks are too many to run, so it was run with {toolchain} for N = {sizes}."
  zh: "程序设定的{disks}个盘子太多，无法运行，因此改为{sizes}个，用{toolchain}运行。"
ran_input: {en: 'The input was "{input}".', zh: "输入的内容是“{input}”。"}
ran_bare:
  en: 'The file itself never calls "{function}", so a caller was added to run it.'
  zh: 文件本身没有调用{function}，运行时为它补上了调用代码。

ran_optimal: {en: "When run for N = {sizes}, it solves the puzzle in the fewest moves. Other sizes were not checked.", zh: "盘子数为{sizes}时，实际运行都以最少的移动次数完成。其他盘子数未作检查。"}
ran_solved: {en: "When run for N = {sizes}, it solves the puzzle, but not always in the fewest moves. Other sizes were not checked.", zh: "盘子数为{sizes}时，实际运行都能完成，但移动次数不总是最少。其他盘子数未作检查。"}
ran_only_own_size:
  en: "As written, it solves {own} {own?disk|disks}, and not the {disks} required. Reading shows that its function would solve {disks} in {moves} {moves?move|moves}."
  zh: 程序实际求解的是{own}个盘子，而不是要求的{disks}个。从代码看，它的函数求解{disks}个盘子需要移动{moves}次。
note_own_size: {en: "It sets the number of disks itself, and does not ask for it.", zh: "盘子数是程序自己设定的，没有从输入读取。"}
note_others_ask:
  en: Most programs here ask for the number of disks, but this one sets it itself.
  zh: 多数程序从输入读取盘子数，而这个程序的盘子数是自己设定的。
note_input_unread:
  en: It never reads the number of disks that it is given, but sets its own.
  zh: 它没有读取输入的盘子数，而是自己设定了盘子数。
note_moves_unshown:
  en: Its function works out the moves, but they were not found in what the program prints.
  zh: 函数求出了各次移动，但程序的输出中找不到这些移动。
note_only_recites:
  en: It has no loop and no function that works out the moves. It only prints moves that were typed into it.
  zh: 程序中没有求解用的函数或循环，只是把事先写好的移动打印出来。
ran_refuses_size: {en: "It does not accept {disks} {disks?disk|disks}.", zh: "它不接受{disks}个盘子。"}
ran_pegs_as_codes:
  en: "It prints a peg as {peg}, which is the code of a letter. A char may have been stored in an int."
  zh: 它把柱名打印成了{peg}，这是字母的编码。可能是把 char 存进了 int。

ran_unbuilt: {en: "It cannot start, because of an error in the code.", zh: "代码有错误，程序无法运行。"}
ran_crashed: {en: "It crashes.", zh: "程序崩溃了。"}
ran_too_deep: {en: "Its calls go deeper and deeper, until the stack overflows.", zh: "递归不断加深，直到栈溢出。"}
ran_out_of_time: {en: "It does not end, and was stopped at the time limit.", zh: "程序一直不结束，到达时间上限后被终止。"}
ran_out_of_room: {en: "It goes on printing, and was stopped at the limit on output.", zh: "程序不停地输出，到达输出上限后被终止。"}
ran_out_of_memory: {en: "It goes on taking memory, until there is none left.", zh: "程序不停地占用内存，直到内存耗尽。"}
ran_at_line: {en: "The error is reported on line {line}.", zh: "报错的位置是第{line}行。"}
ran_at_file: {en: 'The error is reported on line {line} of "{file}".', zh: "报错的位置是“{file}”的第{line}行。"}
ran_said: {en: 'The message was: "{said}".', zh: "原始错误信息：“{said}”。"}
ran_look_in: {en: 'Look at this line of "{file}":', zh: "请看“{file}”的这一行："}

ran_bad_line: {en: 'That is a line of its output: "{text}".', zh: "这里说的是输出中的行：“{text}”。"}
ran_recursion_is_right:
  en: "The recursion itself is right, so look at how the pegs are filled, and how the moves are kept and printed."
  zh: 递归本身是对的，请检查柱子的初始状态，以及移动是怎样保存和打印的。
ran_shared_default:
  en: "A list that is a parameter's default is made only once, so it still holds the moves of an earlier call."
  zh: 作为参数默认值的列表只创建一次，所以里面还留着上一次调用的移动。
ran_other_size:
  en: "It does not use the number of disks that it asks for. Given {given}, it prints the moves for {disks}."
  zh: 它没有按输入的盘子数求解：输入{given}，打印的却是{disks}个盘子的移动。
ran_false_total:
  en: 'Its moves are right, but its total is not. With {disks} {disks?disk|disks} it makes {moves} {moves?move|moves}, and prints "{text}".'
  zh: 移动是对的，但总数不对。{disks}个盘子时共移动{moves}次，它打印的却是“{text}”。
ran_one_short: {en: "Its first call passes one disk too few.", zh: "第一次调用传入的盘子数少了一个。"}
ran_placeholder:
  en: 'It prints "{text}", with the places for values left unfilled. Check the f before a Python string, the backquotes of a JavaScript one, or the format.'
  zh: 它打印出“{text}”，其中的占位符没有换成实际的值。请检查 Python 字符串前的 f、JavaScript 字符串的反引号，或格式串的写法。
ran_wrong_piles:
  en: "The pegs end as {text}, which is not the whole tower, in order, on the goal peg."
  zh: 各柱最后是{text}，盘子没有全部按顺序叠在目标柱上。
ran_no_move_at_size: {en: "It prints no move then.", zh: "此时它没有打印任何移动。"}
ran_never_called: {en: "It runs and ends, but never calls its solver.", zh: "程序能运行并正常结束，但从未调用求解函数。"}
ran_prints_nothing: {en: "It has a line to print each move, but when it is run it prints nothing.", zh: "代码中有打印移动的语句，但实际运行时没有任何输出。"}
ran_hides_moves:
  en: 'It has a line to print each move, but its output does not show the pegs of the moves. The output ends with "{text}".'
  zh: 代码中有打印移动的语句，但实际输出中看不出各次移动的柱子。输出的最后一行是“{text}”。
ran_partly_read:
  en: "It runs and ends, but the moves that it prints could not all be read. Give their wording with --template."
  zh: 程序能运行并正常结束，但它打印的移动无法全部读懂。请用 --template 给出移动的写法。
ran_shows_no_list: {en: "It runs and ends, but no moves were found in what it prints.", zh: "程序能运行并正常结束，但输出中找不到移动。"}

ran_untested: {en: "It could not be tested.", zh: "无法测试这个程序。"}
ran_reads_well: {en: "Reading it found no fault.", zh: "阅读代码没有发现错误。"}
ran_not_borne_out: {en: "This verdict comes from reading alone.", zh: "这个结论仅来自阅读代码。"}
ran_too_large:
  en: "Its moves are legal as far as the limit on output, but it has too many disks to run to the end. Give it fewer."
  zh: 到输出上限为止，它的移动都合法，但盘子太多，无法运行到结束。请减少盘子数。
ran_input_unfit:
  en: 'It did not work with the input "{input}", which may not be what it asks for. Give the right one with --input.'
  zh: 输入“{input}”后，它没有正常工作，但这未必是它需要的输入。请用 --input 给出正确的输入。
ran_caller_unfit:
  en: "The file never calls its solver, and the caller that was added may not suit it. Add a caller of your own."
  zh: 文件本身没有调用求解函数，自动补上的调用代码未必适用。请自己加上调用代码。
ran_not_that_size:
  en: "It could not be run for the {disks} {disks?disk|disks} required."
  zh: 无法按要求的{disks}个盘子运行它。
