# Mistakes in a lesson file, which come after its name and line, and in asking for a worksheet.

located: {en: "{path}:{line}: {message}", zh: "{path}:{line}: {message}"}
cannot_read: {en: 'Cannot read "{path}": {cause}.', zh: "无法读取“{path}”：{cause}。"}
input_too_large: {en: "{path}: The file is larger than the limit of {limit} MiB.", zh: "{path}: 文件超过了{limit} MiB 的上限。"}
not_text:
  en: "{path}:1: This is a binary file, not text. Save it as plain text, in UTF-8."
  zh: "{path}:1: 这是二进制文件，不是文本。请另存为 UTF-8 纯文本。"
bad_encoding:
  en: "{path}:{line}: The file seems to be in {encoding}, but this line is not. Save the file as UTF-8, or name its encoding with --encoding."
  zh: "{path}:{line}: 文件似乎是{encoding}编码，但这一行不是。请把文件另存为 UTF-8，或用 --encoding 指定编码。"
not_in_named_encoding:
  en: "{path}:{line}: This is not text in {encoding}. Give --encoding another name, or leave it out to have the encoding detected."
  zh: "{path}:{line}: 这里不是{encoding}编码的文本。请给 --encoding 换一种编码，或者去掉它，改为自动识别。"
unknown_encoding:
  en: 'There is no encoding "{typed}". Common ones are UTF-8, GBK, Big5, CP932 (Shift-JIS) and Windows-1252.'
  zh: 没有“{typed}”这种编码。常用的有 UTF-8、GBK、Big5、CP932（Shift-JIS）和 Windows-1252。
note_encoding:
  en: '"{path}" is not UTF-8, and was read as {encoding}. If its text looks wrong, name its encoding with --encoding.'
  zh: “{path}”不是 UTF-8 编码，已按{encoding}读取。如果出现乱码，请用 --encoding 指定编码。
input_is_output:
  en: '"{path}" is the file being read, and is never overwritten. Choose another name.'
  zh: “{path}”正是要读取的文件，不能覆盖。请换一个文件名。

lesson_empty:
  en: The file is empty. "hanoi lesson 3" writes a lesson to start from.
  zh: 文件是空的。可以用 hanoi lesson 3 生成一份课程再修改。
not_a_lesson:
  en: This is not a lesson, which has keys such as "title", "run" and "steps". "hanoi lesson 3" writes one. If it is a program, put "3 --code" before its name, to follow it with 3 disks.
  zh: 这不是课程文件。课程文件应含有 title、run、steps 等键，可以用 hanoi lesson 3 生成。如果它是程序，请在文件名前加上“3 --code”（3 是盘子数）。
yaml_syntax:
  en: 'The YAML is broken here ({problem}). Check the indentation and the brackets, and put quotes around text that has ": " in it.'
  zh: 这里的 YAML 有语法错误（{problem}）。请检查缩进和括号；文字中含有英文冒号加空格时，要用引号括起来。
yaml_control_character: {en: "There is a control character here; this may be a binary file.", zh: "这里有控制字符，这可能是二进制文件。"}
yaml_too_deep: {en: "The YAML is nested more than {limit} deep.", zh: "YAML 的嵌套超过了{limit}层。"}
yaml_alias_bomb:
  en: With its aliases written out, this file would be far over the limit of {limit} MiB.
  zh: 把别名展开后，文件将远远超过{limit} MiB 的上限。
yaml_unknown_alias:
  en: The alias *{name} has no finished anchor before it. An alias cannot stand inside its own anchor.
  zh: 别名 *{name}之前没有已结束的同名锚点。别名不能出现在它自己的锚点之内。
yaml_second_document:
  en: A second YAML document starts here, but a file holds one lesson. Remove the "---".
  zh: 这里开始了第二个 YAML 文档，但一个文件只能包含一份课程。请删去“---”。
typo_tab: {en: "This line is indented with a tab. YAML needs spaces.", zh: "这一行用制表符（Tab）缩进，YAML 只能用空格。"}
typo_hash:
  en: 'YAML takes the rest of this line, from the #, for a comment. To keep it, put the whole text in double quotes. If it is a comment, put a space after the #.'
  zh: "YAML 会把这一行 # 后面的内容当作注释。要保留这些文字，请用英文双引号把整段括起来；如果确实是注释，请在 # 后面加一个空格。"
typo_apostrophe:
  en: "The apostrophe in this line ends the text, which is in single quotes. Type it twice, as in don''t."
  zh: "这段文字用单引号括着，其中的撇号使它提前结束了。请把撇号连写两个，如 don''t。"
typo_wide_space: {en: "This line is indented with a full-width space. Use plain spaces.", zh: "这一行用全角空格缩进，请改用半角空格。"}
typo_wide_colon: {en: 'A key here ends in a full-width colon "：". Use ":" and a space.', zh: "键名后面用了全角冒号“：”，请改为半角冒号加空格。"}
typo_wide_comma: {en: 'There is a full-width comma "，" between the brackets. Use ",".', zh: "括号里用了全角逗号“，”，请改为半角逗号。"}
typo_no_space: {en: "The colon after a key needs a space after it.", zh: "键名后的冒号后面要有一个空格。"}
expected_text: {en: 'Expected text for "{key}". If it starts with a bracket, put it in quotes.', zh: "{key}应为一段文字。若以括号开头，请用引号括起来。"}
expected_boolean: {en: 'Expected true or false for "{key}", not "{typed}".', zh: "{key}应为 true 或 false，不能是“{typed}”。"}
expected_list: {en: 'Expected a list for "{key}", with "- " before each item.', zh: "{key}应为列表，每一项以“- ”开头。"}
expected_mapping: {en: 'Expected keys and values in "{key}", each written as "key: value".', zh: "{key}中应为键值对，写成“键: 值”。"}
unknown_lesson_key:
  en: There is no key "{typed}" here. Did you mean "{nearest}"? The keys are {names}.
  zh: 这里不能使用“{typed}”这个键。是不是想写“{nearest}”？可用的键有{names}。
unknown_role:
  en: There is no role "{typed}". Did you mean "{nearest}"? The roles are {names}.
  zh: 没有“{typed}”这个角色。是不是想写“{nearest}”？可用的角色有{names}。
unknown_kind:
  en: There is no question kind "{typed}". Did you mean "{nearest}"? The kinds are {names}.
  zh: 没有“{typed}”这种题型。是不是想写“{nearest}”？可用的题型有{names}。
doubled_key:
  en: The key "{key}" is given twice, first on line {line}. If this is a new step, start it with "- ".
  zh: 键{key}重复了，第{line}行已经出现过。如果这是新的一步，请以“- ”开头。
format_newer:
  en: This lesson is in format {typed}, and this hanoi reads up to format {known}. Use a newer hanoi.
  zh: 这份课程的 format 是{typed}，而本程序最高只支持{known}。请使用更新的版本。
format_unknown: {en: 'There is no format "{typed}". Write "format: {known}".', zh: "没有“{typed}”这种格式，请写成 format: {known}。"}
too_many_lesson_steps: {en: "A lesson has at most {limit} steps.", zh: "一份课程最多有{limit}步。"}
frame_untrue:
  en: The frame says that {key} is {stated}, but in the run it is {truth}. The call there is {call}.
  zh: frame 中的{key}写的是{stated}，实际运行中却是{truth}。此处的调用是{call}。
swap_untrue:
  en: The swap does not match the run, where it is [{truth}].
  zh: swap 与实际运行不符，应为 [{truth}]。
frame_of_no_call:
  en: 'No call is running at this step, so it can have no frame or swap. Give it a place, such as "at: call:2".'
  zh: "这一步没有正在执行的调用，不能写 frame 或 swap。请指定位置，例如 at: call:2。"
open_needs_say: {en: '"ask: {kind}" needs the question, in "say".', zh: "ask: {kind} 要在 say 中写出题目。"}
answer_not_open:
  en: 'Only "ask: open" and "ask: number" take an answer. The other kinds have their own.'
  zh: "只有 ask: open 和 ask: number 才能写 answer，其他题型自有答案。"
nothing_to_ask_there:
  en: No "{kind}" question can be asked at {at}. Choose another place, or leave "at" out.
  zh: 在{at}处无法出{kind}题。请换一个位置，或者不写 at。
nothing_to_ask: {en: 'This run is too small for a "{kind}" question. Use more disks.', zh: "这次运行太短，无法出{kind}题。请增加盘子数。"}
nothing_to_ask_of_wrong_run:
  en: 'This run makes an illegal move or never ends, which leaves no "{kind}" question to ask. "hanoi check" says what is wrong with a program.'
  zh: "这次运行有非法移动或者停不下来，无法出{kind}题。可以用 hanoi check 查看程序错在哪里。"
open_needs_lesson: {en: 'A question of the kind "{kind}" is your own, so it must come from a lesson file.', zh: "{kind}题的题目由教师自拟，必须写在课程文件中。"}
too_few_versions:
  en: "Only {count} distinct {count?version exists|versions exist}, and you asked for {wanted}. Ask for fewer, add other kinds of question, or leave the pegs free to vary."
  zh: "答案互不相同的只有{count}套，不足{wanted}套。请减少套数、增加题型，或者不要固定柱子。"
too_many_versions: {en: "--versions is at most {limit}.", zh: "--versions 不能超过{limit}。"}
not_a_seed: {en: '--seed needs a whole number below 2^64, not "{typed}".', zh: "--seed 应为小于 2^64 的非负整数，不能是“{typed}”。"}
disks_given_twice:
  en: The number of disks is given as both {first} and {second}.
  zh: 盘子数给出了两次，分别是{first}和{second}。

note_text_replaced:
  en: "{path}:{line}: This text was written for another run, so a generated one takes its place."
  zh: "{path}:{line}: 这段文字针对的是原来的设定，已换成自动生成的讲解。"
note_text_left_out:
  en: "{path}:{line}: This text was written for another run, so it is left out."
  zh: "{path}:{line}: 这段文字针对的是原来的设定，已略去。"
note_step_left_out:
  en: "{path}:{line}: This step does not fit the changed run, so it is left out."
  zh: "{path}:{line}: 这一步不适用于新的设定，已略去。"
note_steps_to_write:
  en: "In the changed lesson, {count?this step has|these steps have} lost words that you may want to write anew: {steps}."
  zh: "改动后的课程中，第{steps}步的原有文字已去掉，可能需要重写。"
note_texts_left_out:
  en: "{count} of the lesson's texts {count?is|are} left out, so as not to give an answer away or contradict a question that was varied."
  zh: 课程中有{count}段文字会泄露答案，或与重新抽取的题目不符，已略去。
note_key_written: {en: 'Wrote "{sheets}", and its key "{key}".', zh: "已写入“{sheets}”及其答案“{key}”。"}
typo_fence:
  en: "This is a Markdown code fence, copied with the lesson. Remove the lines of backquotes."
  zh: "这是连同课程一起复制进来的 Markdown 代码围栏，请删去只有反引号的那几行。"
nothing_to_ask_at_all:
  en: "This run makes no moves, or goes wrong too soon, so there is nothing to ask about it."
  zh: "这次运行没有任何移动，或者很快就出错了，无法出题。"
unknown_value: {en: '"{typed}" is not one of: {names}. Did you mean "{nearest}"?', zh: "“{typed}”不是以下之一：{names}。是不是“{nearest}”？"}
bad_step_depth: {en: 'depth must be a whole number from 1, not "{typed}".', zh: "depth 应是从 1 开始的整数，而不是“{typed}”。"}
bad_choices:
  en: '"ask: choice" and choices go together: 2 to {limit} of them, at least one with "right: true".'
  zh: "ask: choice 与 choices 必须一起使用：选项为 2 到{limit}个，其中至少一个写有 right: true。"
number_needs_answer: {en: '"ask: number" needs an answer that is a whole number, or a figure such as "{moves}".', zh: "ask: number 需要 answer，它应是整数，或“{moves}”这样的数据。"}
