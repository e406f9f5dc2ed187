# The pictures of a run without pegs.

key_result: {en: returned value, zh: 返回值}
key_done_before: {en: done before, zh: 之前算过}
key_looked_up: {en: looked up, zh: 直接查出}
key_printed: {en: printed, zh: 输出}
key_printed_in_order: {en: "printed, from left to right", zh: 输出（从左到右）}
key_exception: {en: ends with an exception, zh: 因异常而结束}
key_running: {en: still running, zh: 尚未返回}
key_runs: {en: how often it is called, zh: 调用的次数}
key_folded: {en: more calls below it, zh: 下面还有调用}

tree_count:
  en: "{calls} {calls?call|calls}"
  zh: "共{calls}次调用"
tree_counts:
  en: "{calls} calls · {distinct} distinct"
  zh: "共{calls}次调用，不同的有{distinct}种"
tree_if_kept:
  en: "If each result is kept, {kept} calls are enough."
  zh: "如果记住每个结果，{kept}次调用就够了。"
tree_moment:
  en: "After step {step}. Faded calls are still to come."
  zh: "第{step}步之后。淡色的调用还没有发生。"
tree_only_arguments:
  en: A box with no name gives only the arguments.
  zh: 没有函数名的方框只写参数。
tree_gap_calls:
  en: "⋮  {calls} more calls  ⋮"
  zh: "⋮　中间还有{calls}次调用　⋮"
tree_gap_distinct:
  en: "⋮  {calls} more distinct calls  ⋮"
  zh: "⋮　中间还有{calls}种调用　⋮"
tree_calls_below:
  en: "{calls} more {calls?call|calls} below"
  zh: "下面还有{calls}次调用"
tree_prints:
  en: "prints {count} {count?time|times}"
  zh: "输出{count}次"

slide_dashed: {en: "dashed: {meaning}", zh: "虚线框：{meaning}"}
slide_output_row: {en: "last row: output", zh: 最下一行是输出}
slide_place_no_moves: {en: "Step {step}, depth {depth}", zh: "第{step}步，深度{depth}"}

note_chain_elided:
  en: "{calls} calls in the middle are left out, to fit the page. --root and --depth choose others."
  zh: "为了放进一页，中间的{calls}次调用没有画出。可用 --root 和 --depth 另选范围。"
merge_calls_differ:
  en: "--merge draws equal calls as one, but {call} did not do the same each time. Leave out --merge to see each call."
  zh: "--merge 把相同的调用画成一个，但{call}每次的行为并不相同。去掉 --merge 就能看到每一次调用。"
merged_calls_too_many:
  en: This merged tree has too many edges to lay out. Use a smaller call, --root, or a smaller --depth.
  zh: 合并后的图连线太多，无法排布。请换一个规模更小的调用，或使用 --root、更小的 --depth。
