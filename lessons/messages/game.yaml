# hanoi play.

game_how_in_lines:
  en: Type a move as two pegs, such as "{from} {to}". Type "hint", "undo", "help" or "quit" at any time.
  zh: 输入两个柱名表示一次移动，例如“{from} {to}”。随时可以输入 hint、undo、help 或 quit。
game_how_on_screen:
  en: Pick a peg to lift its top disk, then another to set it down. Click, or press its number.
  zh: 先选一根柱子拿起盘子，再选一根放下。可以用鼠标点击，也可以按数字键。
game_over: {en: "Press s to start again, or q to quit.", zh: "按 s 重新开始，按 q 退出。"}
game_keys:
  en: " 1-{pegs} peg  u undo  r redo  h hint  ? help  q quit"
  zh: " 1-{pegs} 选柱  u 撤销  r 重做  h 提示  ? 帮助  q 退出"
game_score: {en: "Moves made: {made}. The fewest possible: {best}.", zh: "已移动{made}次，最少需要{best}次。"}
game_score_unproved: {en: "Moves made: {made}. The fewest known: {best}.", zh: "已移动{made}次，已知最少需要{best}次。"}
game_lifted: {en: "You have lifted disk {disk} off {from}. Where should it go?", zh: "已拿起{from}上的{disk}号盘，要放到哪里？"}
game_put_back: {en: "Disk {disk} is back on {from}.", zh: "{disk}号盘已放回{from}。"}
game_nothing_to_lift: {en: "{From} has no disk to lift.", zh: "{from}上没有盘子可拿。"}
game_moved: {en: "Disk {disk} went from {from} to {to}.", zh: "{disk}号盘已从{from}移到{to}。"}
game_solved: {en: "Solved, with no move wasted!", zh: "完成！没有一次多余的移动。"}
game_solved_long: {en: "Solved! You could save {extra} {extra?move|moves}.", zh: "完成！其实还可以少移动{extra}次。"}
game_undone: {en: "Undone: disk {disk} is back on {from}.", zh: "已撤销，{disk}号盘回到{from}。"}
game_nothing_to_undo: {en: "There is no move to undo.", zh: "没有可撤销的移动。"}
game_nothing_to_redo: {en: "There is no move to redo.", zh: "没有可重做的移动。"}
game_not_understood:
  en: '"{typed}" is neither two of the pegs nor a command. "help" lists the commands.'
  zh: “{typed}”既不是两个柱名，也不是命令。输入 help 可查看命令。
game_undo: {en: "take a move back", zh: "撤销一次移动"}
game_redo: {en: "make it again", zh: "重做"}
game_hint: {en: "the best move from here", zh: "提示当前最好的移动"}
game_task: {en: "the goal and the rules", zh: "查看目标和规则"}
game_restart: {en: "start again", zh: "重新开始"}
game_quit: {en: "leave", zh: "退出"}

hint_move_now: {en: "Move disk {disk} from {from} to {to}.", zh: "把{disk}号盘从{from}移到{to}。"}
hint_is_aim:
  en: "It is the largest disk out of place, and nothing is in its way."
  zh: "它是尚未就位的最大盘，现在已没有阻碍。"
hint_serves_aim:
  en: "The largest disk out of place is disk {disk}. To move it from {from} to {to}, first gather all the smaller disks on {aux}."
  zh: "尚未就位的最大盘是{disk}号盘。要把它从{from}移到{to}，得先把更小的盘子都集中到{aux}。"
hint_moves_left: {en: "From here it takes {moves} {moves?move|moves}.", zh: "从现在起最少还要移动{moves}次。"}
hint_solved: {en: "The puzzle is solved already.", zh: "已经完成了。"}
hint_unknown_pegs:
  en: "Hints work only with three pegs."
  zh: "只有三根柱子时才能给出提示。"
hint_unknown_rule:
  en: "With this rule, hints work for at most {limit} disks."
  zh: "在这种规则下，盘子不超过{limit}个时才能给出提示。"
note_no_moves_to_save:
  en: "No move was made, so nothing is saved."
  zh: "没有任何移动，因此未保存文件。"
