# hanoi learn.

learn_summary: {en: "a course on recursion, in the terminal", zh: "在终端里学习递归课程"}
learn_examples:
  en: |-
    hanoi learn # choose among the lessons
    hanoi learn roles # one of them, by name or number; or your own file
    hanoi learn --hand-in ann.yaml --student Ann # your answers, for your teacher
  zh: |-
    hanoi learn # 从课程中选一课
    hanoi learn roles # 按名字或序号直接开始，也可以是自己的课程文件
    hanoi learn --hand-in ann.yaml --student Ann # 导出答案，交给老师
unknown_lesson:
  en: There is no lesson "{typed}". Did you mean "{nearest}"? "hanoi list lessons" names them all.
  zh: 没有名为“{typed}”的课程。是不是“{nearest}”？全部课程可用 hanoi list lessons 查看。
learn_no_such_number: {en: "The lessons are numbered from 1 to {count}.", zh: "课程的序号是 1 到{count}。"}
learn_course: {en: "Recursion, with the Tower of Hanoi", zh: "用汉诺塔学递归"}
learn_choose_in_lines: {en: "Press Enter for lesson {number}. Or type a lesson's number or name, or quit.", zh: "按回车学习第{number}课，或输入课程的序号、名字；输入 quit 退出。"}
learn_choose_keys: {en: "Up, Down or a number: choose   Enter: start   q: quit", zh: "上下键或数字：选择   回车：开始   q：退出"}
learn_welcome:
  en: Press Enter for the next step, and {left} to go back. At a question, type your answer and press Enter. Esc leaves the lesson.
  zh: 按回车继续，按 {left} 后退。遇到问题时，输入答案再按回车。按 Esc 离开本课。
learn_commands:
  en: "Press Enter to go on. At a question, type your answer. Commands: next, back, again, skip (see the answer), step (step through this run), help, quit."
  zh: "按回车继续，遇到问题时输入答案。命令：next 下一步，back 上一步，again 重看，skip 跳过并看答案，step 单步执行，help 帮助，quit 退出。"
learn_keys: {en: "Enter next   {left} back   Tab step through   q leave", zh: "回车 继续   {left} 后退   Tab 单步执行   q 离开"}
learn_keys_with_game: {en: "Enter next   {left} back   Tab step through   p play by hand   q leave", zh: "回车 继续   {left} 后退   Tab 单步执行   p 动手试玩   q 离开"}
learn_keys_at_title: {en: "Enter start   q leave", zh: "回车 开始   q 离开"}
learn_keys_at_score: {en: "Enter finish   {left} back", zh: "回车 结束   {left} 后退"}
learn_step_of: {en: "Step {step} of {steps}", zh: "第{step}步，共{steps}步"}
learn_scroll: {en: "   (more: Up and Down scroll)", zh: "   （还有内容：按上下键滚动）"}

learn_hint_choice: {en: "Type the number of your choice, 1 to {count}.", zh: "请输入选项的序号（1 到{count}）。"}
learn_hint_number: {en: "Type a number, in digits.", zh: "请用阿拉伯数字输入一个数。"}
learn_hint_peg: {en: "Type a peg's name.", zh: "请输入柱子的名字。"}
learn_hint_blanks: {en: "Type this line's {count} blanks in order, with spaces between.", zh: "请按顺序输入这一行的{count}个空，用空格隔开。"}
learn_hint_pile: {en: "Type this peg's disks from the bottom up, or - if it has none.", zh: "请自下而上输入这根柱子上的盘子；没有盘子就输入 -。"}
learn_hint_open: {en: "Write your answer in a sentence or two. Then compare it with a model answer.", zh: "请用一两句话写下你的回答，再对照参考答案。"}
learn_or_skip: {en: 'Or type "skip" to see the answer.', zh: "也可以输入 skip 直接看答案。"}
learn_not_an_answer: {en: "That cannot be marked.", zh: "无法识别这个答案。"}
learn_no_such_choice: {en: "Which choice do you mean?", zh: "无法确定你选的是哪一项。"}
learn_not_the_blanks:
  en: That cannot be marked. Type {count} values, in the order of the blanks. Write a number in digits, not as a formula. The pegs are {pegs}.
  zh: 无法识别这个答案。请按空的顺序输入{count}个值，数字不要写成算式。柱名是{pegs}。
learn_right_skips: {en: "Type an answer, or press {right} to skip and see it.", zh: "请输入答案，或按 {right} 跳过并查看答案。"}
learn_answer_first: {en: "Answer first. That would give it away.", zh: "请先作答，否则会提前看到答案。"}
learn_no_game: {en: "This step is about a program, and has no puzzle to play.", zh: "这一步讲的是程序，没有可以试玩的内容。"}
learn_quit_returns: {en: 'Type "quit" to come back to the lesson.', zh: "输入 quit 回到课程。"}
learn_q_returns: {en: "Step through the run. Press q to come back to the lesson.", zh: "现在可以单步执行。按 q 回到课程。"}

learn_right: {en: "Right.", zh: "答对了。"}
learn_wrong: {en: '"{typed}" is not right.', zh: "“{typed}”不对。"}
learn_wrong_choice: {en: "You chose {chosen}. The answer is {right}.", zh: "你选了{chosen}，正确答案是{right}。"}
learn_mark_right: {en: "(right)", zh: "（对）"}
learn_mark_wrong: {en: "(missed; this is the answer)", zh: "（答错了，这是正确答案）"}
learn_score: {en: "Score: {right} of {questions} {questions?question|questions} right.", zh: "得分：共{questions}题，答对{right}题。"}
learn_still_open: {en: "You have {count} {count?question|questions} still to do.", zh: "还有{count}道题没有做。"}
learn_look_again: {en: "Worth another look: {count?step|steps} {steps}.", zh: "值得再看一遍：第{steps}步。"}
learn_no_score: {en: "That is the end of the lesson.", zh: "本课结束。"}
