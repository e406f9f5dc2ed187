# hanoi show as pictures.

help_panes: {en: "what a slide holds, such as swap, pegs, stack, code, tree and sentence", zh: "幻灯片上画哪些部分，如 swap、pegs、stack、code、tree、sentence"}
unknown_pane:
  en: There is no pane "{typed}". Did you mean "{nearest}"? --panes takes any of {panes}.
  zh: 没有名为“{typed}”的部分。是不是“{nearest}”？--panes 可选：{panes}。
panes_need_a_picture:
  en: --panes picks the parts of a picture. Add -o with a .pdf, .png or .svg file.
  zh: --panes 用来选择图片的组成部分。请用 -o 指定 .pdf、.png 或 .svg 文件。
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
slide_answer: {en: "Answer", zh: "答案"}
slide_place: {en: "Step {step}, move {move}", zh: "第{step}步，已移动{move}次"}

# Trees and state graphs.
picture_fault:
  en: "The run goes wrong at step {step}, and stops there."
  zh: "运行到第{step}步时出错，就此停止。"
legend_move_row: {en: "The bottom row is the moves, in order.", zh: "最下面一行依次是各次移动。"}
