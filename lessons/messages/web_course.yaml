# The web page's course: its home, a lesson, and handing in.

web_course: {en: "Course", zh: "课程"}
web_lessons_finished: {en: "{count} {count?lesson|lessons} finished.", zh: "已学完{count}课。"}
web_answers_are_kept: {en: "Your answers are kept in this browser.", zh: "你的答案保存在这个浏览器里。"}
web_start_lesson: {en: "Start lesson {number}", zh: "开始第{number}课"}
web_continue_lesson: {en: "Continue lesson {number}", zh: "继续第{number}课"}
web_missed: {en: "What you missed", zh: "错题"}
web_missed_step: {en: "Step {step}", zh: "第{step}步"}
web_retry: {en: "Try {count} missed {count?question|questions} again", zh: "重做{count}道错题"}
web_progress_damaged:
  en: The answers that this browser had kept cannot be read. They have been put aside, and the course starts afresh.
  zh: 浏览器里保存的答案无法读取，已另行存放。课程将从头开始。
web_progress_newer:
  en: This browser has answers from a newer version of this page. They are left as they are, so what you answer here is not kept. Open the newer page.
  zh: 浏览器里有较新版本的网页保存的答案。为了不改动它们，你在这里的作答不会保存。请打开较新的网页。

web_back_to_course: {en: "‹ Course", zh: "‹ 课程"}
web_back_to_lesson: {en: "‹ Back to the lesson", zh: "‹ 回到本课"}
web_no_such_lesson: {en: 'This course has no lesson "{typed}".', zh: "这门课程里没有“{typed}”这一课。"}
web_no_such_step: {en: 'This lesson has steps 1 to {steps}, and none called "{typed}".', zh: "本课只有第 1 到{steps}步，没有“{typed}”。"}
web_back: {en: "Back", zh: "上一步"}
web_next: {en: "Next", zh: "下一步"}
web_check: {en: "Check", zh: "提交"}
web_show_answer: {en: "Show the answer", zh: "直接看答案"}
web_play_by_hand: {en: "Move the disks yourself", zh: "自己动手移动盘子"}
web_step_through: {en: "Step through this run", zh: "从这里单步执行"}
web_blank: {en: "Blank {number} of: {line}", zh: "第{number}个空：{line}"}
web_hint_blanks: {en: "Fill in the blanks of this line.", zh: "请填写这一行的空。"}
web_choose_first: {en: "Pick one of the choices first.", zh: "请先选一项。"}
web_fill_in_first: {en: "Leave nothing empty, and then check again.", zh: "还有没填的地方，请填好再提交。"}
web_retrying: {en: "Trying again:", zh: "重做错题："}
web_to_unanswered: {en: "Go to what is still to do", zh: "去做没做的题"}
web_restart: {en: "Start the lesson again", zh: "从头再学"}
web_next_lesson: {en: "Next lesson", zh: "下一课"}
web_to_course: {en: "Back to the course", zh: "回到课程"}
web_done: {en: "Done", zh: "完成"}

web_hand_in: {en: "Hand in", zh: "交作业"}
web_hand_in_holds: {en: "This saves a file for your teacher. It holds your first answer to each question of:", zh: "这里会保存一个交给老师的文件。其中是你对以下各课每道题的第一次作答："}
web_nothing_to_hand_in: {en: "You have not answered any question yet, so there is nothing to hand in.", zh: "你还没有答过题，没有可交的内容。"}
web_your_name: {en: "Your name or student number", zh: "你的姓名或学号"}
web_save_file: {en: "Save the file", zh: "保存文件"}
web_handed_in: {en: "Look for {file} in your downloads, and send it to your teacher.", zh: "请在下载文件夹里找到 {file}，把它发给老师。"}

web_my_work: {en: "My work", zh: "我的记录"}
web_shared_computer: {en: "Sharing this computer?", zh: "与别人共用这台电脑？"}
web_work_of: {en: "This browser keeps the work of {student}.", zh: "这个浏览器里保存着{student}的学习记录。"}
web_work_unsigned: {en: "This browser keeps some work, with no name on it yet.", zh: "这个浏览器里保存着学习记录，还没有署名。"}
web_no_work: {en: "This browser keeps nobody's work.", zh: "这个浏览器里没有任何人的学习记录。"}
web_why_remove:
  en: Whoever uses it next will see the answers, the name and any pasted program. On a shared computer, remove them when you leave, or if they are not yours.
  zh: 下一个使用的人会看到其中的答案、姓名和粘贴过的程序。在公用电脑上，离开前请清除记录；如果记录不是你的，也请先清除。
web_hand_in_first: {en: "If they are yours, hand in first.", zh: "如果是你的，请先交作业。"}
web_other_lessons:
  en: "Answers given on other pages would go too: {lessons}. Hand those in from their own pages."
  zh: 在其他网页上的作答也会一并清除：{lessons}。这些课请到各自的网页上交。
web_remove: {en: "Remove everything…", zh: "清除全部记录…"}
web_remove_for_good: {en: "Remove all this work? Only a file saved with Hand in can bring answers back.", zh: "确定清除全部记录吗？清除后，只有交作业时保存的文件才能恢复答案。"}
web_keep: {en: "No, keep it", zh: "不，保留"}
web_confirm_removing: {en: "Yes, remove it", zh: "确定清除"}
web_bring_back: {en: "Bring your answers back", zh: "恢复答案"}
web_how_to_bring_back: {en: "To go on from another computer or another day, open the file that you saved with Hand in.", zh: "换了电脑或清除记录后，打开交作业时保存的文件，就能接着学。"}
web_brought_back: {en: "Your answers are back.", zh: "答案已恢复。"}
web_not_a_hand_in: {en: "This page cannot read answers in that file. Choose one that was saved with Hand in.", zh: "无法从这个文件中读出答案。请选择交作业时保存的文件。"}
web_other_answers_here:
  en: This browser has other answers, which may be someone else's. If they are yours, sign them at Hand in with the same name as that file. If not, remove them. Then open the file again.
  zh: 浏览器里另有答案，可能是别人的。如果是你的，请在交作业页填上与文件中相同的姓名；如果不是，请先清除。然后重新打开文件。
