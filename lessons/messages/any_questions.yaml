# Questions, lessons and worksheets about a recursion that has no pegs.

ask_return_value: {en: "What does {call} return?", zh: "{call}的返回值是什么？"}
ask_call_order:
  en: Write all the calls in the order that they start.
  zh: 按开始的先后，写出所有的调用。
ask_first_calls:
  en: "Write the first {count} calls in the order that they start."
  zh: "按开始的先后，写出前{count}次调用。"
ask_call_numbers:
  en: "That is call 1. We number the calls in the order they start."
  zh: "把它记为第 1 次调用，其余按开始的先后编号。"
ask_stack_at_call:
  en: "Call {number} has just started. List the calls on the stack, outermost first."
  zh: "第{number}次调用刚刚开始。从最外层起，写出调用栈中的各次调用。"
ask_stack_top_at_call:
  en: "Call {number} has just started. List the {count} innermost calls on the stack, from the outside in."
  zh: "第{number}次调用刚刚开始。由外到内写出调用栈最内的{count}层调用。"
ask_after_any_return:
  en: "Call {number} returns. Which call made it, and on which line?"
  zh: "第{number}次调用返回了。它是哪一层调用发起的？在第几行？"

line_returns: {en: "returns {value}", zh: "返回 {value}"}
line_prints: {en: "prints {text}", zh: "输出 {text}"}
line_call_number: {en: "call {number}:  ", zh: "第{number}次："}
line_in_call: {en: "in the call:  ", zh: "回到调用："}
line_at_line: {en: "at line:  {line}", zh: "所在行号：{line}"}
line_with_result: {en: "call {number} ", zh: "第{number}次调用"}
line_count_leaves: {en: "calls that make no call: {count}", zh: "不再递归的调用次数：{count}"}

reason_arguments: {en: "This call has {values}.", zh: "这次调用中，{values}。"}
reason_line_calls: {en: "Line {line} calls {calls}.", zh: "第{line}行调用{calls}。"}
reason_it_calls: {en: "It calls {calls}.", zh: "它调用{calls}。"}
reason_callee_ends: {en: "{call} {ending}.", zh: "{call} {ending}。"}
reason_ends_at_line: {en: "So at line {line}, {call} {ending}.", zh: "于是{call}在第{line}行{ending}。"}
reason_call_order:
  en: "A call must finish before its caller makes the next one. So all the calls below it come first."
  zh: "一次调用结束后，上一层才会发起下一次调用。所以它下面的调用都排在前面。"
reason_stack_at_call:
  en: "Call {number} is {call}. Each call above it is still waiting. A call leaves the stack when it returns."
  zh: "第{number}次调用是{call}。外面的每一层都还在等待。调用一返回，就离开调用栈。"
reason_call_is: {en: "Call {number} is {call}.", zh: "第{number}次调用是{call}。"}
reason_count_calls:
  en: "Count 1 for the outermost call. Then add the total for each call it makes: {calls}. The stack holds only the calls that have not yet returned."
  zh: "最外层算 1 次，再加上它的各次调用各自的总次数：{calls}。调用栈中只有尚未返回的调用。"

remark_callers_argument:
  en: "That is the argument of {caller} itself. Work out what it passes on."
  zh: "这是{caller}自己的参数。请算一算它往下传的是什么。"
remark_other_calls_argument:
  en: "{caller} passes that in another of its calls. Follow the code in order."
  zh: "这是{caller}在另一次调用中传的值。请按代码的顺序来看。"
remark_depth_first:
  en: "That comes later. First {call} makes its own calls."
  zh: "还没有轮到它。{call}要先发起自己的调用。"
remark_callees_result:
  en: "That is what {callee} returns. See what {call} does with it."
  zh: "这是{callee}的返回值。请看{call}拿到它之后还做了什么。"
remark_argument_not_result:
  en: That is the call's argument. Give what it returns.
  zh: 这是调用的参数，要填的是它的返回值。
remark_returning_call:
  en: That belongs to the call that has just returned. The run goes on in its caller.
  zh: 这是刚刚返回的那次调用的参数。程序要回到它的调用者继续执行。
remark_first_call_counts: {en: "Count the outermost call too.", zh: "最外层的调用也要算上。"}
remark_repeats_count:
  en: "You counted only the different calls. Count a repeated call each time."
  zh: "这是互不相同的调用的个数。重复的调用，每次都要算。"

learn_hint_value: {en: "Type the value, as the program would write it.", zh: "请按程序中的写法输入这个值。"}
learn_not_the_values:
  en: "That cannot be marked. Type {count} values, and no formula. Put a list in brackets, and a string in quotes."
  zh: "无法识别这个答案。请输入{count}个值，不要写算式。列表要加方括号，字符串要加引号。"

kind_needs_pegs:
  en: 'A "{kind}" question is about pegs and disks, and this run has none. It can ask: {names}.'
  zh: "“{kind}”题只用于有柱子和盘子的运行，而这次运行没有。可以用的题型有：{names}。"
kind_needs_results:
  en: 'A "{kind}" question is about results, and a Hanoi solver returns none. Use a call such as fib(5).'
  zh: "“{kind}”题问的是返回值，而汉诺塔程序没有返回值。请改用 fib(5) 这样的调用。"
nothing_to_ask_of_call:
  en: 'This run gives nothing for a "{kind}" question to ask. It may be too small, or never finish, or have no values that are short enough to write.'
  zh: "这次运行出不了“{kind}”题：它可能太小，可能没有正常结束，也可能没有便于书写的值。"
nothing_to_ask_of_any_kind:
  en: This run gives nothing to ask. It may never finish, or have no values that are short enough to write.
  zh: 这次运行出不了题：它可能没有正常结束，也可能没有便于书写的值。
step_key_needs_pegs:
  en: '"{key}" is about pegs and disks, and the run of this step has none.'
  zh: "“{key}”只用于有柱子和盘子的运行，而这一步的运行没有。"
lesson_is_about_a_call:
  en: "This lesson is not about the Tower of Hanoi, so --{option} cannot give it a Hanoi run."
  zh: "这一课讲的不是汉诺塔，不能用 --{option} 把它改成汉诺塔的运行。"
lesson_is_about_hanoi:
  en: "This lesson is about the Tower of Hanoi, and {path} cannot be read as a solver. For a lesson on that program, leave out the lesson's name."
  zh: "这一课讲的是汉诺塔，而{path}无法作为汉诺塔程序来读。想为这个程序生成课程，请去掉课程名。"

lesson_any_title: {en: "How {call} runs", zh: "{call}是怎样执行的"}
lesson_any_frames:
  en: "Each call of {function} has a frame of its own on the stack. The frame holds that call's arguments, and the line where it waits."
  zh: "{function}的每次调用在栈中都有自己的栈帧，里面记着这次调用的参数，以及它停在哪一行。"
lesson_any_moral:
  en: "Each call did only its own small part. It left the rest to the calls it made."
  zh: "每次调用只做自己的一小部分，其余的都交给它发起的调用。"
run_with_results_kept: {en: "{call}, results kept", zh: "{call}（记住结果）"}

ask_results_too: {en: "Give what each call returns, too.", zh: "并写出每次调用的返回值。"}
sheet_any_title: {en: "Following the recursion", zh: "递归练习"}
sheet_any_code:
  en: The questions are about this code. Each question names its own call.
  zh: 以下各题都针对这段代码。各题的调用以题目为准。
sheet_kept_code:
  en: The questions are about this code, with each result kept. A call that was worked out before returns at once.
  zh: 以下各题都针对这段代码，并假设每个结果都被记住：之前算过的调用会立即返回。
too_few_versions_of_call:
  en: "This call gives only {count} {count?version|versions} with different answers, not {wanted}. Try a larger call, or more kinds of question."
  zh: "这个调用只能出{count}套答案不同的练习，达不到{wanted}套。请换一个更大的调用，或增加题型。"
