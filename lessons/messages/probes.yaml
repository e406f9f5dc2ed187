# Tracing a user's program by running it.

# A call that cannot be read.
literal_not_a_call:
  en: '"{call}" is not a call. Write the name and then the arguments in brackets, as in fib(5).'
  zh: “{call}”不是函数调用。请先写函数名，再在括号里写参数，例如 fib(5)。
literal_unreadable:
  en: 'The call "{call}" cannot be read from "{rest}" on. Each argument must be a number, a string in quotes, true, false, null, or a list of these.'
  zh: 调用“{call}”从“{rest}”起无法识别。参数只能是数、带引号的字符串、true、false、null，或由它们组成的列表。
literal_is_a_name:
  en: 'In the call "{call}", {word} is a name and not a value. Write the value itself. A string needs quotes.'
  zh: 调用“{call}”中的 {word} 是名字，不是值。请直接写出它的值；字符串要加引号。
literal_open_quote:
  en: 'In the call "{call}", a quotation mark is opened and never closed.'
  zh: 调用“{call}”中的引号没有配对。
literal_open_bracket:
  en: 'In the call "{call}", a bracket is opened and never closed.'
  zh: 调用“{call}”中的括号没有配对。

# A run that gives no trace.
probe_no_language:
  en: A program in this language cannot be traced by running it.
  zh: 这种语言的程序无法通过运行来跟踪。
probe_cannot_run:
  en: The program cannot be traced here. {explanation}
  zh: 无法在本机跟踪该程序。{explanation}
probe_unbuilt:
  en: The program has an error, so it cannot run ({cause}). {explanation}
  zh: 程序有错误，无法运行（{cause}）。{explanation}
probe_crashed:
  en: The program crashed before it made a recursive call ({cause}). {explanation}
  zh: 程序还没有进行递归调用就崩溃了（{cause}）。{explanation}
probe_wants_input:
  en: The program needs input that it did not get. Give that with --input, or name a call to trace, such as 'fib(5)'.
  zh: 程序没有得到它需要的输入。请用 --input 提供输入，或直接写出要跟踪的调用，例如 'fib(5)'。
probe_over_a_limit:
  en: The program used too much time, memory or output before it made a recursive call. Name a call to trace, such as 'fib(5)'.
  zh: 程序还没有进行递归调用，运行时间、内存或输出就超出了限制。请直接写出要跟踪的调用，例如 'fib(5)'。
probe_no_recursion:
  en: The program ran, but it called no recursive function. Name a call to trace, such as 'fib(5)'.
  zh: 程序运行完毕，但没有调用任何递归函数。请直接写出要跟踪的调用，例如 'fib(5)'。
probe_call_not_recursive:
  en: The call of {name} ran, but it called no recursive function of this file.
  zh: 对 {name} 的调用已经结束，但它没有调用本文件中的任何递归函数。
probe_never_called:
  en: The program ran, but it never called {name}. Check that name, or write out a call of it with its arguments.
  zh: 程序运行完毕，但从未调用 {name}。请检查函数名，或直接写出对它的调用和参数。
probe_too_many_parameters:
  en: "{name} has more than {limit} parameters, which is too many to trace."
  zh: "{name} 的参数超过 {limit} 个，无法跟踪。"
probe_garbled:
  en: The record of the calls is damaged, so they cannot be traced. Does the program write to file descriptor 3?
  zh: 调用记录已损坏，无法跟踪。请检查程序是否向文件描述符 3 写入了内容。

# What a probe refuses.
probe_no_such_function:
  en: The program has no function named {name} that can be called from outside.
  zh: 程序中没有可以从外部调用的函数 {name}。
probe_wrong_arguments:
  en: The arguments of the call do not fit the parameters of {name}.
  zh: 调用中的实参与 {name} 的形参不匹配。
probe_threads:
  en: "{name} runs in several threads or processes, so its calls do not form one stack. Call it from one thread."
  zh: "{name}在多个线程或进程中运行，它的调用不在同一个调用栈上。请只在一个线程中调用它。"
probe_generator:
  en: "{name} is a generator. Its calls pause at each yield, so they do not form one stack. To trace it, make it return a list."
  zh: "{name} 是生成器，每次 yield 都会暂停，它的调用不能用一个调用栈表示。如需跟踪，请改为返回列表。"
probe_async:
  en: "{name} is async, and its calls take turns, so they do not form one stack. To trace it, await each call before you make the next."
  zh: "{name} 是异步函数，它的各次调用交替执行，不能用一个调用栈表示。如需跟踪，请用 await 等一次调用结束后再进行下一次。"
probe_recurs_late:
  en: "{name} joined the recursion only after many calls, which were not recorded. Add --function {name}."
  zh: "{name} 被调用多次之后才参与递归，此前的调用没有记录。请加上 --function {name}。"
probe_needs_python3:
  en: It seems to be written in Python 2. Change it to Python 3.
  zh: 程序似乎是用 Python 2 写的，请改写成 Python 3。
probe_no_keywords:
  en: JavaScript has no keyword arguments. Give only the values, in order.
  zh: JavaScript 没有关键字参数，请按顺序只写出各参数的值。
probe_unparsed:
  en: The program runs, but it has syntax that tracing cannot follow. Put the recursive function in a file of its own.
  zh: 程序可以运行，但其中有无法跟踪的语法。请把递归函数单独放在一个文件中。
probe_unset:
  en: The recursion uses {name}, which gets its value only when the whole program runs. Leave out the call, and give any input with --input.
  zh: 递归用到了 {name}，而它只有在整个程序运行时才有值。请不要指定调用；如需输入，请用 --input 提供。
