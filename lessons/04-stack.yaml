format: 2
title:
  en: The call stack
  zh: 调用栈
summary:
  en: Follow frames and returns, then find them in a real debugger.
  zh: 看懂栈帧与返回，再到真正的调试器里找到它们。
run: {solver: classic, disks: 3}
when: usual and disks >= 3
steps:
  - at: root
    show: [code, stack]
    title: {en: "Every call gets a frame", zh: "每次调用都有一个栈帧"}
    say:
      en: "So far you have trusted each call. Now see how the computer keeps track of them. Every call gets a *frame*. It holds that call's own `{name.n}`, `{name.from}`, `{name.to}` and `{name.aux}`, and the line that it has reached. We number calls as they start, so this is call 1."
      zh: "此前我们一直相信调用会完成任务，现在来看计算机怎样记住它们。每次调用都有一个*栈帧*，记着它自己的 `{name.n}`、`{name.from}`、`{name.to}`、`{name.aux}`，以及执行到了哪一行。调用按开始的先后编号，这是第 1 次调用。"

  - at: smallest
    swap: [to, aux]
    show: [code, stack]
    title: {en: "Only the newest frame runs", zh: "只有最新的栈帧在执行"}
    say:
      en: "Line {line.first} has made a call, and that call has made another{disks > 3 ? , and so on}. Their frames form the *call stack*, drawn here with the newest last. Only the newest one runs (▶). Each of the others waits at its own line {line.first} (▷)."
      zh: "第{line.first}行发起了一次调用，它又发起了下一次{disks > 3 ? ，依此类推}。这些栈帧合起来就是*调用栈*，图中最新的画在最下面。只有最新的一个在执行（▶），其余的都停在各自的第{line.first}行等待（▷）。"

  # exposes: One return ends everything
  - at: smallest.move
    show: [code, stack]
    title: {en: "What follows a return?", zh: "返回之后会怎样？"}
    ask: choice
    say:
      en: "Call {this.number} has moved disk 1. {base = 0 ? Its second call has no disks, and comes straight back. Then | Now} call {this.number} returns. What happens next?"
      zh: "第{this.number}次调用移动了 1 号盘。{base = 0 ? 它的第二个递归调用没有盘子可移，立刻结束。}接着第{this.number}次调用就要返回。然后会怎样？"
    choices:
      - say:
          en: The whole program ends
          zh: 整个程序结束
        why:
          en: "A return ends only one call. The other {caller.level} are still waiting, with work left to do."
          zh: "返回只结束这一次调用。还有{caller.level}次调用在等着，它们的事还没做完。"
      - say:
          en: "Call {caller.number} starts again from line {line.header}"
          zh: "第{caller.number}次调用从第{line.header}行重新开始"
        why:
          en: "Its frame remembers that it had reached line {line.first}. It need not start again."
          zh: "它的栈帧记着已经执行到第{line.first}行，不必从头再来。"
      - say:
          en: "Call {caller.number} goes on at line {line.move}"
          zh: "第{caller.number}次调用从第{line.move}行继续"
        right: true
      - say:
          en: "Call 1 goes on at line {line.move}"
          zh: "第 1 次调用从第{line.move}行继续"
        why:
          en: A return goes back just one frame, to the caller. Call 1 is still waiting for call 2.
          zh: 返回只退一层，回到调用者。第 1 次调用还在等第 2 次调用。
    why:
      en: The newest frame goes. Its caller *resumes*, or goes on, just after the call that it was waiting for.
      zh: 最新的栈帧被移除，调用者从那条调用语句的后面继续执行。

  # exposes: Calls share one set of variables; recursion is a loop
  - at: smallest.return
    show: code
    title: {en: "Whose values does the next line use?", zh: "下一行用的是谁的值？"}
    ask: choice
    say:
      en: "The call {first} has returned. Its caller began as {this}. Which move will line {line.move} make now?"
      zh: "{first}已经返回，它的调用者当初是{this}。现在第{line.move}行会做哪一次移动？"
    choices:
      - say:
          en: "Disk 1 from {peg(first.from)} to {peg(first.to)}"
          zh: "1 号盘从{peg(first.from)}到{peg(first.to)}"
        why:
          en: Those values belonged to the call that returned, and went with its frame. A loop overwrites its variables, but a call gets new ones.
          zh: 那是刚返回的调用的值，已经随它的栈帧消失了。循环会改写同一组变量，调用则另有一组。
      - say:
          en: "Disk {n} from {peg(from)} to {peg(to)}"
          zh: "{n}号盘从{peg(from)}到{peg(to)}"
        right: true
      - say:
          en: "Disk {n} from {peg(from)} to {peg(first.to)}"
          zh: "{n}号盘从{peg(from)}到{peg(first.to)}"
        why:
          en: "The swap {first.swap} only filled in the new frame. The caller's own `{name.to}` never changed."
          zh: "{first.swap}只决定新栈帧里填什么，调用者自己的 `{name.to}` 从没变过。"
    why:
      en: "While the caller waited, its frame kept its values: `{name.n}` is {n}, `{name.from}` is {peg(from)}, and `{name.to}` is {peg(to)}."
      zh: "等待期间，调用者的栈帧一直保存着它的值：`{name.n}` 是{n}，`{name.from}` 是{peg(from)}，`{name.to}` 是{peg(to)}。"

  - at: smallest.caller.move
    show: [code, stack]
    title: {en: "Nothing has to be swapped back", zh: "参数不需要换回来"}
    say:
      en: "The frame of call {first.number} is gone. Call {this.number} has run line {line.move} with its own values. Nobody had to swap them back, because they never changed."
      zh: "第{first.number}次调用的栈帧消失了，第{this.number}次调用按自己的值执行了第{line.move}行。不需要把参数“换回来”，因为它们根本没有变过。"

  # exposes: The stack is the history of calls
  - at: smallest.caller.move
    show: [code, stack]
    title: {en: "How many frames after the next call?", zh: "再调用一次，有几个栈帧？"}
    ask: choice
    say:
      en: "Next, line {line.second} starts call {second.number} of the run. Just after that, how many frames of `{function}` are on the stack?"
      zh: "接下来，第{line.second}行发起整个过程中的第{second.number}次调用。那时调用栈里有几个 `{function}` 的栈帧？"
    choices:
      - say:
          en: "{second.number}: one for each call so far"
          zh: "{second.number}个，至今每次调用各一个"
        why:
          en: "The stack is not a history. Call {first.number} has returned, and its frame is gone."
          zh: "调用栈不是历史记录。第{first.number}次调用已经返回，它的栈帧没有了。"
      - say:
          en: "{this.level}: call {second.number} takes the place of call {this.number}"
          zh: "{this.level}个，第{second.number}次调用取代第{this.number}次"
        why:
          en: "Call {this.number} has not returned. It waits at line {line.second}, and keeps its frame."
          zh: "第{this.number}次调用还没有返回，它在第{line.second}行等待，栈帧仍然保留。"
      - say:
          en: "{second.level}: calls {disks = 3 ? 1, 2 | 1 to {this.number},} and {second.number}"
          zh: "{second.level}个，属于第{disks = 3 ? 1、2、 | 1 至{this.number}次和第}{second.number}次调用"
        right: true
    why:
      en: The stack holds just the calls that have started and not yet returned.
      zh: 调用栈里只有已经开始、尚未返回的调用。

  - at: smallest.caller.second
    swap: [from, aux]
    show: [code, stack]
    title: {en: "The end of the function is a return too", zh: "执行到函数末尾，同样是返回"}
    say:
      en: "Call {this.number} sits where call {caller.first.number} was. Its caller now waits at line {line.second}, and has nothing to do after that. It will reach the end of the function, and that ends a call just as `return` does."
      zh: "第{this.number}次调用占用了第{caller.first.number}次调用原来的位置。它的调用者这回停在第{line.second}行，此后已无事可做。执行到函数末尾，调用就会返回，效果与 `return` 相同。"

  # exposes: One return ends everything
  - at: first
    show: code
    title: {en: "Follow a return yourself", zh: "自己跟踪一次返回"}
    ask: after-return
    say:
      en: A caller resumes just after the call that it was waiting for.
      zh: 调用者在哪条语句上等待，就从它的后面继续执行。

  - at: root.move
    show: [code, stack]
    title: {en: "The stack shrinks, and grows again", zh: "调用栈缩回去，又长起来"}
    say:
      en: "So far {first.calls + 1} calls have started, and {first.calls} of them have returned. Call 1 waited through all that. At last it has run line {line.move}. Next, line {line.second} will make the stack grow again."
      zh: "至今已开始{first.calls + 1}次调用，其中{first.calls}次已经返回。第 1 次调用一直等到现在，才执行了自己的第{line.move}行。接下来，第{line.second}行又会让调用栈长起来。"

  # exposes: The stack is the history of calls
  - run: {disks: 3}
    at: second.smallest.move
    show: code
    title: {en: "Build a stack yourself", zh: "自己写出一个调用栈"}
    ask: stack-at
    say:
      en: Work from the outermost call inwards.
      zh: 从最外层的调用开始，一层一层往里找。

  # exposes: The stack is the history of calls
  - run: {disks: 6}
    at: start
    show: code
    title: {en: "How tall does the stack get?", zh: "调用栈最高有多高？"}
    ask: number
    say:
      en: "A run with {disks} disks makes {calls} calls in all. At most, how many frames of `{function}` are on the stack at once?"
      zh: "搬{disks}个盘子一共要调用{calls}次。调用栈里最多同时有几个 `{function}` 的栈帧？"
    answer: "{depth}"
    why:
      en: "Each frame has one disk fewer than its caller, from {disks} down to {base}. That makes {depth}, the *depth* of the recursion."
      zh: "每个栈帧都比调用者少一个盘子，从{disks}一直减到{base}，共{depth}个。这个数叫作*递归深度*。"

  # Each language has its own way to list the stack.
  - &listed_stack
    when: c or cpp
    run: {disks: 3}
    at: smallest.move
    show: backtrace
    title: {en: "A backtrace lists the frames", zh: "栈回溯列出所有栈帧"}
    say:
      en: "A *debugger*, such as gdb, pauses a real program and lets you look inside. It calls the list of frames a *backtrace*. The newest comes first, as #0. Each frame shows its arguments and its line. The oldest is `main`, where the program starts."
      zh: "*调试器*（如 gdb）能让真正的程序暂停，供你查看内部。它列出的调用栈叫*栈回溯*（backtrace）。最新的栈帧 #0 排在最前，各帧都带有参数和行号。最后的 `main` 是程序的起点。"
  - <<: *listed_stack
    when: python
    title: {en: "A traceback lists the frames", zh: "回溯信息列出所有栈帧"}
    say:
      en: "When an error stops a program, Python prints its stack as a *traceback*. One printed at the first move would look like this. The newest frame comes last. Each frame shows its line, but not its values. `<module>` stands for the code outside any function."
      zh: "程序因出错而停止时，Python 会打印调用栈，叫作*回溯信息*（traceback）。若在第一次移动时打印，就是图中的样子。最新的栈帧排在最后，各帧只显示执行到哪一行，不显示参数的值。`<module>` 指函数之外的代码。"
  - <<: *listed_stack
    when: java
    title: {en: "A stack trace lists the frames", zh: "堆栈跟踪列出所有栈帧"}
    say:
      en: "When an exception stops a program, Java prints its stack as a *stack trace*. One printed at the first move would look like this. The newest frame comes first. Each frame shows its line, but not its values. The oldest is `main`, where the program starts."
      zh: "程序因异常而停止时，Java 会打印调用栈，叫作*堆栈跟踪*（stack trace）。若在第一次移动时打印，就是图中的样子。最新的栈帧排在最前，各帧只显示行号，不显示参数的值。最后的 `main` 是程序的起点。"
  - <<: *listed_stack
    when: js
    title: {en: "A stack trace lists the frames", zh: "堆栈跟踪列出所有栈帧"}
    say:
      en: "`console.trace()` prints the stack as a *stack trace*. One printed at the first move would look like this. The newest frame comes first. Each frame shows its line and column, but not its values. The last one here is the code outside any function."
      zh: "`console.trace()` 会打印调用栈，叫作*堆栈跟踪*（stack trace）。若在第一次移动时打印，就是图中的样子。最新的栈帧排在最前，各帧只显示行号和列号，不显示参数的值。图中最后一帧是函数之外的代码。"

  - run: {disks: 3}
    at: second.smallest.move
    show: [code, backtrace]
    title: {en: "Read the next move off the stack", zh: "从调用栈读出下一次移动"}
    ask: choice
    say:
      en: "This {c or cpp ? backtrace | {python ? traceback | stack trace}} is from later in the run of {call}. {not (c or cpp) ? Its line numbers tell you which call each frame is waiting for.} When the newest call has returned, which move comes next?"
      zh: "这是执行{call}时，稍后某一刻的{c or cpp ? 栈回溯 | {python ? 回溯信息 | 堆栈跟踪}}。{not (c or cpp) ? 从行号可以看出各栈帧在等哪个递归调用。}最新的那次调用返回之后，接下来是哪一次移动？"
    choices:
      - say:
          en: "Disk 2 from {peg(caller.from)} to {peg(caller.to)}"
          zh: "2 号盘从{peg(caller.from)}到{peg(caller.to)}"
        right: true
      - say:
          en: "Disk 3 from {peg(root.from)} to {peg(root.to)}"
          zh: "3 号盘从{peg(root.from)}到{peg(root.to)}"
        why:
          en: "The outermost call has made that move already. It now waits at line {line.second}, in its second call."
          zh: "最外层的调用已经做过这次移动，正停在第{line.second}行，等第二个递归调用。"
      - say:
          en: "Disk 1 from {peg(from)} to {peg(to)}"
          zh: "1 号盘从{peg(from)}到{peg(to)}"
        why:
          en: The newest call makes that move itself, before it returns.
          zh: 那是最新的调用自己在返回之前做的移动。
    why:
      en: "The outermost call waits at line {line.second}, so the next frame is {caller}. That one waits at line {line.first}. It resumes at line {line.move}, and moves its own disk."
      zh: "最外层的调用停在第{line.second}行，所以下一层是{caller}。它停在第{line.first}行，随后从第{line.move}行继续，移动自己的盘子。"

  - run: &debug {code: programs/debug.c, disks: 3}
    at: start
    show: code
    title: {en: "Try it on a real program", zh: "用真正的程序试一试"}
    say:
      en: "Here is a short, complete program to try. Save it as `debug.{c ? c}{cpp ? cpp}{java ? java}{python ? py}{js ? js}`. It prints each move, and its two calls are on lines {line.first} and {line.second}."
      zh: "这是一个简短而完整的程序，请把它存为 `debug.{c ? c}{cpp ? cpp}{java ? java}{python ? py}{js ? js}`。它会打印每次移动，两个递归调用在第{line.first}行和第{line.second}行。"

  # Each language has its own debugger.
  - &session
    when: c or cpp
    run: *debug
    at: start
    show: none
    title: {en: "Pause the program, and look at its frames", zh: "让程序暂停，查看栈帧"}
    listing:
      en: |
        $ {c ? gcc -g -O0 debug.c | g++ -g -O0 debug.cpp} -o debug
        $ gdb ./debug
        (gdb) break hanoi if n == 1     set a breakpoint
        (gdb) run                       run until it is reached
        (gdb) backtrace                 list the frames
        (gdb) up                        look at the caller's frame
        (gdb) info args                 its own n, from, to and aux
        (gdb) down                      back to frame #0
        (gdb) finish                    run until this call returns
        (gdb) continue                  on to the next base case
      zh: |
        $ {c ? gcc -g -O0 debug.c | g++ -g -O0 debug.cpp} -o debug
        $ gdb ./debug
        (gdb) break hanoi if n == 1     设置断点
        (gdb) run                       运行到断点
        (gdb) backtrace                 列出所有栈帧
        (gdb) up                        查看调用者的栈帧
        (gdb) info args                 它自己的 n、from、to、aux
        (gdb) down                      回到 #0 栈帧
        (gdb) finish                    执行到本次调用返回
        (gdb) continue                  继续到下一次递归出口
    say:
      en: "Compile with `-g`, so that gdb can see names and lines. A *breakpoint* is a place where it pauses. These commands pause at the first base case, look at the frames, and watch one return. Beside each peg gdb prints its character code, as in `65 'A'`."
      zh: "编译时加上 `-g`，gdb 才能看到变量名和行号。*断点*就是让它暂停的位置。这些命令先停在第一次到达的递归出口，再查看各个栈帧，观察一次返回。gdb 会在柱名前显示字符编码，如 `65 'A'`。"
  - <<: *session
    when: python
    listing:
      en: |
        $ python3 -m pdb debug.py
        (Pdb) break hanoi, n == 1     set a breakpoint
        (Pdb) continue                run until it is reached
        (Pdb) where                   list the frames
        (Pdb) up                      look at the caller's frame
        (Pdb) args                    its own n, src, dst and aux
        (Pdb) down                    back to the newest frame
        (Pdb) return                  run until this call returns
        (Pdb) continue                on to the next base case
      zh: |
        $ python3 -m pdb debug.py
        (Pdb) break hanoi, n == 1     设置断点
        (Pdb) continue                运行到断点
        (Pdb) where                   列出所有栈帧
        (Pdb) up                      查看调用者的栈帧
        (Pdb) args                    它自己的 n、src、dst、aux
        (Pdb) down                    回到最新的栈帧
        (Pdb) return                  执行到本次调用返回
        (Pdb) continue                继续到下一次递归出口
    say:
      en: "A *debugger* pauses a program and lets you look inside. Python comes with one, pdb. A *breakpoint* is a place where it pauses. These commands pause at the first base case, look at the frames, and watch one return."
      zh: "*调试器*能让程序暂停，供你查看内部，Python 自带的调试器叫 pdb。*断点*就是让它暂停的位置。这些命令先停在第一次到达的递归出口，再查看各个栈帧，观察一次返回。"
  - <<: *session
    when: java
    listing:
      en: |
        $ javac -g debug.java
        $ jdb Hanoi
        > stop at Hanoi:{line.base_move}     set a breakpoint
        > run                 run until it is reached
        main[1] where         list the frames
        main[1] up            look at the caller's frame
        main[2] locals        its own n, from, to and aux
        main[2] down          back to the newest frame
        main[1] step up       run until this call returns
        main[1] cont          on to the next base case
      zh: |
        $ javac -g debug.java
        $ jdb Hanoi
        > stop at Hanoi:{line.base_move}     设置断点
        > run                 运行到断点
        main[1] where         列出所有栈帧
        main[1] up            查看调用者的栈帧
        main[2] locals        它自己的 n、from、to、aux
        main[2] down          回到最新的栈帧
        main[1] step up       执行到本次调用返回
        main[1] cont          继续到下一次递归出口
    say:
      en: "A *debugger* pauses a program and lets you look inside. The JDK comes with one, jdb. A *breakpoint* is a place where it pauses. These commands pause at the first base case, look at the frames, and watch one return."
      zh: "*调试器*能让程序暂停，供你查看内部，JDK 自带的调试器叫 jdb。*断点*就是让它暂停的位置。这些命令先停在第一次到达的递归出口，再查看各个栈帧，观察一次返回。"
  - <<: *session
    when: js
    listing:
      en: |
        $ node inspect debug.js
        debug> sb('debug.js', {line.base_move})     set a breakpoint
        debug> cont                  run until it is reached
        debug> backtrace             list the frames
        debug> exec n                this call's own n
        debug> out                   run until this call returns
        debug> exec n                now the caller's n
        debug> cont                  on to the next base case
      zh: |
        $ node inspect debug.js
        debug> sb('debug.js', {line.base_move})     设置断点
        debug> cont                  运行到断点
        debug> backtrace             列出所有栈帧
        debug> exec n                本次调用自己的 n
        debug> out                   执行到本次调用返回
        debug> exec n                现在是调用者的 n
        debug> cont                  继续到下一次递归出口
    say:
      en: "A *debugger* pauses a program and lets you look inside. Node.js comes with one. A *breakpoint* is a place where it pauses. These commands pause at the first base case, look at the frames, and watch one return."
      zh: "*调试器*能让程序暂停，供你查看内部，Node.js 就自带一个。*断点*就是让它暂停的位置。这些命令先停在第一次到达的递归出口，再查看各个栈帧，观察一次返回。"

  # source: https://learn.microsoft.com/en-us/previous-versions/visualstudio/visual-studio-2015/debugger/navigating-through-code-with-the-debugger
  # source: https://docs.appeon.com/ps2025r2/debugging_webapi.html (Shift+F11)
  # source: https://github.com/microsoft/vscode (the default keys of its debug commands)
  - at: start
    show: none
    title: {en: "An IDE has a button for each command", zh: "每条命令在 IDE 里都有按钮"}
    listing:
      en: |
        In an IDE               What it does                   Command
        click beside the line   sets a breakpoint              {java ? stop at | {js ? sb | break}}
        the Call Stack panel    lists the frames               {python or java ? where | backtrace}
        pick a frame there      shows that call's values       {js ? (none) | up, down}
        Step Into (F11)         runs a line, entering a call   step
        Step Over (F10)         runs a line, calls and all     next
        Step Out (Shift+F11)    runs until this call returns   {c or cpp ? finish}{python ? return}{java ? step up}{js ? out}
        Continue (F5)           runs to the next breakpoint    {java or js ? cont | continue}
      zh: |
        IDE 中的操作            作用                       命令
        单击行号左侧            设置断点                   {java ? stop at | {js ? sb | break}}
        “调用堆栈”窗口          列出所有栈帧               {python or java ? where | backtrace}
        在其中选择栈帧          查看那次调用的值           {js ? （无） | up, down}
        Step Into (F11)         执行一行，遇到调用就进入   step
        Step Over (F10)         执行一行，调用整个做完     next
        Step Out (Shift+F11)    执行到本次调用返回         {c or cpp ? finish}{python ? return}{java ? step up}{js ? out}
        Continue (F5)           执行到下一个断点           {java or js ? cont | continue}
    say:
      en: "An *IDE* is an editor with a debugger built in. The keys here are those of {c or cpp ? Visual Studio | VS Code}. Other IDEs may have other keys, but use much the same names."
      zh: "*IDE*（集成开发环境）是自带调试器的编辑器。表中是{c or cpp ? Visual Studio | VS Code}的快捷键。其他 IDE 的快捷键未必相同，名称则大同小异。"

  - at: start
    show: code
    title: {en: "Which command trusts the call?", zh: "哪条命令相当于相信调用？"}
    ask: choice
    say:
      en: "You are paused at line {line.first} of {call}, with no breakpoints left. Which command runs that whole call, and pauses at line {line.move} of this same frame?"
      zh: "程序停在{call}的第{line.first}行，断点都已删除。哪条命令会把这一行的调用整个做完，再停在同一栈帧的第{line.move}行？"
    choices:
      - say:
          en: "`step` (Step Into)"
          zh: "`step`（Step Into）"
        why:
          en: "That enters the call, and pauses in a new frame, where `{name.n}` is {first.n}."
          zh: "它会进入调用，停在 `{name.n}` 为{first.n}的新栈帧里。"
      - say:
          en: "`next` (Step Over)"
          zh: "`next`（Step Over）"
        right: true
      - say:
          en: "`{c or cpp ? finish}{python ? return}{java ? step up}{js ? out}` (Step Out)"
          zh: "`{c or cpp ? finish}{python ? return}{java ? step up}{js ? out}`（Step Out）"
        why:
          en: "That runs lines {line.move} and {line.second} as well, until this call returns."
          zh: "它会连第{line.move}、{line.second}行一起执行，直到本次调用返回。"
    why:
      en: "It is the folded view of lesson 2: the smaller tower moves as one piece."
      zh: 这正是第 2 课里折叠起来的看法：小塔作为一个整体被搬走。

  - at: last
    show: [code, stack]
    title: {en: "Many calls, but few frames", zh: "调用很多，栈帧很少"}
    say:
      en: "Here is the last of the run's {calls} calls. The stack holds only {this.level} frames. All the other calls have returned."
      zh: "这是全部{calls}次调用中的最后一次。调用栈里只有{this.level}个栈帧，其余的调用都已经返回了。"

  - at: start
    show: code
    title: {en: "A call adds a frame, a return removes it", zh: "调用添加栈帧，返回移除栈帧"}
    say:
      en: "A call adds a frame with its own values. A return removes just that frame. The caller resumes after the call, with its values as they were. A {c or cpp ? backtrace | {python ? traceback | stack trace}} lists the same frames, newest {python ? last | first}."
      zh: "每次调用添加一个栈帧，保存自己的值；每次返回只移除这一个。调用者从调用语句之后继续，参数原封不动。{c or cpp ? 栈回溯 | {python ? 回溯信息 | 堆栈跟踪}}列出的就是这些栈帧，最新的在{python ? 最后 | 最前}。"
