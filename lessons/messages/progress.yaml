# Saved progress, handing in, and hanoi mark.

help_restart: {en: "start the lesson again. Your first answers are still the ones handed in", zh: "从头再学一遍。上交的仍是第一次的答案"}
help_hand_in: {en: "write your saved answers to this file, for your teacher", zh: "把已保存的答案写入这个文件，用来交给老师"}
help_student: {en: "your name or student number, for --hand-in. It is remembered", zh: "上交答案时署的姓名或学号，只需输入一次"}
help_lessons: {en: "the lessons that were set, by name or file. Default: each built-in one that was answered", zh: "布置的课程，写名字或文件均可。默认批改学生答过的内置课程"}

learn_resumes: {en: "You stopped at step {step} of {steps}.", zh: "上次学到第{step}步，共{steps}步。"}
learn_finished_before: {en: "You have finished this lesson.", zh: "这一课你已经学完了。"}
learn_changed:
  en: This lesson has changed. It no longer asks {count} {count?question|questions} that you answered.
  zh: 本课内容有改动，你答过的题中有{count}道已不在本课中。
learn_first_answers_count: {en: "Your first answers are still the ones that you hand in.", zh: "上交的仍是第一次的答案。"}
learn_answered_elsewhere: {en: "This was already answered in another window. That answer stands.", zh: "这道题已在另一个窗口作答，以那次为准。"}
learn_you_wrote: {en: "You wrote: {text}", zh: "你的回答：{text}"}
learn_nothing_missed: {en: "There is no missed question to try again.", zh: "没有需要重做的错题。"}
learn_type_play: {en: 'Type "play" to move the disks yourself.', zh: "输入 play 可以自己动手移动盘子。"}
learn_type_retry: {en: 'Type "retry" to try the missed questions again.', zh: "输入 retry 重做错题。"}
learn_type_restart: {en: 'Type "restart" to start the lesson again.', zh: "输入 restart 从头再学。"}
learn_retry_or_finish: {en: 'Type "retry" to try what you missed again, or press Enter to finish.', zh: "输入 retry 重做错题，或按回车结束。"}
learn_restart_or_finish: {en: 'Type "restart" to start the lesson again, or press Enter to finish.', zh: "输入 restart 从头再学，或按回车结束。"}
learn_press_p: {en: "Press p to move the disks yourself.", zh: "按 p 可以自己动手移动盘子。"}
learn_press_r: {en: "Press r to try {count} missed {count?question|questions} again.", zh: "按 r 重做{count}道错题。"}
learn_press_a: {en: "Press a to start the lesson again.", zh: "按 a 从头再学。"}
learn_keys_to_resume: {en: "Enter go on   q leave", zh: "回车 继续   q 离开"}
retry_summary:
  en: Here are the questions that you missed, with new values where that is possible. This is practice, and does not change your score.
  zh: 下面重做错题，部分题目换了数据。这只是练习，不改变得分。
retry_score: {en: "This time you got {right} of {questions} right.", zh: "这次重做{questions}题，答对{right}题。"}

status_at_step: {en: "step {step}/{steps}", zh: "学到{step}/{steps}步"}
status_read: {en: "done", zh: "已学完"}
status_done: {en: "done, {right}/{questions} right", zh: "已学完，答对{right}/{questions}"}
status_missed: {en: "{status}, {count} to retry", zh: "{status}，{count}题待重做"}

progress_file_fails: {en: "{path}: {cause}", zh: "{path}：{cause}"}
progress_not_saved: {en: "Your answers are not being saved. {why}", zh: "你的答案未能保存。{why}"}
progress_newer: {en: "Your progress in {path} was left as it is. {why}", zh: "学习进度文件{path}未作改动。{why}"}
progress_set_aside:
  en: Your saved progress was damaged, so a new file is started. The old one is kept as {path}.
  zh: 学习进度文件已损坏，现改用新文件。原文件保留为{path}。

record_foreign: {en: 'This is not a file from "hanoi learn --hand-in".', zh: "这不是 hanoi learn --hand-in 生成的文件。"}
record_newer:
  en: This file has format {version}, and this hanoi knows only format {known}. Install a newer hanoi.
  zh: 这个文件的格式版本是{version}，当前的 hanoi 只支持版本{known}。请升级 hanoi。
record_damaged: {en: "This file is damaged at line {line}. Ask for it again.", zh: "文件第{line}行已损坏，请学生重新上交。"}
record_cut_short: {en: "The end of this file is missing. Ask for it again.", zh: "文件不完整，请学生重新上交。"}
record_too_many_lessons: {en: "This file holds more than {limit} lessons.", zh: "文件中的课程超过了{limit}门。"}

hand_in_ask_name: {en: "Type your name, as your teacher knows it.", zh: "请输入你的姓名或学号。"}
hand_in_account_name: {en: 'The file is signed "{name}". To sign it with your own name, add --student NAME.', zh: "文件的署名是“{name}”。要署自己的姓名，请加上 --student 姓名。"}
hand_in_cannot_read: {en: "Your saved answers in {path} cannot be read.", zh: "无法读取保存在{path}中的答案。"}
hand_in_not_that_lesson: {en: 'No answers are saved for "{typed}".', zh: "没有保存过“{typed}”的答案。"}
hand_in_empty: {en: 'You have not answered anything yet, so the file holds no answers.', zh: "你还没有答过题，文件里没有答案。"}
hand_in_done: {en: "Wrote the answers of {student} to {lessons}. Send the file to your teacher.", zh: "已写入{student}的答案，课程：{lessons}。请把文件交给老师。"}

mark_summary: {en: "mark the answers that students hand in from the course", zh: "批改学生上交的课程答案"}
mark_examples:
  en: |-
    hanoi mark answers/ # each built-in lesson that each student has answered
    hanoi mark --lessons roles,stack answers/ -o marks.csv # a row for each student and lesson
  zh: |-
    hanoi mark answers/ # 批改每名学生答过的内置课程
    hanoi mark --lessons roles,stack answers/ -o marks.csv # 每名学生的每一课各占一行
mark_what: {en: 'Name the files to mark, or their folder. Students make them with "hanoi learn --hand-in FILE".', zh: "请给出要批改的文件或文件夹。学生可用 hanoi learn --hand-in 文件名 生成这种文件。"}
mark_no_files: {en: 'There is no file from "hanoi learn --hand-in" there.', zh: "没有找到 hanoi learn --hand-in 生成的文件。"}
mark_passed_over: {en: "{file} is not a hand-in, and was left out.", zh: "{file}不是上交的答案，已略过。"}
mark_is_not_for_programs:
  en: 'This command marks answers to the lessons.[[ To mark programs, use "hanoi check --by-student".]]'
  zh: 这条命令批改的是课程的答案。[[批改程序请用 hanoi check --by-student。]]
mark_heading: {en: "{student} ({file})", zh: "{student}（{file}）"}
mark_result: {en: "{lesson}: {right} of {questions} right, {answered} answered", zh: "{lesson}：共{questions}题，作答{answered}题，答对{right}题"}
mark_not_marked: {en: "{lesson}: not marked", zh: "{lesson}：未批改"}
mark_written: {en: "Step {step}: {text}", zh: "第{step}步：{text}"}
mark_no_options: {en: "no options", zh: "默认选项"}
mark_no_answers: {en: "The file holds no answers.", zh: "文件里没有答案。"}
mark_needs_lesson: {en: "This lesson is not built in. Give its file with --lessons.", zh: "这不是内置课程，请用 --lessons 给出课程文件。"}
mark_options_do_not_suit: {en: "Your options do not suit this lesson.", zh: "所给选项不适用于这一课。"}
mark_other_run: {en: "Played with {options}, so the questions differ from those that you set.", zh: "学生用的是{options}，题目与布置的不同。"}
mark_played_before: {en: "Played earlier with {options}, which may have shown the answers.", zh: "学生此前用{options}学过这一课，可能已看过答案。"}
mark_strays:
  en: "{count} {count?answer is|answers are} to questions that this lesson does not ask, and {count?was|were} not marked. The student had another version of it."
  zh: 有{count}个答案对应的题目不在本课中，未予批改。学生用的是本课的另一个版本。
mark_options_not_taken:
  en: It was played with {options}. If you set those options, give them to "hanoi mark" too.
  zh: 学生用的是{options}。如果这是你布置的，批改时请加上同样的选项。
mark_same_name: {en: "{file} has the same name on it.", zh: "{file}的署名与此相同。"}
