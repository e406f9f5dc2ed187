# Why a traced run stopped before its first call had returned.

runaway_overflow:
  en: "The stack overflowed at depth {depth}."
  zh: "递归深度达到{depth}时，栈溢出了。"
runaway_depth_limit:
  en: "The calls went past depth {most_depth}, the deepest that can be traced."
  zh: "递归深度超过了{most_depth}，已到跟踪的上限。"
runaway_call_limit:
  en: "The run was stopped after {most_calls} calls, the most that can be traced. Try a smaller input."
  zh: "调用了{most_calls}次，已到跟踪的上限，运行被中止。请换一个小一些的输入。"
runaway_other_limit:
  en: "The run was stopped after {calls} {calls?call|calls}. It reached its limit of time, memory, output or calls."
  zh: "调用{calls}次之后，运行时间、内存、输出或调用次数超出了限制，运行被中止。"
runaway_crash:
  en: "The program crashed in {call}, after {calls} {calls?call|calls}."
  zh: "调用{calls}次之后，程序在{call}中崩溃。"
runaway_exit:
  en: "The program exited in {call}, after {calls} {calls?call|calls}. So the calls on the stack never returned."
  zh: "调用{calls}次之后，程序在{call}中退出，所以栈中的调用都没有返回。"
runaway_message:
  en: "The message was: {message}"
  zh: "报错信息：{message}"

runaway_stack:
  en: "The stack held {calls}."
  zh: "栈中的调用是{calls}。"
runaway_lead_in:
  en: "The calls begin {calls}."
  zh: "开头的调用是{calls}。"
runaway_cycle:
  en: "These frames repeat: {calls}."
  zh: "这些栈帧反复出现：{calls}。"
runaway_never_shrinks:
  en: "The same {count?value comes|values come} back, so the {count?argument never shrinks|arguments never shrink} to a base case."
  zh: "同样的值一再出现，可见参数始终没有缩小到递归出口。"
runaway_no_arguments:
  en: There is no argument to shrink, and nothing else stopped the calls in time.
  zh: 这里没有可以缩小的参数，也没有别的条件及时让调用停下。

runaway_still_shrinks:
  en: "{name} was still shrinking, from {first} to {last}. So the recursion may be right, and only deeper than is allowed. Try a smaller input, or a loop."
  zh: "{name}从{first}减到了{last}，还在缩小。递归本身可能没有错，只是深度超出了限制。可以换小一些的输入，或改用循环。"
runaway_still_climbs:
  en: "{name} had grown to {last}, and {bound} is {value}. If {name} is to stop at {bound}, the recursion is only deeper than is allowed."
  zh: "{name}增大到了{last}，而{bound}是{value}。如果{name}要到{bound}才停，那么只是递归深度超出了限制。"
runaway_steps_over:
  en: "{name} goes {values} and on: it steps over {base}. If the base case tests {name} == {base}, test {name} <= {base} instead."
  zh: "{name}经过{values}后继续减小，跳过了{base}。如果递归出口的条件是{name} == {base}，请改成{name} <= {base}。"
runaway_runs_through:
  en: "{name} goes {values} and on, and no base case stops it. Check that there is one, that it comes before the call, and that it returns."
  zh: "{name}经过{values}后继续减小，没有递归出口让它停下。请检查：有没有出口，出口是否写在调用之前，是否用 return 返回。"
runaway_starts_below:
  en: "{name} starts at {first} and falls to {last}. If the base case is above {first}, each call moves further from it."
  zh: "{name}从{first}一直减到{last}。如果递归出口的值大于{first}，调用就离它越来越远。"
runaway_stays:
  en: "{name} stays {last}."
  zh: "{name}始终是{last}。"
runaway_grows:
  en: "{name} never shrinks: it grows from {first} to {last}."
  zh: "{name}从不缩小，反而从{first}增大到{last}。"
runaway_growth_means:
  en: "If the base case waits for a small value, these calls get no closer to it. If it waits for a large one, they missed it or had not yet reached it."
  zh: "如果递归出口要求较小的值，这些调用并没有接近它。如果要求较大的值，那就是错过了，或者还没有到。"
runaway_unclear:
  en: The trace does not show whether these calls get closer to a base case. Either they never reach one, or the recursion is deeper than is allowed.
  zh: 从跟踪结果看不出这些调用是否在接近递归出口。可能永远到不了出口，也可能只是深度超出了限制。
