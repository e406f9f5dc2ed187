# hanoi page, and what all its screens share.

web_summary: {en: "the course, stepper, game and check as one web page", zh: "把课程、单步执行、游戏和检查做成一个网页"}
web_examples:
  en: |-
    hanoi page -o course.html # open it in any browser, with no network
    hanoi page 4 -o hanoi.html # it opens in the stepper
    hanoi page roles stack -o week5.html # with these lessons as its course
  zh: |-
    hanoi page -o course.html # 用浏览器打开，无需联网
    hanoi page 4 -o hanoi.html # 打开后进入单步执行
    hanoi page roles stack -o week5.html # 以这几课作为课程
web_needs_file: {en: "A web page is no use on a terminal. Save it with -o hanoi.html.", zh: "网页不适合输出到终端，请用 -o hanoi.html 保存。"}
web_needs_script: {en: "Loading… If nothing appears, turn on JavaScript, or use a browser from 2023 or later.", zh: "正在加载……如果一直没有反应，请启用 JavaScript，或改用 2023 年以后的浏览器。"}

web_step: {en: "Step", zh: "单步执行"}
web_screens: {en: "Parts of this page", zh: "本页栏目"}
web_theme: {en: "Light or dark", zh: "切换浅色或深色"}
web_own_language: {en: "English", zh: "中文"}
web_code_language: {en: "Programming language", zh: "编程语言"}
web_bad_link: {en: "This link does not work. {cause}", zh: "这个链接有误。{cause}"}
web_unknown_part: {en: "This page has nothing called “{typed}”.", zh: "本页没有“{typed}”。"}
web_no_storage: {en: "This browser keeps nothing for this page. Your answers will be lost when you close or reload it, so save them first with Hand in.", zh: "浏览器不允许本页保存数据。关闭或刷新后，作答记录将会丢失，请先用“交作业”保存。"}
web_unread_request: {en: "That is more text than this page can take.", zh: "文字太多，本页无法处理。"}
web_too_large:
  en: This page would hold more than {limit} MiB of data, which is the limit. Use a smaller run, or fewer lessons.
  zh: 这个网页的数据将超过 {limit} MiB 的上限。请缩小运行规模，或减少课数。
web_cannot_run:
  en: A lesson can show "{path}" only by running it, and a web page runs no program. To put one run of it on a page, use --code without a lesson.
  zh: 课程必须运行“{path}”才能展示它，而网页不能运行程序。要把它的一次运行放到网页上，请只用 --code，不带课程。
web_same_name: {en: 'Two lessons are called "{name}". Rename one, so that links and answers can tell them apart.', zh: "有两课都叫“{name}”。请给其中一课改名，以便区分链接和作答记录。"}
web_at_needs_run: {en: "--at is a place in one run, so it cannot go with several lessons.", zh: "--at 指的是一次运行中的位置，不能与多课同时使用。"}

# The stepper
web_recursion: {en: "Recursion to step through", zh: "要单步执行的递归"}
web_own_program: {en: "this page's program", zh: "本页的程序"}
web_solvers: {en: "Tower of Hanoi", zh: "汉诺塔"}
web_other_recursions: {en: "Other recursions", zh: "其他递归"}
web_field_disks: {en: "disks", zh: "盘子数"}
web_field_pegs: {en: "pegs", zh: "柱子"}
web_field_forbid: {en: "forbid", zh: "禁止"}
web_field_start: {en: "start", zh: "起始局面"}
web_field_goal: {en: "goal", zh: "目标局面"}
web_field_call: {en: "call", zh: "调用"}
web_field_memo: {en: "remember results", zh: "记住结果"}
web_apply: {en: "set", zh: "确定"}
web_start: {en: "start", zh: "开头"}
web_end: {en: "end", zh: "结尾"}
web_pause: {en: "pause", zh: "暂停"}
web_continue: {en: "continue", zh: "执行到断点"}
web_position: {en: "Position in the run", zh: "运行到的位置"}
web_controls: {en: "Controls", zh: "控制"}
web_does_with_key: {en: "{Does} (key: {key})", zh: "{does}（按键：{key}）"}
web_tools: {en: "Breakpoints and commands", zh: "断点与命令"}
web_condition: {en: "Where to stop", zh: "断点条件"}
web_line: {en: "A position, or a command", zh: "位置或命令"}
web_delete_breakpoint: {en: "Delete breakpoint {number}: {condition}", zh: "删除{number}号断点：{condition}"}
web_keys: {en: "help", zh: "帮助"}
web_close: {en: "close", zh: "关闭"}
web_check_prediction: {en: "check", zh: "提交"}
web_skip_prediction: {en: "skip", zh: "跳过"}
web_reset_score: {en: "reset score", zh: "重新计分"}
