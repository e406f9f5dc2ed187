# hanoi page, and what all its screens share.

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

web_step: {en: "Step", zh: "单步执行"}
web_screens: {en: "Parts of this page", zh: "本页栏目"}
web_theme: {en: "Light or dark", zh: "切换浅色或深色"}
web_own_language: {en: "English", zh: "中文"}
web_code_language: {en: "Programming language", zh: "编程语言"}
web_bad_link: {en: "This link does not work. {cause}", zh: "这个链接有误。{cause}"}
web_unknown_part: {en: "This page has nothing called “{typed}”.", zh: "本页没有“{typed}”。"}
web_no_storage: {en: "This browser keeps nothing for this page. Your answers will be lost when you close or reload it.", zh: "浏览器不允许本页保存数据。关闭或刷新后，作答记录将会丢失。"}
web_unread_request: {en: "That is more text than this page can take.", zh: "文字太多，本页无法处理。"}
