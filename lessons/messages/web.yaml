# hanoi page. Its script fills in the placeholders, and knows no plurals.

web_summary: {en: "the stepper, or a lesson, as one web page", zh: "把单步执行器或一课做成一个网页文件"}
web_examples:
  en: |-
    hanoi page 4 -o hanoi.html # open it in any browser, with no network
    hanoi page roles -o roles.html # a lesson, with its questions
  zh: |-
    hanoi page 4 -o hanoi.html # 用浏览器打开，无需联网
    hanoi page roles -o roles.html # 一课，连同其中的问题
web_needs_file: {en: "A web page is no use on a terminal. Save it with -o hanoi.html.", zh: "网页不适合输出到终端，请用 -o hanoi.html 保存。"}
web_needs_script: {en: "This page needs JavaScript, and a browser from 2023 or later.", zh: "本页需要启用 JavaScript，并使用 2023 年以后的浏览器。"}

web_start: {en: "start", zh: "开头"}
web_end: {en: "end", zh: "结尾"}
web_pause: {en: "pause", zh: "暂停"}
web_next_move: {en: "next move", zh: "下次移动"}
web_continue: {en: "continue", zh: "执行到断点"}
web_delete: {en: "delete all", zh: "全部删除"}
web_speed: {en: "speed", zh: "速度"}
web_swap: {en: "roles", zh: "角色变化"}
web_position: {en: "Position in the run", zh: "运行到的位置"}
web_controls: {en: "Controls", zh: "控制"}
web_more: {en: "Keys, go to, and breakpoints", zh: "按键、跳转与断点"}
web_theme: {en: "light / dark", zh: "浅色 / 深色"}
web_break_set: {en: "Breakpoint {number} stops at {condition}. Press c to continue to it.", zh: "{number}号断点：{condition}。按 c 执行到断点。"}
web_finished: {en: "finished", zh: "已完成"}
web_live: {en: "running", zh: "正在执行"}
web_future: {en: "not yet called", zh: "尚未调用"}
web_tree_above: {en: "↑ its caller, at depth {depth}", zh: "↑ 上一层调用（深度{depth}）"}

web_check: {en: "Check", zh: "提交"}
web_skip: {en: "Show the answer", zh: "查看答案"}
web_reveal: {en: "Compare with a model answer", zh: "对照参考答案"}
web_blank: {en: "(blank {number})", zh: "（第{number}个空）"}
web_score: {en: "Score: {right} of {questions}.", zh: "得分：共{questions}题，答对{right}题。"}
web_onward: {en: "Next", zh: "继续"}
web_previous: {en: "Back", zh: "上一步"}
web_explore: {en: "Step through", zh: "单步执行"}
web_resume: {en: "Back to the lesson", zh: "回到课程"}
web_lesson: {en: "Lesson", zh: "课程"}
web_exhibit: {en: "Illustration", zh: "示意"}
web_too_large:
  en: This page would hold more than {limit} MiB of data, which is the limit. Use fewer disks, or split the lesson so that each part has fewer different runs and questions.
  zh: 这个网页的数据将超过 {limit} MiB 的上限。请减少盘子数，或把课程拆成几部分，使每部分的运行和题目少一些。
