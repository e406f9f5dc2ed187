# The programs that a lesson names, and the files that "hanoi lesson -o" puts beside it.

code_not_a_file:
  en: '"code" must name an ordinary file, but "{path}" is a folder, a pipe or a device.'
  zh: code 应指向普通文件，而“{path}”是文件夹、管道或设备。
code_outside:
  en: The program "{path}" is outside the lesson's folder, or is a link to a file that is. Whoever gets this output could see its code. If that is all right, add --outside-files.
  zh: 程序“{path}”在课程所在的文件夹以外，或者是指向外部文件的链接。拿到这份输出的人可能看到它的代码。如果可以公开，请加上 --outside-files。

note_sample_written: {en: "Wrote the sample program {path}.", zh: "已写出示例程序{path}。"}
note_sample_kept:
  en: Kept your {path}, which differs from the sample. To get the sample, delete that file and run this again.
  zh: 已有的{path}与示例程序不同，已予保留。如需示例程序，请删除该文件后重新运行。
note_code_copied:
  en: Copied "{original}" to "{path}", beside the lesson. The lesson uses the copy, so make any changes there.
  zh: 已把“{original}”复制为课程旁边的“{path}”。课程使用的是这份副本，如需改动请修改副本。
note_copy_reused:
  en: The lesson uses "{path}", which is beside it and is the same as "{original}".
  zh: 课程旁边的“{path}”与“{original}”内容相同，课程将使用前者。
