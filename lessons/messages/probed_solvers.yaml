# A Hanoi solver that is traced by running it.

note_solver_was_run:
  en: "{path} was run, because reading could not follow it. {cause}"
  zh: "只靠阅读无法跟踪{path}，因此实际运行了它。{cause}"
probed_cure_allow_run:
  en: To trace it by running it, leave out --no-run.
  zh: 去掉 --no-run，就可以通过运行来跟踪它。
probed_run_failed:
  en: "Running it did not help. {cause}"
  zh: "运行它也没有成功。{cause}"
probed_cure_plain_trace:
  en: "To trace it without pegs, leave out the number of disks, or give a call in its place: hanoi trace --code {path}"
  zh: "如果不需要柱子，可以不写盘子数，或者把盘子数换成一个调用：hanoi trace --code {path}"
probed_no_moves:
  en: '"{function}" ran, but it printed no moves from one peg to another.'
  zh: “{function}”运行了，但没有输出从一根柱子到另一根柱子的移动。
probed_no_pegs:
  en: '"{function}" ran, but the run does not show which of its parameters are the start peg and the goal peg.'
  zh: “{function}”运行了，但从运行中看不出哪个参数是起始柱，哪个是目标柱。
probed_no_size:
  en: '"{function}" ran, but the run does not show which of its parameters is the number of disks.'
  zh: “{function}”运行了，但从运行中看不出哪个参数是盘子数。
probed_unclear_moves:
  en: '"{function}" ran, but it is not clear which of the lines that it printed are moves.'
  zh: “{function}”运行了，但无法确定它输出的哪些行是移动。
probed_ends_early:
  en: '"{function}" was stopped before it had finished. To see why, trace it with a call, or with no number of disks.'
  zh: “{function}”还没执行完就停止了。想知道原因，请写出一个调用来跟踪，或者不写盘子数。
probed_only_own_size:
  en: "This program could not be run for {disks} {disks?disk|disks}. It runs for {own}. Ask for that number, or change it in the program."
  zh: "无法按{disks}个盘子运行这个程序，它只能按{own}个盘子运行。请使用这个盘子数，或者在程序里修改它。"
probed_too_large:
  en: "This program has to be run to be traced, and a run of {disks} disks is too long. The most that it can take is {largest}."
  zh: "这个程序必须运行才能跟踪，而{disks}个盘子的运行太长了。最多可以用{largest}个盘子。"
