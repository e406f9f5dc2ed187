# An error names its cause, and says what to do where that is not plain.

unknown_command:
  en: There is no command "{typed}". Did you mean "{nearest}"? "hanoi --help" lists them all.
  zh: 没有“{typed}”这个命令。是不是想输入“{nearest}”？用 hanoi --help 可查看全部命令。
command_missing:
  en: A command comes before the number of disks, as in "hanoi trace {typed}".
  zh: 盘子数前面要先写命令，例如 hanoi trace {typed}。
unknown_option:
  en: There is no option "{typed}". Did you mean --{nearest}?
  zh: 没有“{typed}”这个选项。是不是想输入 --{nearest}？
option_needs_value:
  en: The option {typed} needs a value after it.
  zh: 选项{typed}后面缺少取值。
option_takes_no_value:
  en: '"{typed}" gives a value to an option that takes none.'
  zh: “{typed}”有误：这个选项不带取值。
option_not_here:
  en: --{option} is only an option of {commands}.
  zh: --{option}只能用于{commands}命令。
options_clash:
  en: --{first} and --{second} cannot be used together. Leave one out.
  zh: --{first}和 --{second}不能同时使用，请去掉一个。
not_a_choice:
  en: --{option} cannot be "{typed}". The choices are {choices}.
  zh: --{option}不能取“{typed}”，可选的值是{choices}。
not_a_positive_number:
  en: --{option} needs a whole number of 1 or more, not "{typed}".
  zh: --{option}应为不小于 1 的整数，不能是“{typed}”。
not_a_depth:
  en: --{option} needs a whole number of 1 or more, or "all", not "{typed}".
  zh: --{option}应为不小于 1 的整数或 all，不能是“{typed}”。
not_a_rate:
  en: --rate needs a number of moves a second above 0, such as 1, 0.5 or 1e9, not "{typed}".
  zh: --rate 表示每秒移动的次数，应为正数，如 1、0.5 或 1e9，不能是“{typed}”。
extra_word:
  en: '"{typed}" is one word too many. Put commas in a list, as in A,B,C, and quotes around a value with spaces. A program of your own goes after --code.'
  zh: "多出了一个参数“{typed}”。列表要用逗号连接（如 A,B,C），含空格的取值要加引号；自己的程序要写在 --code 之后。"
list_what:
  en: 'Say what to list: "hanoi list solvers", "hanoi list examples" or "hanoi list lessons".'
  zh: 请指明要列出什么：hanoi list solvers、hanoi list examples 或 hanoi list lessons。
unknown_format:
  en: '"{command}" has no format "{typed}". It writes {formats}.'
  zh: "{command}命令没有“{typed}”格式，可用的格式有{formats}。"
unknown_extension:
  en: '"{command}" cannot write the kind of file that "{typed}" names. It writes {formats}. Change the extension, or give --format.'
  zh: "{command}命令不能生成“{typed}”这类文件，可用的格式有{formats}。请更改扩展名，或用 --format 指定格式。"

disks_missing:
  en: The number of disks is missing. Give one from 1 to {limit}, such as 3.
  zh: 缺少盘子数。请给出 1 到{limit}之间的整数，例如 3。
disks_not_a_number:
  en: '"{typed}" is not a number of disks. Give a whole number from 1 to {limit}, such as 3.'
  zh: “{typed}”不是盘子数。请给出 1 到{limit}之间的整数，例如 3。
disks_out_of_range:
  en: The number of disks must be from 1 to {limit}, not {typed}.
  zh: 盘子数应在 1 到{limit}之间，不能是{typed}。
unknown_solver:
  en: There is no solver "{typed}". Did you mean "{nearest}"?[[ "hanoi list solvers" lists them all.]]
  zh: 没有“{typed}”这种解法。是不是想输入“{nearest}”？[[用 hanoi list solvers 可查看全部解法。]]
solver_needs_three_pegs:
  en: The solver "{solver}" works on 3 pegs, but {pegs} are named.
  zh: 解法{solver}只适用于 3 根柱子，现在却给出了{pegs}根。
pegs_out_of_range:
  en: There must be {least} to {most} pegs, not {pegs}. Put commas between their names, as in A,B,C.
  zh: 柱子应有{least}到{most}根，不能是{pegs}根。柱名之间用逗号分隔，例如 A,B,C。
peg_unnamed:
  en: Peg {place} has an empty name. Look for a stray comma.
  zh: 第{place}根柱子的名字是空的，请检查是否多了逗号。
peg_unprintable:
  en: The peg name "{name}" holds a control character, or is not UTF-8.
  zh: 柱名“{name}”含有控制字符，或者不是 UTF-8 编码。
peg_too_long:
  en: The peg name "{name}" is longer than {limit} characters.
  zh: 柱名“{name}”超过了{limit}个字符。
peg_doubled:
  en: Two pegs are named "{name}". Give each peg a name of its own.
  zh: 有两根柱子都叫“{name}”，柱名不能重复。
unknown_peg:
  en: There is no peg "{typed}". The pegs are {names}.
  zh: 没有名为“{typed}”的柱子，现有的柱子是{names}。
start_is_goal:
  en: 'The start and the goal are the same peg, "{name}". Unless you say otherwise, from is the first peg and to the last: give both.'
  zh: "起始柱和目标柱都是“{name}”。默认 from 是第一根柱子，to 是最后一根，请同时指定两者。"

not_a_position:
  en: '"{typed}" is not a position. Write step:7, move:4, call:2, start or end. A number may also be written 1,000 or 2^63+5.'
  zh: “{typed}”不是有效的位置。请写成 step:7、move:4、call:2、start 或 end，数字也可以写成 1,000 或 2^63+5。
not_a_range:
  en: '"{typed}" is not a range. Write move:5..9 or step:0..end.'
  zh: “{typed}”不是有效的范围。请写成 move:5..9 或 step:0..end。
not_a_call:
  en: '"{typed}" is not a call. Write call:2 for the second call.'
  zh: “{typed}”不是一次调用。第 2 次调用应写成 call:2。
position_zero:
  en: There is no "{typed}", since moves and calls count from 1. Write "start" for the untouched board.
  zh: “{typed}”不存在：移动和调用都从 1 开始编号。初始状态请写 start。
past_last_step:
  en: '"{typed}" is past the end: this run has {total} steps.'
  zh: “{typed}”超出了范围：本次运行共{total}步。
past_last_move:
  en: '"{typed}" is past the end: this run has {total} {total?move|moves}.'
  zh: “{typed}”超出了范围：本次运行共移动{total}次。
past_last_call:
  en: '"{typed}" is past the end: this run has {total} {total?call|calls}.'
  zh: “{typed}”超出了范围：本次运行共调用{total}次。
range_backward:
  en: The range "{typed}" ends before it starts.
  zh: 范围“{typed}”的终点在起点之前。
range_empty:
  en: That range holds nothing to show.
  zh: 这个范围内没有可显示的内容。

template_unknown_field:
  en: The template has no field {typed}. Its fields are {move}, {disk}, {from} and {to}.
  zh: 模板中没有{typed}这个字段，可用的字段是{move}、{disk}、{from}和{to}。
template_unprintable:
  en: The template holds a control character, or is not UTF-8.
  zh: 模板含有控制字符，或者不是 UTF-8 编码。
template_with_json:
  en: --template shapes lines of text, so it cannot be used with JSON.
  zh: --template 用于文本输出，不能与 JSON 格式同时使用。

too_long_for_terminal:
  en: That is about {lines} lines, and a terminal gets at most {limit}. Ask for less ({options}), use a pipe or -o FILE, or add --all.
  zh: 输出约有{lines}行，而终端最多显示{limit}行。请缩小范围（{options}），或改用管道、-o 文件，也可以加上 --all 全部输出。
too_large_for_file:
  en: That is {lines} lines, about {size}, and a file gets at most {limit}. Ask for less ({options}), or add --all.
  zh: 输出共{lines}行，约{size}，而文件最多写入{limit}。请缩小范围（{options}），或加上 --all 全部输出。
too_many_steps:
  en: This run takes 2^128 steps or more, which is too many to count.
  zh: 本次运行不少于 2^128 步，超出了可计数的范围。
tree_too_large:
  en: A picture holds at most {limit} calls. Ask for fewer with --depth, --root or --merge.
  zh: 一张图最多容纳{limit}次调用。请用 --depth、--root 或 --merge 缩小范围。
too_many_pictures:
  en: That range is {count} pictures, and the limit is {limit}. Give a shorter --range.
  zh: 这个范围共有{count}张图，超过了{limit}张的上限。请缩小 --range。
pictures_need_files:
  en: That range is {count} pictures, each a file. Name them with -o, as in -o tree.svg, or use PDF.
  zh: 这个范围共有{count}张图，每张一个文件。请用 -o 指定文件名（如 -o tree.svg），或改用 PDF。
png_too_large:
  en: To be legible this PNG would need more than {limit} pixels a side. Use SVG or PDF, or a smaller --depth.
  zh: 要看清文字，这张 PNG 的边长将超过{limit}像素。请改用 SVG 或 PDF，或减小 --depth。
mermaid_too_large:
  en: Mermaid draws at most {edges} edges and {characters} characters. Ask for less with --depth, --root or --merge, or use SVG.
  zh: Mermaid 最多绘制{edges}条边、{characters}个字符。请用 --depth、--root 或 --merge 缩小范围，或改用 SVG。
picture_failed:
  en: "The picture could not be drawn: {cause}."
  zh: "无法绘制这张图：{cause}。"
graphviz_failed:
  en: Graphviz could not draw the picture; any line above is its own message. If it lacks a plug-in, install it; on Debian they are in libgvc6.
  zh: Graphviz 无法绘制这张图，上面如有信息，即是它给出的原因。如果缺少插件，请先安装（Debian 上是 libgvc6 软件包）。

cannot_write: {en: 'Cannot write "{path}": {cause}.', zh: "无法写入“{path}”：{cause}。"}
cannot_write_output: {en: "Cannot write the output: {cause}.", zh: "无法写入输出：{cause}。"}
no_such_folder:
  en: 'Cannot write "{path}": the folder "{folder}" does not exist. Create it first.'
  zh: 无法写入“{path}”：文件夹“{folder}”不存在，请先创建。
binary_to_terminal:
  en: A terminal cannot show {format}. Write it to a file, as in -o picture.{format}.
  zh: 终端无法显示{format}，请写入文件，例如 -o picture.{format}。
cause_missing: {en: "there is no such file or folder", zh: "文件或文件夹不存在"}
cause_not_a_folder: {en: "part of its path is not a folder", zh: "路径中有一段不是文件夹"}
cause_is_a_folder: {en: "it is a folder", zh: "这是一个文件夹"}
cause_not_allowed: {en: "permission is denied", zh: "没有权限"}
cause_read_only: {en: "the disk is read-only", zh: "磁盘是只读的"}
cause_disk_full: {en: "no space is left, as the disk is full", zh: "磁盘已满"}
cause_file_too_big: {en: "the file is too large for this system's limit", zh: "文件大小超过了系统的限制"}
cause_link_loop: {en: "its symbolic links form a loop", zh: "符号链接构成了循环"}
cause_long_name: {en: "the name is too long", zh: "名字太长"}

api_no_such_peg:
  en: There is no peg {peg}. Pegs are numbered 0 to {last}.
  zh: 没有编号为{peg}的柱子，柱子的编号是 0 到{last}。
api_bad_function:
  en: hanoi_enter needs a HanoiFunction with a name, and a HanoiRole for each parameter.
  zh: 传给 hanoi_enter 的 HanoiFunction 必须有函数名，每个参数也必须有 HanoiRole。
api_outside_call:
  en: A move, rebind or leave came while no call was running. Call hanoi_enter first, and return at once if it is false.
  zh: 没有正在执行的调用，却记录了移动、参数更新或返回。请先调用 hanoi_enter；若它返回 false，应立即返回。
api_second_run:
  en: A recorder holds one run, but a new call began after the first had returned.
  zh: 一个记录器只能记录一次运行，但第一次调用返回后又开始了新的调用。
api_no_call:
  en: Nothing was recorded. The solver must call hanoi_enter.
  zh: 没有记录到任何调用。求解函数必须调用 hanoi_enter。
api_not_left:
  en: A call never returned. Each path out of the solver must call hanoi_leave.
  zh: 有调用没有返回。求解函数的每个出口都必须调用 hanoi_leave。
api_too_large:
  en: The run needs more than {limit} recorded calls and moves. Use fewer disks, or set share_calls.
  zh: 需要记录的调用和移动超过了{limit}个。请减少盘子数，或启用 share_calls。
api_bad_output:
  en: The output asked for is not a HanoiOutput.
  zh: 所请求的输出类型不是有效的 HanoiOutput。
api_no_file:
  en: The file to write to is NULL. Perhaps fopen failed.
  zh: 要写入的文件指针是 NULL，可能是 fopen 失败了。
merged_too_large:
  en: "This merged tree has too many crossing edges to lay out. Use fewer disks, --root, or a smaller --depth."
  zh: "合并后的图交叉的连线太多，无法排布。请减少盘子数，或使用 --root、更小的 --depth。"
