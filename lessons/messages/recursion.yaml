# Any recursion: its calls, its results, and the options that trace it.

ending_returns: {en: returns, zh: 返回}
ending_returns_value: {en: "returns {value}", zh: "返回{value}"}
ending_throws: {en: "throws {exception}", zh: "抛出{exception}"}
ending_never: {en: has not returned, zh: 没有返回}

any_start:
  en: Nothing has been called yet, so the stack is empty.
  zh: 还没有发生调用，栈是空的。
any_start_kept:
  en: In this run each result is kept, so no call is worked out twice.
  zh: 这次运行会记住每个结果，同样的调用不再算第二遍。
any_first_call:
  en: "The first call is {call}."
  zh: "第一次调用是{call}。"
any_call:
  en: "{caller} calls {call}, and waits for it."
  zh: "{caller}调用{call}，然后等它返回。"
any_call_at_line:
  en: "{caller} calls {call}, and waits for it at line {line}."
  zh: "{caller}调用{call}，在第{line}行等它返回。"
any_base_case:
  en: "{call} is a base case: it makes no call of its own."
  zh: "{call}到达递归出口，不再往下调用。"
any_looks_up:
  en: "We have worked out {call} before, so we just look up its result."
  zh: "{call}之前已经算过，直接查出结果即可。"
any_print:
  en: '{call} prints "{text}".'
  zh: "{call}输出“{text}”。"
any_print_empty:
  en: "{call} ends a line of output."
  zh: "{call}输出一个换行。"
any_line_of:
  en: "line {line} of {call}"
  zh: "{call}的第{line}行"
any_returns:
  en: "{call} returns to {place}."
  zh: "{call}结束，回到{place}。"
any_returns_value:
  en: "{call} returns {value} to {place}."
  zh: "{call}把{value}返回给{place}。"
any_now_needs:
  en: "That line now needs {next}."
  zh: "这一行还需要{next}的结果。"
any_next_calls:
  en: "Next, {caller} calls {next}."
  zh: "接下来，{caller}要调用{next}。"
any_goes_on:
  en: "{caller} goes on from there."
  zh: "{caller}从这里继续执行。"
any_can_finish:
  en: "Now {caller} can work out its own result."
  zh: "现在{caller}可以得出自己的结果了。"
any_no_more_calls:
  en: "{caller} has no more calls to make."
  zh: "{caller}不再发起新的调用。"
any_throws:
  en: "{call} ends with an exception: {exception}."
  zh: "{call}因异常而结束：{exception}。"
any_passes_on:
  en: "The exception ends {caller} too."
  zh: "这个异常也会让{caller}结束。"
any_waits:
  en: "{call} is waiting for {callee}."
  zh: "{call}正在等{callee}返回。"
any_waits_at_line:
  en: "{call} is waiting at line {line} for {callee}."
  zh: "{call}停在第{line}行，等{callee}返回。"
any_outcome:
  en: "{call} {ending}. That took {calls} {calls?call|calls} in all."
  zh: "{call} {ending}，一共调用了{calls}次。"
any_stopped:
  en: "The run stopped after {calls} {calls?call|calls}."
  zh: "运行在第{calls}次调用后停止。"

unknown_example:
  en: 'There is no built-in example "{typed}". Did you mean {nearest}?[[ For a function of your own, add --code FILE.]]'
  zh: "没有名为“{typed}”的内置示例。你是指{nearest}吗？[[如果是你自己的函数，请加上 --code 文件名。]]"

tracing_no_program:
  en: "{path} is not a program in C, C++, Java, Python or JavaScript."
  zh: "{path}不是 C、C++、Java、Python 或 JavaScript 程序。"
tracing_needs_a_run:
  en: "{path} has to be run to be traced. Leave out --no-run, or, for a Hanoi solver, give the number of disks."
  zh: "要跟踪{path}就必须运行它。请去掉 --no-run；如果它是汉诺塔程序，也可以给出盘子数。"
tracing_progress:
  en: "{calls} calls traced"
  zh: "已跟踪{calls}次调用"
note_first_call_of_many:
  en: "The program calls {function} {count} times from outside. This is call {number}, the longest: {call}. To trace another, give that call."
  zh: "程序从外部调用了{function} {count}次。这里是其中第{number}次，也是最长的一次：{call}。想跟踪别的调用，请直接写出那个调用。"
option_needs_pegs:
  en: "--{option} is about pegs and disks, and this run has none."
  zh: "--{option}只用于有柱子和盘子的运行，而这次运行没有。"
command_needs_pegs:
  en: '"hanoi {command}" is about pegs and disks, and this run has none. Try trace, tree, show, step or count.'
  zh: "“hanoi {command}”只用于有柱子和盘子的运行，而这次运行没有。可以试试 trace、tree、show、step 或 count。"
input_needs_code:
  en: "--input is what a program reads, so it needs --code FILE."
  zh: "--input 是给程序的输入，需要和 --code 文件名一起使用。"
memo_needs_results:
  en: "There are no results to keep[[ with --memo]]: {call} returns none."
  zh: "没有可以[[用 --memo ]]记住的结果：{call}没有返回值。"
memo_would_lose_output:
  en: "Keeping results[[ with --memo]] would change what is printed: {call} prints, and a result that is looked up does not."
  zh: "[[用 --memo ]]记住结果会改变输出：{call}有输出，而直接查出结果就不会再输出。"
memo_results_differ:
  en: "--memo would change the answer: {call} gave two different results."
  zh: "--memo 会改变答案：{call}先后得到了两个不同的结果。"
memo_needs_an_end:
  en: "--memo needs a run in which every call returns, and {call} does not."
  zh: "--memo 要求每次调用都正常返回，但{call}没有。"
help_memo:
  en: the same run if each result were kept, and looked up the next time
  zh: 假设每个结果都被记住、下次直接查出，显示这样的运行
achieves_result:
  en: "{calls} {calls?call|calls}; {ending}"
  zh: "共{calls}次调用，{ending}"
memo_would_lose_moves:
  en: "--memo keeps results, but a Hanoi solver has to make every move. Try it with a call such as 'fib(5)'."
  zh: "--memo 用来记住结果，但汉诺塔的每一步都必须真正移动。可以用 'fib(5)' 这样的调用来试。"

repeats_all:
  en: "Calls that are worked out more than once, and how often:"
  zh: 重复计算的调用及其次数：
repeats_most:
  en: "The calls that are worked out most often, and how often:"
  zh: 重复计算最多的调用及其次数：
saving_none:
  en: "Keeping results saves no call here: there are {calls} either way."
  zh: "这里记住结果并不能减少调用：都是{calls}次。"
saving_made:
  en: "With results kept there are {kept} calls, instead of {plain}."
  zh: "记住结果后只需{kept}次调用，原来是{plain}次。"
saving_possible:
  en: "If each result is kept, {kept} calls are enough.[[ --memo shows that run.]]"
  zh: "如果记住每个结果，{kept}次调用就够了。[[加上 --memo 可以看到这样的运行。]]"

trace_print:
  en: 'prints "{text}"'
  zh: 输出“{text}”
trace_looked_up:
  en: "{ending}, looked up"
  zh: "{ending}（查出的结果）"
trace_ending_to:
  en: "{ending} to {caller}"
  zh: "{ending}，回到{caller}"
moment_heading_no_moves:
  en: "Step {step} of {steps}, call {call} of {calls}, depth {depth}"
  zh: "第{step}步（共{steps}步），已调用{call}次（共{calls}次），深度{depth}"
title_call: {en: "call {count}", zh: "调用 {count}"}
stepper_needs_pegs:
  en: '"{command}" is about pegs and disks, and this run has none.'
  zh: “{command}”只用于有柱子和盘子的运行，而这次运行没有。
break_help_any:
  en: "To stop at calls, use {examples}, line=K, or base for a base case. You can combine them."
  zh: "要在调用处停下，可以写{examples}、line=K，或用 base 表示递归出口。条件可以组合。"
break_not_understood_any:
  en: '"{typed}" is not a condition. Write {examples}, line=K or base.'
  zh: “{typed}”不是有效的条件。可以写{examples}、line=K 或 base。
column_received: {en: "got back", zh: "已得到"}
pane_needs_pegs:
  en: This pane is about pegs and disks, and this run has none.
  zh: 这一栏只用于有柱子和盘子的运行，而这次运行没有。
call_threw:
  en: "{call} threw"
  zh: "{call}抛出异常"

predict_result:
  en: "{call} is about to return. What is its result?"
  zh: "{call}马上要返回了。它的结果是什么？"
predict_arguments:
  en: "{caller} is about to call {function}. What will it pass as {names}?"
  zh: "{caller}马上要调用{function}。传给{names}的值是什么？"
predict_arguments_at_line:
  en: "{caller} is about to call {function} on line {line}. What will it pass as {names}?"
  zh: "{caller}马上要在第{line}行调用{function}。传给{names}的值是什么？"
predict_not_values:
  en: '"{typed}" does not have one value for each parameter. Put commas between them.'
  zh: “{typed}”与参数的个数不符。每个参数写一个值，用逗号隔开。
predict_nothing_left:
  en: Nothing is left to predict. Go back first.
  zh: 后面没有可以预测的了，请先后退。
predict_moved_on_any:
  en: "We skip ahead to the next thing to predict."
  zh: "已执行到下一个可以预测的地方。"
predict_wrong_result:
  en: "Not quite: {fact}."
  zh: "不对，{fact}。"
predict_callees_result:
  en: "You gave the result of {callee}."
  zh: "你写的是{callee}的结果。"
predict_see_line:
  en: "Work out line {line} with this call's own values."
  zh: "把这次调用自己的值代入第{line}行算一算。"
predict_wrong_argument:
  en: "In the new call {name} is {right}, not {given}."
  zh: "新调用中{name}是{right}，不是{given}。"
predict_callers_arguments:
  en: "You gave the caller's own arguments, not the ones that it passes on."
  zh: "你写的是上一层自己的参数，不是它往下传的参数。"
