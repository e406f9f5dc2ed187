# hanoi show as pictures.

help_panes: {en: "what a slide holds, such as swap, pegs, stack, code, tree and sentence", zh: "幻灯片上画哪些部分，如 swap、pegs、stack、code、tree、sentence"}
unknown_pane:
  en: There is no pane "{typed}". Did you mean "{nearest}"? --panes takes any of {panes}.
  zh: 没有名为“{typed}”的部分。是不是“{nearest}”？--panes 可选：{panes}。
panes_need_a_picture:
  en: --panes picks the parts of a picture. Add -o with a .pdf, .png or .svg file.
  zh: --panes 用来选择图片的组成部分。请用 -o 指定 .pdf、.png 或 .svg 文件。
help_crop: {en: "only the drawing, on a clear background", zh: "只要图形本身，背景透明"}
option_needs_a_picture:
  en: --{option} is for pictures. Add -o with a .pdf, .png or .svg file.
  zh: --{option} 只用于图片。请用 -o 指定 .pdf、.png 或 .svg 文件。
crop_needs_one_pane:
  en: --crop draws one pane alone. Name it, as in --panes swap.
  zh: --crop 只画一个部分。请指明是哪一个，如 --panes swap。
pane_fills_blanks:
  en: The pane "{pane}" has no blanks to fill in. Try stack, swap or tree.
  zh: “{pane}”不能留空。请改用 stack、swap 或 tree。
too_many_slides:
  en: That lesson is {count} slides, and the limit is {limit}. Split it into shorter lessons.
  zh: 这一课共有{count}张幻灯片，超过了{limit}张的上限。请把它拆成几课。
no_slides:
  en: That lesson has no steps to make slides of. Add some, or give --at or --range.
  zh: 这一课没有任何步骤，无法生成幻灯片。请添加步骤，或者指定 --at 或 --range。

slide_column_depth: {en: "depth", zh: "深度"}
slide_lines: {en: "lines {first}–{last} of {count}", zh: "第{first}–{last}行，共{count}行"}
slide_levels: {en: "depths {first}–{last} of {count}", zh: "第{first}–{last}层，共{count}层"}
slide_more_calls: {en: "{count} more {count?call|calls} beside these", zh: "两侧另有{count}个调用"}
slide_tree_too_wide: {en: "Too many calls to draw.", zh: "调用太多，无法画出。"}
slide_question: {en: "Question", zh: "问题"}
slide_lesson: {en: "Lesson {number}", zh: "第{number}课"}
slide_place: {en: "Step {step}, move {move}", zh: "第{step}步，已移动{move}次"}
slide_states_key:
  en: "Bold frame: now. Thick line: the path so far."
  zh: "粗框是当前状态，粗线是已走过的路径。"
column_move: {en: "move", zh: "序号"}
column_disk: {en: "disk", zh: "盘号"}
column_way: {en: "pegs", zh: "柱子"}
column_next_line: {en: "next line", zh: "下一行"}

# The title of a moment.
slide_title_start: {en: "{call} is about to run", zh: "即将执行{call}"}
slide_title_begins: {en: "{call} begins", zh: "{call}开始执行"}
slide_title_calls: {en: "{caller} calls {call}", zh: "{caller}调用{call}"}
slide_title_swaps: {en: "{who} swaps the {one} and the {other}", zh: "{who}：{one}与{other}互换"}
slide_title_first_call: {en: "The first call", zh: "第一个递归调用"}
slide_title_second_call: {en: "The second call", zh: "第二个递归调用"}
slide_title_later_call: {en: "The next call", zh: "下一个递归调用"}
slide_title_next_round: {en: "The next round", zh: "下一轮循环"}
slide_title_round: {en: "The loop goes on as {call}", zh: "循环继续：{call}"}
slide_title_move: {en: "Disk {disk} crosses from {from} to {to}", zh: "{disk}号盘从{from}移到{to}"}
slide_title_illegal_move: {en: "This move breaks the rules", zh: "这次移动违反了规则"}
slide_title_prints: {en: "{call} prints a line", zh: "{call}输出一行"}
slide_title_ends: {en: "{call} {ending}", zh: "{call}{ending}"}
slide_title_task_done: {en: "{call} is done", zh: "{call}已完成"}

# Trees and state graphs.
picture_fault:
  en: "The run goes wrong at step {step}, and stops there."
  zh: "运行到第{step}步时出错，就此停止。"
legend_move_row: {en: "The bottom row is the moves, in order.", zh: "最下面一行依次是各次移动。"}
