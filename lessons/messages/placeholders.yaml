# A lesson's placeholders and conditions.

between_roles: {en: ", ", zh: "、"}

placeholder_unknown:
  en: '"{typed}" is not the name of a placeholder. For a brace of your own, write it twice.'
  zh: “{typed}”不是占位符的名字。如果只是想写花括号，请连写两个。
placeholder_misspelt:
  en: 'There is no placeholder "{typed}". Did you mean "{nearest}"?'
  zh: 没有“{typed}”这个占位符。是不是想写“{nearest}”？
placeholder_arguments:
  en: '"{name}" takes {wanted} {wanted?value|values} in its brackets, not {given}.'
  zh: “{name}”的括号里应有{wanted}个值，这里有{given}个。
placeholder_not_closed:
  en: 'The placeholder "{typed}" needs its closing brace here.'
  zh: 占位符“{typed}”后面缺少右花括号。
placeholder_has_no_value:
  en: 'This run has nothing to put in place of "{typed}" here.'
  zh: 在这次运行的这个位置，“{typed}”没有对应的值。
formula_unreadable:
  en: 'A placeholder or a condition cannot be read from here on: "{typed}".'
  zh: 占位符或条件从这里开始读不懂：“{typed}”。
formula_unfinished:
  en: A placeholder or a condition stops before it is complete.
  zh: 占位符或条件没有写完整。
no_such_path:
  en: 'This run has no place "{typed}". A path is written like first.second, root.move or first.return.'
  zh: 这次运行中没有“{typed}”这个位置。路径的写法如 first.second、root.move、first.return。
choices_alike:
  en: In this run, choice {number} says the same as an earlier one.
  zh: 在这次运行中，第{number}个选项与前面的某个选项相同。
run_is_unfit:
  en: 'This run does not meet the lesson''s "when: {when}", so its words may be untrue of it.'
  zh: "这次运行不满足本课的条件“when: {when}”，课文对它未必成立。"
needs_format_2:
  en: '"{key}" needs "format: 2" at the top of the lesson.'
  zh: "要使用“{key}”，请在课程开头写上“format: 2”。"

note_step_unfit:
  en: "{path}:{line}: This step is left out. {cause}"
  zh: "{path}:{line}: 这一步已略去。{cause}"
note_lesson_keeps_run:
  en: "{path}: This lesson goes without {options}, since its words are about another kind of run."
  zh: "{path}: 本课讲的是另一类运行，因此没有采用{options}。"
note_fixed_words:
  en: "{path}:{line}: This step names a peg, a disk or a line in plain words, which will not follow the run. Check that they are true, or use placeholders."
  zh: "{path}:{line}: 这一步直接写出了柱名、盘号或行号，它们不会随运行设定而变。请核对，或改用占位符。"

help_filled: {en: "write the words with their placeholders filled in", zh: "把占位符替换成具体内容后再写出"}

# A generated lesson keeps these braces, as its own placeholders.
lesson_role_names:
  en: "The pegs stay where they are, but each call of {function} gives them roles of its own: a start, a goal and a spare. They are its parameters, in {signature}."
  zh: 柱子始终不动，但{function}的每次调用都会重新给它们分配角色：起始柱、目标柱和辅助柱。这些角色就是{signature}中的参数。
lesson_root_call:
  en: "{this} has the whole job: {tower(n)} must go from {peg(from)} to {peg(to)}. That leaves {peg(aux)} as its spare."
  zh: "{this}负责整个任务：把{tower(n)}从{peg(from)}移到{peg(to)}。剩下的{peg(aux)}就是它的辅助柱。"
lesson_first_call:
  en: "Disk {caller.n} needs {peg(caller.to)} empty, so {tower(n)} must go to {peg(to)} first. Line {this.line} calls {this} for that. The goal and the spare have traded pegs."
  zh: "{caller.n}号盘要去{peg(caller.to)}，所以{tower(n)}得先让到{peg(to)}。为此，第{this.line}行调用{this}：目标柱和辅助柱互换了。"
lesson_second_call:
  en: "Disk {caller.n} has crossed, so {tower(n)} can follow from {peg(from)}. Line {this.line} calls {this} for that. The start and the spare have traded pegs."
  zh: "{caller.n}号盘已经移过去，{tower(n)}可以从{peg(from)}跟上了。为此，第{this.line}行调用{this}：起始柱和辅助柱互换了。"
