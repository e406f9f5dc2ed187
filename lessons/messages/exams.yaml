# Exams, class lists, and the key of many versions.

help_exam: {en: "no worked example and nothing half filled in; show the points", zh: "生成试卷：没有例题，不预填答案，标出分值"}
help_points: {en: "what each question is worth, or one number for all. Default: 1", zh: "各题的分值；只写一个数则每题相同。默认为 1"}
help_roster: {en: "a class list: a named version for each student. -o DIR/ gives a file each", zh: "学生名单：每人一套，印有姓名。用 -o 文件夹/ 则每人一个文件"}
help_key_style: {en: "the key as one table, or as every sheet filled in. Default: grid for several versions", zh: "答案排成一张表（grid），或逐套列出（full）。多套时默认为 grid"}

ask_moves_excerpt: {en: "Write moves {first} to {last}, in order.", zh: "按顺序写出第{first}次到第{last}次移动。"}
ask_trace_excerpt:
  en: "Here is a part of its trace, from move {move} on. Complete it. What a call does is indented under it."
  zh: "下面是它的执行过程中从第{move}次移动开始的一段，请补全。每次调用所做的事，缩进写在它的下面。"
reason_excerpt:
  en: "Skip each call that ends before move {move}, and count its moves. At move {move}, the stack holds {calls}. Follow the code from there."
  zh: "在第{move}次移动之前结束的调用可以整个跳过，只数它的移动次数。第{move}次移动时，栈中有{calls}。从这里接着执行代码即可。"
ask_count_no_helpers:
  en: "Count only the calls of {functions}. Calls of helper functions do not count."
  zh: "只计{functions}的调用，不计其他辅助函数的调用。"
ask_count_tasks:
  en: "Count each task as one call. Calls of helper functions do not count."
  zh: "每个任务算一次调用，不计辅助函数的调用。"

exam_question_points: {en: "{label} ({points} {count?point|points})", zh: "{label}（{points}分）"}
exam_total: {en: "{points} {count?point|points} in all", zh: "满分{points}分"}
exam_score: {en: "Score:", zh: "得分："}

grid_heading: {en: "Answer key for {count} {count?version|versions}", zh: "参考答案（共{count}套）"}
grid_legend:
  en: "A cell gives a question's blanks in order. A semicolon ends a line. In a tree, take the calls in the order that they start."
  zh: "每格按顺序列出该题各空的答案，分号表示一行结束。调用树按各次调用开始的先后排列。"
grid_version: {en: "Version", zh: "卷号"}
grid_question: {en: "Q{number}", zh: "第{number}题"}
grid_see_below: {en: "see below", zh: "见解析"}
grid_reasons: {en: "Reasons", zh: "解析"}
grid_reasons_are_of_first:
  en: "These are the reasons for version 1. The other versions are worked out in the same way."
  zh: "以第 1 套为例，其余各套的解法相同。"

not_points:
  en: '"{typed}" is not a number of points. Write numbers from 0 to {limit}, such as --points 2,2,1.5.'
  zh: "“{typed}”不是分值。请写 0 到{limit}之间的数，如 --points 2,2,1.5。"
points_too_unequal:
  en: "Moodle cannot share such unequal points among the blanks. Give no question more than 100 times the points of another."
  zh: "各题分值相差太大，Moodle 无法把分数分到每个空。最高分值请不要超过最低分值的 100 倍。"
points_do_not_match:
  en: "--points gives {given} numbers, but the sheet has {count} {count?question|questions}. Give one number for each question, or one for all."
  zh: "--points 给了{given}个分值，而练习卷有{count}道题。请给每题写一个分值，或者只写一个数。"
sheet_title_not_text:
  en: "The title has a character that cannot be printed. Type it again."
  zh: "标题中有无法打印的字符，请重新输入。"
folder_would_hold_answers:
  en: "The format {format} holds the answers, so it cannot give each student a file. Use --format pdf, or name one file with -o."
  zh: "{format}格式含有答案，不能作为发给学生的文件。请改用 --format pdf，或用 -o 指定一个文件。"
note_folder_written:
  en: 'Wrote {count} {count?sheet|sheets} in "{folder}", and the key "{key}".'
  zh: "已在“{folder}”中写入{count}份练习卷，答案在“{key}”。"
note_steps_in_key:
  en: "{count?Step|Steps} {steps} of the lesson would give an answer away, so only the key has {count?it|them}."
  zh: "课程的第{steps}步会泄露答案，所以只印在参考答案中。"
note_answers_shown:
  en: "One of these questions shows a part of another's answer, and this run has no other place to ask about. Use a larger call, or fewer questions."
  zh: "有一道题会显示另一道题的部分答案，而这次运行没有别处可以出题。请换一个更大的调用，或减少题目。"

roster_is_workbook:
  en: '"{path}" is a spreadsheet''s own file. Open it, and save it as CSV.'
  zh: "“{path}”是电子表格文件。请打开它，另存为 CSV。"
roster_empty: {en: '"{path}" lists no students.', zh: "“{path}”中没有学生。"}
roster_needs_header:
  en: 'It is not clear which column holds the names. Give the list a first row with the heading "Name", or "Family name" and "Given name". Head the numbers "ID".'
  zh: "无法确定哪一列是姓名。请在第一行写上表头“姓名”（或“姓”和“名”），学号一列写“学号”。"
roster_title_or_name:
  en: '"{typed}" may be a title, or a student. Put the heading "Name" on the line above the first student.'
  zh: "无法确定“{typed}”是标题还是学生。请在第一名学生的上一行写上表头“姓名”。"
roster_two_name_columns:
  en: 'Both "{first}" and "{second}" could hold the names. Remove or rename one of those columns.'
  zh: "“{first}”和“{second}”两列都可能是姓名。请删去其中一列，或改一下表头。"
roster_unclosed_quote:
  en: "A quotation mark opens here and is never closed. Close it, or remove it."
  zh: "这里的引号没有配对。请补上后引号，或把它删去。"
roster_extra_cells:
  en: "This row has more cells than the header. Put a name that holds a comma in quotes, or give each column a heading."
  zh: "这一行的格数比表头多。含有逗号的姓名要加引号，每一列都要有表头。"
roster_no_name: {en: "This row has no name. Fill it in, or remove the row.", zh: "这一行没有姓名。请补上，或删去这一行。"}
roster_not_a_name:
  en: '"{typed}" has more than {limit} characters, or one that cannot be printed.'
  zh: "“{typed}”超过了{limit}个字符，或含有无法打印的字符。"
roster_rounded_id:
  en: 'A spreadsheet has rounded this student''s number to "{typed}". Format the column as text, and save the list again.'
  zh: "这个学号被电子表格改成了“{typed}”。请把这一列设为文本格式，再重新保存。"
roster_shared_id:
  en: 'The number "{id}" is also that of "{name}" on line {first}. Correct one of them.'
  zh: "学号“{id}”与第{first}行的“{name}”相同。请改正其中一个。"
roster_too_long:
  en: "The list has more than {limit} students, which is the limit. Split it into classes."
  zh: "名单超过了{limit}人的上限。请分班生成。"
note_listed_twice:
  en: '"{name}" is on lines {first} and {second} with the same number, and gets one sheet.'
  zh: "“{name}”在第{first}行和第{second}行重复出现，学号相同，只生成一份。"
note_shared_name:
  en: '"{name}" is on lines {first} and {second}. Each gets a sheet. Add a column "ID" to tell them apart.'
  zh: "第{first}行和第{second}行都是“{name}”，各生成一份。可以加一列“学号”来区分。"
note_roster_read:
  en: 'The list has {count} {count?student|students}, from "{first}" to "{last}".'
  zh: "名单上共有{count}名学生，从“{first}”到“{last}”。"
note_questions_unvaried:
  en: "{count?Question|Questions} {numbers} {count?is|are} the same in every version, since this call has only one place to ask about. Make a set for each of several calls, or choose other --questions."
  zh: "这个调用只有一处可以出题，所以第{numbers}题在各套中都相同。可以换几个调用各出一组，或用 --questions 选择其他题型。"
