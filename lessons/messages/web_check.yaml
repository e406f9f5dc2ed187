# The web page's "Check my program".

web_check_screen: {en: "Check my program", zh: "检查我的程序"}
web_paste_here: {en: "Paste a program, or what it printed", zh: "粘贴程序，或它的输出"}
web_what_check_does:
  en: Paste your Tower of Hanoi in C, C++, Java, Python or JavaScript. This page follows its recursion, and shows where it first goes wrong. Or paste the moves that it printed.
  zh: 粘贴你用 C、C++、Java、Python 或 JavaScript 写的汉诺塔程序。本页会沿着递归逐步推演，指出最早出错的地方。也可以粘贴它输出的移动步骤。
web_any_size: {en: "any", zh: "不限"}
web_field_to: {en: "goal peg", zh: "目标柱"}
web_check_text: {en: "Check", zh: "检查"}
web_edit: {en: "Edit", zh: "修改"}
web_open_file: {en: "Open a file", zh: "打开文件"}
web_nothing_leaves: {en: "Your code is not uploaded.", zh: "代码不会上传。"}
web_nothing_pasted: {en: "There is nothing to check yet. Paste a program, or open a file.", zh: "还没有可检查的内容。请粘贴程序，或打开文件。"}
web_too_long:
  en: That text is too long for this page. If it is a list of moves, try fewer disks.
  zh: 这段文字太长，本页无法处理。如果是移动步骤，请减少盘子数再试。
web_empty_file: {en: "{file} is empty, or could not be read. Save it, and open it again.", zh: "{file}是空文件，或者无法读取。请保存后重新打开。"}
web_not_utf8:
  en: "{file} is not in UTF-8. Which encoding is it in? On Windows, that follows the computer's language."
  zh: "{file}不是 UTF-8 编码，请选择它的编码。简体中文版 Windows 通常用 GBK。"
web_if_garbled: {en: "If the words in {file} look garbled, pick another encoding.", zh: "如果{file}中的文字显示为乱码，请换一种编码。"}
web_not_that_encoding:
  en: "{file} is not text in that encoding. Pick another. If none fits, copy the text from your editor, and paste it here."
  zh: "{file}不是这种编码的文本，请换一种。如果都不对，请从编辑器中复制文字，粘贴到这里。"
web_in_gbk: {en: "Simplified Chinese (GBK)", zh: "简体中文（GBK）"}
web_in_big5: {en: "Traditional Chinese (Big5)", zh: "繁体中文（Big5）"}
web_in_western: {en: "Western (Windows-1252)", zh: "西欧语言（Windows-1252）"}
web_some_lines: {en: "These are lines {first} to {last} of {count}.", zh: "共{count}行，这里显示第{first}到{last}行。"}

web_recursion_right: {en: "The recursion is right", zh: "递归是对的"}
web_only_recursion: {en: "(only the recursion was checked, not compiling)", zh: "（只检查了递归，未检查能否编译）"}
web_slip: {en: "There is an error on line {line}", zh: "第{line}行有错误"}
web_mend_and_check: {en: "Mend that, and check again.", zh: "改正后，请再检查一次。"}
web_output_has_error: {en: "This output holds an error message", zh: "这段输出里有报错信息"}
web_paste_program: {en: "Paste your program here, in place of its output.", zh: "请把程序的代码粘贴到这里，再检查一次。"}
web_look_at_output: {en: "Look at line {line} of the output.", zh: "请看输出的第{line}行。"}
web_last_check: {en: "The last check said:", zh: "上次检查的结果："}
web_recursion_wastes: {en: "The recursion works, but wastes moves", zh: "递归能完成任务，但有多余的移动"}
web_recursion_wrong: {en: "The recursion is wrong", zh: "递归有错"}
web_wrong_from: {en: "The recursion goes wrong with {disks} {disks?disk|disks}", zh: "递归在{disks}个盘子时出错"}
web_moves_right: {en: "These moves are right", zh: "这些移动是对的"}
web_moves_waste: {en: "These moves work, but some are wasted", zh: "这些移动能完成任务，但有多余的"}
web_moves_wrong: {en: "These moves do not solve the puzzle", zh: "这些移动没有完成任务"}
web_ends_elsewhere: {en: "The tower ends on another peg than the call asks for", zh: "盘子最后没有停在调用要求的柱子上"}
web_taken_to_be:
  en: "The puzzle was taken to be: {puzzle}. If yours is another, fill in its disks and its goal peg, and check again."
  zh: "推断出的题目是：{puzzle}。如果你的题目不是这样，请填上盘子数和目标柱，再检查一次。"
web_no_verdict: {en: "This page cannot tell", zh: "本页无法判断"}
web_all_runs: {en: "The text holds {count} runs, and all of them solve their puzzle. This is the first.", zh: "其中有{count}次运行，都完成了任务。下面是第一次。"}
web_one_run: {en: "The text holds {count} runs. This is the one from line {line} on.", zh: "其中有{count}次运行。下面是从第{line}行开始的那一次。"}
web_paste_output: {en: "You can also run it yourself, and paste what it prints.", zh: "你也可以自己运行它，再把输出粘贴到这里。"}
web_read_not_run:
  en: "Read, not run: only the recursion was checked. Whether the program builds, reads its input and prints as it should was not."
  zh: 本页只阅读代码，不运行，所以只检查了递归。程序能否通过编译、输入和输出是否正确，都没有检查。
web_mend: {en: "With this change the recursion is right:", zh: "这样修改后，递归就对了："}
web_details: {en: "Details", zh: "详情"}
web_watch: {en: "Watch it go wrong", zh: "看它怎样出错"}
web_apply_mend: {en: "Apply the mend", zh: "采用这个修改"}
web_back_to_verdict: {en: "‹ Back to the verdict", zh: "‹ 回到检查结果"}
