# Help and notes. An example is a line of the form: command # what it does

overview:
  en: hanoi teaches recursion. It shows what a Tower of Hanoi solver, or any recursive function, does call by call, and why.
  zh: hanoi 是递归教学工具。它逐层展示汉诺塔程序或其他递归函数的执行过程，并解释每一步的原因。
overview_examples:
  en: |-
    hanoi learn # start here: a course in 16 lessons
    hanoi step 3 # watch the recursion, a step at a time
    hanoi check hw.c # find the wrong line in your program
    hanoi tree 4 -o tree.png # the call tree, sized for a slide
    hanoi show roles -o roles.pdf # a lesson as slides
    hanoi worksheet -o week5.pdf # a worksheet and its key
    hanoi page -o course.html # all of it in one web page
  zh: |-
    hanoi learn # 从这里开始：共 16 课
    hanoi step 3 # 一步一步观察递归
    hanoi check hw.c # 找出自己程序里写错的那一行
    hanoi tree 4 -o tree.png # 调用树，大小适合幻灯片
    hanoi show roles -o roles.pdf # 把一课做成幻灯片
    hanoi worksheet -o week5.pdf # 练习卷和参考答案
    hanoi page -o course.html # 把整门课做成一个网页
overview_foot:
  en: |-
    N is the number of disks, from 1 to 64. A lesson's name or file may stand in its place. A CALL is one such as 'fib(5)'.
    "hanoi COMMAND --help" lists a command's options. --lang zh speaks Chinese, and --version shows the version.
  zh: |-
    N 是盘子数，取 1 到 64，也可以换成一课的名字或课程文件。CALL 是一次调用，如 'fib(5)'。
    用“hanoi 命令 --help”查看各命令的选项。加 --lang en 可改用英文，--version 显示版本号。
usage:
  en: "hanoi {command} {operands} [options]: {summary}"
  zh: "hanoi {command} {operands} [选项]：{summary}"
heading_examples: {en: "Examples", zh: "示例"}
heading_commands: {en: "Commands", zh: "命令"}
heading_options: {en: "Options", zh: "选项"}
heading_run_options: {en: "Which run (N is the number of disks, from 1 to 64)", zh: "问题设定（N 是盘子数，取 1 到 64）"}
heading_program_options: {en: "Your own programs and files", zh: "自己的程序和文件"}
heading_output_options: {en: "Output", zh: "输出"}

moves_summary: {en: "the moves, a line each", zh: "列出每一次移动"}
moves_examples:
  en: |-
    hanoi moves 3 # the 7 moves for 3 disks
    hanoi moves 64 --range move:2^63..2^63+4 # five moves from the middle of a huge run
    hanoi moves 4 --template '{from}->{to}' # in your own wording
  zh: |-
    hanoi moves 3 # 3 个盘子的 7 次移动
    hanoi moves 64 --range move:2^63..2^63+4 # 64 个盘子时正中间的 5 次移动
    hanoi moves 4 --template '{from}->{to}' # 自定义每行的写法
trace_summary: {en: "every call and move, indented by depth", zh: "按递归深度缩进，列出每次调用和移动"}
trace_examples:
  en: |-
    hanoi trace 3 # the whole run for 3 disks
    hanoi trace 3 --returns # with where each caller resumes
    hanoi trace 64 --depth 2 # trust the smaller calls to work
  zh: |-
    hanoi trace 3 # 3 个盘子的完整过程
    hanoi trace 3 --returns # 同时显示返回后从哪一行继续
    hanoi trace 64 --depth 2 # 把更小的调用看作一个整体
tree_summary: {en: "the call tree, as a picture", zh: "画出调用树"}
tree_examples:
  en: |-
    hanoi tree 4 -o tree.png # for a slide
    hanoi tree 3 --blank --fit a4 -o q.pdf # for students to fill in
    hanoi tree 3 --range call:1..7 -o s.pdf # a page for each call
    hanoi tree 64 --merge -o all.svg # each distinct call once
  zh: |-
    hanoi tree 4 -o tree.png # 用于幻灯片
    hanoi tree 3 --blank --fit a4 -o q.pdf # 留空，供学生填写
    hanoi tree 3 --range call:1..7 -o s.pdf # 每次调用一页
    hanoi tree 64 --merge -o all.svg # 相同的调用只画一次
lesson_summary: {en: "a lesson that explains the role swaps", zh: "生成讲解角色互换的课程文件"}
lesson_examples:
  en: |-
    hanoi lesson 3 -o lesson.yaml # a file to read and edit
    hanoi lesson 3 --solver abc --lang zh # in Chinese, for move(n, a, b, c)
    hanoi lesson 3 --code hw.c # for your textbook's code, or your own
    hanoi lesson roles -o roles.yaml # a built-in lesson, to edit
  zh: |-
    hanoi lesson 3 -o lesson.yaml # 可供阅读和修改的文件
    hanoi lesson 3 --solver abc # 采用教材常见的 move(n, a, b, c)
    hanoi lesson 3 --code hw.c # 采用教材上的或自己的代码
    hanoi lesson roles -o roles.yaml # 复制一份内置课程来修改
show_summary: {en: "the pegs, the stack and the code at one moment, or as slides", zh: "显示某一时刻的柱子、调用栈和代码，或生成幻灯片"}
show_examples:
  en: |-
    hanoi show 3 --at move:4 # just after the fourth move
    hanoi show 64 --at move:2^63 # as quickly, at any size
    hanoi show 3 --at call:4 --blank # a stack to fill in
    hanoi show 3 --range step:0..end -o steps.pdf # a slide for each step
    hanoi show 4 --at move:8 --panes pegs -o pegs.png # the pegs alone
    hanoi show rules trust -o lecture.pdf # lessons as slides
  zh: |-
    hanoi show 3 --at move:4 # 第 4 次移动之后
    hanoi show 64 --at move:2^63 # 盘子再多也能立即定位
    hanoi show 3 --at call:4 --blank # 调用栈留空，供填写
    hanoi show 3 --range step:0..end -o steps.pdf # 每一步一张幻灯片
    hanoi show 4 --at move:8 --panes pegs -o pegs.png # 只画柱子
    hanoi show rules trust -o lecture.pdf # 把几课做成幻灯片
step_summary: {en: "step through the run, forward and back", zh: "单步执行，可前进也可后退"}
step_examples:
  en: |-
    hanoi step 3 # press ? there for the keys
    hanoi step 3 --code hw.c # your own program
    hanoi step 64 --at move:2^63 # start in the middle of a huge run
    hanoi step 3 --plain # in sentences, for a screen reader
  zh: |-
    hanoi step 3 # 进入后按 ? 查看按键
    hanoi step 3 --code hw.c # 单步执行自己的程序
    hanoi step 64 --at move:2^63 # 从 64 个盘子的正中间开始
    hanoi step 3 --plain # 逐句输出，适合读屏软件
worksheet_summary: {en: "worksheets and their answer key", zh: "生成练习卷和参考答案"}
worksheet_examples:
  en: |-
    hanoi worksheet -o week5.pdf # a mixed sheet, and week5-key.pdf
    hanoi worksheet --versions 30 -o week5.pdf # a different one for each student
    hanoi worksheet --disks 4 --questions move-at,count -o quiz.xml # a Moodle quiz that marks itself
  zh: |-
    hanoi worksheet -o week5.pdf # 一份综合练习，答案在 week5-key.pdf
    hanoi worksheet --versions 30 -o week5.pdf # 每个学生一套，各不相同
    hanoi worksheet --disks 4 --questions move-at,count -o quiz.xml # 可自动判分的 Moodle 题库
count_summary: {en: "how many moves and calls, and how that grows", zh: "统计移动次数、调用次数及其增长规律"}
count_examples:
  en: |-
    hanoi count 3 # the totals and the recurrence
    hanoi count 10 --table # a row for 1 disk, 2 disks, and so on
    hanoi count 64 --rate 1 # how long at a move a second
  zh: |-
    hanoi count 3 # 各项总数和递推式
    hanoi count 10 --table # 1 到 10 个盘子，各占一行
    hanoi count 64 --rate 1 # 每秒移动一次，需要多久
play_summary: {en: "solve the puzzle by hand", zh: "亲手玩一玩汉诺塔"}
play_examples:
  en: |-
    hanoi play 3 # with keys or the mouse
    hanoi play 3 --solver cyclic -o mine.txt # under another rule, and save the moves
  zh: |-
    hanoi play 3 # 用键盘或鼠标操作
    hanoi play 3 --solver cyclic -o mine.txt # 换一种规则，并保存所做的移动
states_summary: {en: "every position as a graph, with the run's path", zh: "画出状态图，并标出解法的路径"}
states_examples:
  en: |-
    hanoi states 3 -o states.png # the Sierpinski triangle
    hanoi states 3 --solver adjacent -o all.png # a path through every position
  zh: |-
    hanoi states 3 -o states.png # 谢尔宾斯基三角形
    hanoi states 3 --solver adjacent -o all.png # 经过所有局面的路径
compare_summary: {en: "time recursion, a loop and a stack on this computer", zh: "在本机上比较递归、循环和显式栈的用时"}
compare_examples:
  en: "hanoi compare 20 # a million moves, three ways"
  zh: "hanoi compare 20 # 三种方法各移动一百多万次"
list_summary: {en: "the built-in solvers, examples or lessons", zh: "列出内置的解法、示例或课程"}
list_examples:
  en: "hanoi list solvers # the names that --solver takes\nhanoi list examples # other recursions, such as fib(5)\nhanoi list lessons # the course"
  zh: "hanoi list solvers # --solver 可用的名字\nhanoi list examples # 其他递归示例，如 fib(5)\nhanoi list lessons # 全部课程"

help_disks: {en: "the number of disks, in place of the one that a lesson or a checked file implies", zh: "盘子数；指定后，不再采用课程中的设定，也不再从被检查的文件推断"}
help_versions: {en: "so many sheets, with different answers. Default: 1", zh: "生成几套答案各不相同的练习，默认为 1"}
help_seed: {en: "the same number gives the same sheets. Default: 1, or a random one for several versions", zh: "随机种子，种子相同则题目相同。默认为 1，生成多套时随机选取"}
help_questions: {en: "any of {kinds}", zh: "题型，可选 {kinds}"}
help_paper: {en: "the size of the paper. Default: a4", zh: "纸张大小，默认为 a4"}
help_key: {en: "write only the answer key, to NAME-key", zh: "只输出参考答案，文件名以 -key 结尾"}
help_solver: {en: 'the code to trace; "hanoi list solvers" lists them. Default: classic', zh: "采用哪种解法，见 hanoi list solvers。默认为 classic"}
help_pegs: {en: "the names of the pegs, left to right", zh: "各柱的名字，从左到右"}
help_from: {en: "where the tower starts. Default: the first peg", zh: "起始柱，默认为第一根"}
help_to: {en: "where it must go. Default: the last peg", zh: "目标柱，默认为最后一根"}
help_forbid: {en: "moves that are not allowed", zh: "禁止的移动"}
help_start: {en: "start from this position: each peg's disks, bottom first", zh: "初始局面：各柱的盘子，自下而上"}
help_code: {en: "follow your own program, in C, C++, Java, Python or JavaScript", zh: "跟踪你自己的程序（C、C++、Java、Python 或 JavaScript）"}
help_function: {en: "which recursive function, if the program has several", zh: "程序中有多个递归函数时，选用哪一个"}
help_no_fix: {en: "do not show how to mend a wrong program", zh: "不显示错误程序的改法"}
help_goal: {en: "end in this position", zh: "目标局面"}
help_at: {en: "the moment just after step:K, move:K or call:K; or start, or end", zh: "时刻：step:K、move:K 或 call:K 刚完成时，也可以是 start 或 end"}
help_range: {en: "only this part of the run, both ends included; also step:0..end", zh: "只取这一段，包含两端；也可以写 step:0..end"}
help_every: {en: "only the moves whose number is a multiple of K", zh: "只列出序号是 K 的倍数的移动"}
help_template: {en: "how a move is worded, using {move}, {disk}, {from} and {to}", zh: "一次移动的写法，可使用{move}、{disk}、{from}、{to}"}
help_depth: {en: 'fold the calls at depth D into one entry each; "all" folds none', zh: "把第 D 层的每次调用折叠成一项；all 表示不折叠"}
help_fit: {en: "fold until the text is legible on this. Default: slide", zh: "自动折叠，使文字在这种版面上清晰可读。默认为 slide"}
help_root: {en: "only this call and those below it", zh: "只取这次调用及其下层调用"}
help_returns: {en: "show each return, and where the caller resumes", zh: "显示每次返回，以及上一层从哪里继续"}
help_merge: {en: "draw each distinct call once, with how often it runs", zh: "相同的调用只画一次，并标出执行次数"}
help_number: {en: "number the boxes in pre-order, in-order or post-order", zh: "按先序、中序或后序给方框编号"}
help_blank: {en: "leave all but the first call for students to fill in", zh: "除第一次调用外全部留空，供学生填写"}
help_blank_from: {en: "the same, from this depth down", zh: "从这一层起留空"}
help_plain: {en: "read commands and answer in lines, not on the whole screen", zh: "不用全屏界面，逐行读入命令并作答"}
help_rate: {en: "say how long it takes at R moves a second", zh: "按每秒移动 R 次估算用时"}
help_table: {en: "a row for each number of disks up to N", zh: "盘子数从 1 到 N，各列一行"}
help_no_run: {en: "only read programs, and never run them", zh: "只阅读程序，不运行"}
help_sandbox: {en: "none runs programs with no sandbox, for a container that is thrown away", zh: "取 none 时不用沙箱运行程序，仅适用于用完即弃的容器"}
help_input: {en: 'what a program reads on stdin; \n starts a line. For a Hanoi solver, {n} is the number of disks, and by default its questions are answered', zh: '程序的标准输入，\n 表示换行。对汉诺塔程序，{n} 表示盘子数，默认按程序的提问作答'}
help_jobs: {en: "how many submissions to mark at a time. Default: the number of cores", zh: "同时批改几份作业，默认为处理器核数"}
help_by_student: {en: "one row for each file, folder or archive in the folder or zip given", zh: "所给文件夹或压缩包中的每个文件、文件夹或压缩包算一名学生，各占一行"}
help_outside_files: {en: "let the output hold code that a lesson takes from outside its own folder", zh: "允许把课程所在文件夹以外的代码写进输出"}
help_encoding: {en: "the encoding of the input files, such as GBK or Big5. Default: detected", zh: "输入文件的编码，如 GBK、Big5。默认自动识别"}
help_output: {en: "write to FILE, whose extension picks the format", zh: "写入文件，格式由扩展名决定"}
help_format: {en: "one of: {formats}", zh: "可选：{formats}"}
help_force: {en: "replace a file that may have been edited or handed out", zh: "覆盖可能已修改过或已发出的文件"}
help_all: {en: "write it all, however long", zh: "无论多长都全部输出"}
help_lang: {en: "English or Chinese. Default: that of your locale", zh: "英文或中文，默认随系统语言"}
help_ascii:
  en: "draw without box characters"
  zh: "不使用框线字符，只用 ASCII 字符绘制"
help_color: {en: "colour the pegs. Default: on a terminal, unless NO_COLOR is set", zh: "是否给柱子着色。默认在终端上着色，除非设置了 NO_COLOR"}
help_help: {en: "show this help", zh: "显示本帮助"}
help_version: {en: "show the version", zh: "显示版本号"}

progress: {en: "hanoi: {percent}% done", zh: "hanoi: 已完成{percent}%"}
paper_slide: {en: "a slide", zh: "一张幻灯片"}
paper_a4: {en: "A4 paper", zh: "一页 A4 纸"}
paper_letter: {en: "Letter paper", zh: "一页 Letter 纸"}
paper_screen: {en: a screen, zh: 一屏}
note_folded:
  en: The calls at depth {depth} are folded, to fit {paper}. --depth chooses another depth.
  zh: 为了放进{paper}，第{depth}层的调用已折叠。可用 --depth 另选层数。
note_elided:
  en: '{calls} distinct calls in the middle are folded away, to fit the page. "--depth all" draws them.'
  zh: 为了放进一页，中间的{calls}种调用已折叠。用 --depth all 可全部画出。
note_files: {en: 'Wrote "{first}" to "{last}".', zh: "已写入“{first}”至“{last}”。"}
note_dot:
  en: "That is Graphviz DOT. For a picture, add -o tree.png."
  zh: "以上是 Graphviz 的 DOT 文本。要得到图片，请加上 -o tree.png。"
help_title: {en: "the title at the top", zh: "顶部的标题"}
several_lessons_only_whole:
  en: "Several lessons can be shown only as slides, from start to end. Add -o with a .pdf file, and leave out --at, --range and --crop."
  zh: "一次显示几课时，只能完整地做成幻灯片。请用 -o 指定 .pdf 文件，并去掉 --at、--range 和 --crop。"
note_only_the_start:
  en: "This is one slide, of the moment before the run starts. For a slide of each step, add --range step:0..end."
  zh: "这只是运行开始前的一张幻灯片。要让每一步各占一张，请加上 --range step:0..end。"
code_is_a_language:
  en: '--code takes a file. For the built-in code in that language, give --code-lang {typed}.'
  zh: "--code 后面应是文件名。要使用这种语言的内置代码，请写 --code-lang {typed}。"
