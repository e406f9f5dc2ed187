# The stepper: its help, its replies, and the words on its screen.

do_step: {en: "one step forward, or K steps", zh: "前进一步，或 K 步"}
do_back: {en: "one step back, or K steps", zh: "后退一步，或 K 步"}
do_next: {en: "one step, or over a whole call", zh: "前进一步，遇到调用就一次执行完"}
do_reverse_next: {en: "the same, backward", zh: "同上，方向相反"}
do_finish: {en: "run until this call has returned", zh: "执行到本次调用返回"}
do_reverse_finish: {en: "back to just before this call", zh: "退回到本次调用之前"}
do_move: {en: "to the next move of a disk", zh: "到下一次移动盘子"}
do_reverse_move: {en: "to the previous move", zh: "到上一次移动盘子"}
do_up: {en: "look at the caller's frame", zh: "查看上一层调用"}
do_down: {en: "look at the frame below", zh: "查看下一层调用"}
do_predict: {en: "test yourself: give the next call's arguments", zh: "自测：说出下一次调用的参数"}
do_play: {en: "play, or pause", zh: "自动播放，或暂停"}
do_faster: {en: "play faster", zh: "加快播放"}
do_slower: {en: "play more slowly", zh: "放慢播放"}
do_goto: {en: "go to a position, such as move:4", zh: "跳到指定位置，如 move:4"}
do_start: {en: "go to the start", zh: "回到开头"}
do_end: {en: "go to the end", zh: "跳到结尾"}
do_break: {en: "set a breakpoint, such as n=2, or list them", zh: "设置断点（如 n=2），或列出断点"}
do_delete: {en: "delete breakpoint K, or all of them", zh: "删除 K 号断点，或全部断点"}
do_continue: {en: "run to the next breakpoint, or the end", zh: "执行到下一个断点或结尾"}
do_reverse_continue: {en: "back to the last breakpoint, or the start", zh: "退回到上一个断点或开头"}
do_backtrace: {en: "the whole stack", zh: "显示完整的调用栈"}
do_pegs: {en: "every disk on every peg", zh: "显示各柱上的全部盘子"}
do_list: {en: "the whole code", zh: "显示完整的代码"}
do_why: {en: "the explanation", zh: "显示讲解"}
do_help: {en: "this help", zh: "显示本帮助"}
do_quit: {en: "leave the stepper", zh: "退出"}
help_line: {en: "{typed}: {does}.", zh: "{typed}：{does}。"}
help_with_short_name: {en: "{typed} (or {short}): {does}.", zh: "{typed}（简写{short}）：{does}。"}
help_screen_foot:
  en: Enter repeats the last motion. Press ":" to type a command by its name.
  zh: 按回车键重复上一个动作。按“:”可直接输入命令名。
help_screen_marks:
  en: In the code, {here} marks the current line, and {waiting} a line where another call waits.
  zh: 代码中，{here} 表示当前行，{waiting} 表示有别的调用正在这一行等待。

prompt_goto:
  en: Give a position, such as move:4, call:2, step:7, move:2^10, start or end.
  zh: 请给出位置，例如 move:4、call:2、step:7、move:2^10、start 或 end。
break_help:
  en: "disk=2 stops at each move of disk 2. line=9 stops at that line's calls and moves. To stop at calls, use {examples} or base. If you give several, all must hold."
  zh: "disk=2 停在 2 号盘的每次移动处。line=9 停在该行的调用或移动处。要停在调用处，可以写{examples}或 base。几个条件写在一起，表示同时满足。"
# For the web page, which has no line= and serves runs with different names.
prompt_delete:
  en: Give the number of a breakpoint to delete, or nothing to delete them all.
  zh: 请输入要删除的断点编号；不输入则全部删除。
prompt_command:
  en: Type a command, such as "step 10" or "help".
  zh: 请输入命令，例如 step 10 或 help。
prompt_escape: {en: "Enter confirms; Esc cancels.", zh: "按回车键确认，按 Esc 取消。"}
input_label: {en: " {label}: ", zh: " {label}："}
label_command: {en: "command", zh: "命令"}
label_delete: {en: "delete", zh: "删除断点"}
prompt_answer: {en: "Your answer (Esc skips)", zh: "你的答案（Esc 跳过）"}

screen_welcome:
  en: Press {key} to take a step.
  zh: 按 {key} 键前进一步。
line_mode_welcome:
  en: Type "step" to take a step, "help" for all the commands, or "quit".
  zh: 输入 step 前进一步，help 查看全部命令，quit 退出。
pane_calls: {en: "Calls", zh: "调用树"}
call_done:
  en: "{call} done"
  zh: "{call} 已完成"
more_disks: {en: "{count} more", zh: "另{count}个"}
title_step:
  en: "step {count}"
  zh: "第 {count} 步"
title_move: {en: "move {count}", zh: "移动 {count}"}
title_depth: {en: "depth {depth}", zh: "深度 {depth}"}
key_space: {en: "space", zh: "空格"}
hint_step: {en: "step", zh: "前进"}
hint_back: {en: "back", zh: "后退"}
hint_play: {en: "play", zh: "播放"}
hint_predict: {en: "predict", zh: "自测"}
hint_move: {en: "move", zh: "下次移动"}
hint_up: {en: "caller", zh: "上一层"}
hint_next: {en: "over", zh: "跨过调用"}
hint_finish: {en: "finish", zh: "执行到返回"}
hint_break: {en: "break", zh: "断点"}
hint_goto: {en: "go to", zh: "跳转"}
hint_pause: {en: "pause (speed {speed})", zh: "暂停（速度{speed}）"}
hint_faster: {en: "faster", zh: "加快"}
hint_slower: {en: "slower", zh: "放慢"}
hint_help_and_quit: {en: "{help} help  {quit} quit", zh: "{help} 帮助  {quit} 退出"}
page_more:
  en: " {down}: more.  Any other key: back. "
  zh: " 按 {down} 翻页，按其他键返回 "
page_end: {en: " Press a key to go back. ", zh: " 按任意键返回 "}
speed: {en: "The speed is now {speed} of {most}.", zh: "播放速度为{speed}（最快{most}）。"}

sentence: {en: "{text}.", zh: "{text}。"}
report_running:
  en: Call {number}, {call}, is running at depth {depth}, on line {line}.
  zh: 第{number}次调用{call}位于第{depth}层，正在执行第{line}行。
report_waiting:
  en: Call {number}, {call}, is waiting at depth {depth}, on line {line}.
  zh: 第{number}次调用{call}位于第{depth}层，正在第{line}行等待。
peg_in_role: {en: "{peg} ({role})", zh: "{peg}（{role}）"}
report_peg: {en: "{Peg} holds {disks}.", zh: "{peg}上有{disks}。"}
report_empty_peg: {en: "{Peg} is empty.", zh: "{peg}上没有盘子。"}

stepper_unknown_command:
  en: There is no command "{typed}". Did you mean "{nearest}"? "help" lists them all.
  zh: 没有“{typed}”这个命令。是不是想输入“{nearest}”？输入 help 可查看全部命令。
stepper_takes_nothing: {en: 'Type "{command}" with nothing after it.', zh: "{command}命令后面不带参数。"}
unknown_key: {en: 'The key "{key}" does nothing. Press ? for help.', zh: "“{key}”键没有作用。按 ? 查看帮助。"}
not_a_distance: {en: '"{typed}" is not a number of steps.', zh: "“{typed}”不是有效的步数。"}
at_the_end: {en: "This is the end of the run.", zh: "已经到结尾了。"}
advice_to_check: {en: '[[To find the line at fault, run "{command}".]]', zh: "[[要找出写错的那一行，请运行“{command}”。]]"}
look_at_line: {en: "Look at line {line}.", zh: "请看第{line}行。"}
at_the_start: {en: "This is the start of the run.", zh: "已经在开头了。"}
outermost_frame:
  en: "This is the outermost call: it has no caller."
  zh: "这是最外层调用，没有上一层。"
innermost_frame: {en: "This is the running call: none is below it.", zh: "这是正在执行的调用，没有下一层。"}
needs_screen: {en: "Play mode needs the full screen.", zh: "自动播放只能在全屏界面中使用。"}

break_on_calls: {en: "Breakpoint {number} stops on calls with {condition}.", zh: "{number}号断点：停在满足{condition}的调用处。"}
break_on_moves: {en: "Breakpoint {number} stops on moves with {condition}.", zh: "{number}号断点：停在满足{condition}的移动处。"}
break_on_line: {en: "Breakpoint {number} stops on calls and moves with {condition}.", zh: "{number}号断点：停在满足{condition}的调用或移动处。"}
break_how: {en: "Use c to continue to it.", zh: "用 c 可执行到断点。"}
break_never: {en: "That never happens in this run.", zh: "本次运行中不会出现这种情况。"}
break_none: {en: "There are no breakpoints.", zh: "目前没有断点。"}
break_hit: {en: "Stopped at breakpoint {number}, {condition}.", zh: "停在{number}号断点（{condition}）。"}
break_not_hit: {en: "No breakpoint was hit.", zh: "没有遇到断点。"}
break_deleted: {en: "Deleted {count} {count?breakpoint|breakpoints}.", zh: "已删除{count}个断点。"}
break_unknown: {en: 'There is no breakpoint "{typed}".', zh: "没有编号为“{typed}”的断点。"}
break_contradicts:
  en: Those conditions cannot all hold at once. Set a breakpoint for each.
  zh: 这些条件不可能同时满足，请分别设置断点。
break_not_understood:
  en: '"{typed}" is not a condition. Write disk=2, line=9, {examples} or base.'
  zh: “{typed}”不是有效的条件。请写成 disk=2、line=9、{examples}或 base。
no_such_disk:
  en: There is no disk {disk}. The disks are 1 to {disks}.
  zh: 没有{disk}号盘，盘子的编号是 1 到{disks}。

predict_first:
  en: What are the outermost call's arguments? Type a number and three pegs, for {names}.
  zh: 第一次调用的参数是什么？请按{names}的顺序，输入一个数和三个柱名。
predict_question:
  en: "{caller} is about to make the call on line {line}. What will it pass? Type a number and three pegs, for {names}."
  zh: "{caller}即将执行第{line}行的调用。这次调用的参数是什么？请按{names}的顺序，输入一个数和三个柱名。"
predict_moved_on: {en: "We skip ahead to just before the next call.", zh: "已执行到下一次调用之前。"}
predict_no_call:
  en: No call is left to predict. Go back first.
  zh: 后面没有调用了，请先后退。
predict_not_understood:
  en: '"{typed}" is not a number and three of the pegs. Give the values, not the parameters'' names.'
  zh: "“{typed}”不是一个数加三个柱名。请写出参数的值，而不是参数名。"
predict_right: {en: "Right: {call}.", zh: "正确：{call}。"}
predict_wrong: {en: "Not quite: it is {call}.", zh: "不对，应该是{call}。"}
score: {en: "Score: {right} of {asked}.", zh: "共答{asked}题，答对{right}题。"}
predict_not_scored:
  en: "You have seen this call before, so it is not scored."
  zh: "这次调用已经答过，不再计分。"
help_screen_title:
  en: "Keys and commands. q quits."
  zh: "按键与命令。按 q 退出。"
