# What is said when a file is kept, replaced or cleared away.

foreign_extension:
  en: '"{typed}" is the name of another kind of file, so nothing was written. "{command}" writes {formats}. After -o, give the name of the file to write, such as "{example}".'
  zh: "“{typed}”是另一类文件的名字，因此没有写入。{command}命令可生成的格式有{formats}。-o 后面应是输出文件的名字，例如“{example}”。"
file_holds_other_work:
  en: '"{path}" already holds something else, which may be your own work. Choose another name, or add --force to replace it.'
  zh: “{path}”已存在且内容不同，其中可能有你写的内容。请换一个文件名，或加上 --force 覆盖。
file_was_edited:
  en: '"{path}" has been changed since hanoi wrote it. Choose another name, or add --force to replace it.'
  zh: “{path}”生成之后被修改过。请换一个文件名，或加上 --force 覆盖。
file_in_the_way:
  en: 'This command also writes "{path}". A file of that name is there already, without the mark that hanoi puts on its own. Move it away, or give -o another name.'
  zh: 这条命令还要写入“{path}”，但已有同名文件，且不带 hanoi 的标记。请先移走该文件，或给 -o 换一个文件名。
set_may_be_printed:
  en: '"{path}" belongs to a set of versions drawn at random, which may have been handed out. Choose another name, or add --force to replace the set.'
  zh: “{path}”属于一批随机生成的练习卷，可能已经发给学生。请换一个文件名，或加上 --force 覆盖整批。
note_stale_parts_removed:
  en: "Removed {count} numbered {count?file|files} that an earlier run had left."
  zh: 已删除先前生成的{count}个多余的编号文件。
note_not_of_this_run:
  en: '"{path}" is not part of this output. It was left as it is.'
  zh: “{path}”不属于本次输出，已原样保留。

sheet_under_key_name:
  en: '"{path}" is the name of an answer key. Add --key to write the key, or give the students'' sheet another name.'
  zh: “{path}”是参考答案的文件名。要生成答案，请加上 --key；要生成练习卷，请换一个文件名。
note_key_alone_written: {en: 'Wrote the key to "{key}".', zh: "已将参考答案写入“{key}”。"}
key_needs_seed:
  en: To make the key of several versions, give the --seed that the sheets were made with. It is printed on their first key, and was shown when they were made.
  zh: 单独生成多套练习卷的答案时，需要用 --seed 给出生成这批练习卷时的种子。种子印在原来的参考答案上，生成时也显示过。
note_seed_drawn:
  en: "These versions were drawn at random. To make them again, add --seed {seed}. Keep that number from students."
  zh: 这批练习卷是随机生成的。如需重新生成，请加上 --seed {seed}。不要把这个数告诉学生。
sheet_seed:
  en: "Made with --seed {seed}. Keep this number from students."
  zh: 生成时的种子：--seed {seed}。不要把这个数告诉学生。
no_randomness: {en: "Cannot draw a seed: {cause}. Give one with --seed.", zh: "无法生成随机种子：{cause}。请用 --seed 指定。"}
