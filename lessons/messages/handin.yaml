# Work as it is handed in: folders, archives, notebooks and reports.

skipped_notes: {en: "It holds no program and no list of moves.", zh: "其中没有程序，也没有移动序列。"}
skipped_prose:
  en: It is writing about the puzzle, not a list of moves.[[ If it is a list, give its wording with --template.]]
  zh: 这是一段说明文字，不是移动序列。[[如果确实是移动序列，请用 --template 给出写法。]]
skipped_picture:
  en: It is a picture or a recording, which is not read. Hand in the source file, or the moves as text.
  zh: 这是图片或音像文件，无法检查。请提交源文件，或文本形式的移动序列。
skipped_document:
  en: This kind of document is not read. Hand in the source file, or save the document as .docx or as text.
  zh: 无法读取这种文档。请提交源文件，或把文档另存为 .docx 或纯文本。
skipped_compiled:
  en: It is a compiled or other binary file. Hand in the source file.
  zh: 这是编译生成的文件或其他二进制文件。请提交源文件。
skipped_project: {en: "It belongs to an editor or a build tool, and is not the program.", zh: "这是编辑器或构建工具使用的文件，不是程序本身。"}
skipped_tests: {en: "It holds tests, and is not the program.", zh: "这是测试代码，不是程序本身。"}
skipped_unused: {en: "It holds no solver, and no program here uses it.", zh: "其中没有求解函数，也没有程序用到它。"}
skipped_our_report: {en: "hanoi wrote it.", zh: "这是 hanoi 生成的文件。"}

handin_no_work:
  en: It holds no program and no list of moves, only {files}.
  zh: 其中没有程序，也没有移动序列，只有{files}。
handin_other_files: {en: "others", zh: "其他文件"}
handin_other_language:
  en: It is a program in another language. Only C, C++, Java, Python and JavaScript are checked. Run it, and pipe what it prints to "hanoi check -".
  zh: 这是用其他语言写的程序，这里只能检查 C、C++、Java、Python 和 JavaScript。请运行它，并把输出通过管道交给 hanoi check -。
handin_link:
  en: It is a link to another file, and was not followed. Put the file itself in its place.
  zh: 这是指向其他文件的链接，没有打开。请把它换成文件本身。
handin_too_large: {en: "It is larger than the limit of {limit} MiB.", zh: "文件超过了{limit} MiB 的上限。"}
handin_file_not_named:
  en: It needs "{file}", which was not given. To check the files as one program, name their folder.
  zh: 它要用到“{file}”，但命令中没有给出这个文件。要把几个文件作为一个程序检查，请指定它们所在的文件夹。
handin_file_withheld:
  en: It needs "{file}". This folder seems to hold the work of several students, so each file was checked alone. Put the files of one program in a folder of their own.
  zh: 它要用到“{file}”。这个文件夹里似乎有多名学生的作业，因此各个文件是单独检查的。请把同一个程序的文件单独放在一个文件夹里。

archive_damaged:
  en: The archive is damaged, or is of a kind that cannot be opened. Pack the files again as a zip.
  zh: 压缩包已损坏，或是无法打开的格式。请重新打包成 zip 文件。
archive_encrypted:
  en: The archive is locked with a password. Pack the files again without one.
  zh: 压缩包设有密码。请去掉密码，重新打包。
archive_too_large:
  en: Unpacked, the archive is larger than the limit of {limit} MiB. Pack only the source files.
  zh: 压缩包解压后超过了{limit} MiB 的上限。请只打包源文件。
archive_too_many_files:
  en: The archive holds more than the limit of {limit} files. Pack only the source files.
  zh: 压缩包中的文件超过了{limit}个的上限。请只打包源文件。
archive_too_deep:
  en: Archives lie inside each other deeper than the limit of {limit}. Pack the files only once.
  zh: 压缩包层层嵌套，超过了{limit}层的上限。请只打包一次。

notebook_damaged:
  en: It cannot be read as a Jupyter notebook. Open it in Jupyter, and save it again.
  zh: 无法作为 Jupyter 笔记本读取。请用 Jupyter 打开后重新保存。
notebook_has_no_code: {en: "The notebook has no code in its cells.", zh: "笔记本的单元格里没有代码。"}
notebook_place:
  en: In the notebook, line {line} is line {own} of cell {cell}, counting every cell from the top.
  zh: 这里的第{line}行，是笔记本中从上往下第{cell}个单元格的第{own}行。
word_damaged:
  en: It cannot be read as a Word file. It may be damaged, or locked with a password. Save it again as .docx.
  zh: 无法作为 Word 文档读取，可能已损坏或设有密码。请重新另存为 .docx。
report_in_pieces:
  en: The report gives its code in pieces, and they do not run when put together. Hand in the source file.
  zh: 报告中的代码分成了几段，拼在一起后无法运行。请提交源文件。
report_code_unclear:
  en: The report seems to hold a solver, but its code cannot be told from its text. Hand in the source file.
  zh: 报告中似乎有求解程序，但无法把代码和正文分开。请提交源文件。

read_from_notebook:
  en: The code cells were joined from top to bottom. Saved output was ignored.
  zh: 已把各代码单元格从上到下连成一个程序，未采用保存的输出。
read_from_report:
  en: Only the code in the report was checked, not its text or its pasted output.
  zh: 只检查了报告中的代码，未采用正文和粘贴的输出。
read_quotes_straightened:
  en: Curly quotation marks in the code were made straight, since a word processor may have curled them.
  zh: 代码中的弯引号可能是文字处理软件自动替换的，已改为直引号。
read_python_converted:
  en: It has no "coding" line, so Python 3 would refuse it as it is. It was converted to UTF-8 first.
  zh: 文件没有用 coding 注释声明编码，Python 3 无法直接运行它，因此已先转换为 UTF-8。
read_with_files: {en: "Checked together with {files}.", zh: "已连同{files}一起检查。"}

note_other_file:
  en: 'The same student also handed in {file}, whose verdict is "{verdict}".'
  zh: 这名学生还提交了{file}，它的结论是 {verdict}。
note_other_run:
  en: 'Another run in the same file has the verdict "{verdict}".'
  zh: 同一文件中另一组解答的结论是 {verdict}。
class_summary:
  en: "{passed} passed, {failed} failed and {undecided} got no verdict. Of them all, {flagged} {flagged?is|are} flagged."
  zh: 通过{passed}份，未通过{failed}份，没有结论{undecided}份。其中{flagged}份需要人工复核。
column_student: {en: "student", zh: "学生"}

gradescope_test: {en: "Tower of Hanoi", zh: "汉诺塔"}
gradescope_not_marked: {en: "NOT MARKED: a teacher must look at this", zh: "未评分：需要教师人工批改"}
gradescope_no_mark:
  en: This submission could not be marked automatically. The 0 is not a mark. Mend what is said below and submit again, or tell your teacher.
  zh: 这份作业无法自动评分，这里的 0 分不是成绩。请按下面的说明修改后重新提交，或告知教师。
gradescope_is_for_one:
  en: --format gradescope is for one submission, so it cannot go with --by-student.
  zh: --format gradescope 只用于一份作业，不能与 --by-student 同时使用。
