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
