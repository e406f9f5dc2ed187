# The sentences that say why. {disks}, {from} and {to} are what this call or move carries, and
# where. {others}, {other_from} and {other_to} are the same for the neighbour that it serves.

task:
  en: "{Disks} must go from {from} to {to}."
  zh: 要把{disks}从{from}移到{to}。
rules:
  en: Only the top disk of a peg may move, and never onto a smaller one. Disk 1 is the smallest.
  zh: 每次只能移动一根柱子最上面的一个盘子，且大盘不能压在小盘上。1 号盘最小。

why_whole_task:
  en: "The first {unit} has the whole job: to move {disks} from {from} to {to}."
  zh: "{unit}要解决整个问题：把{disks}从{from}移到{to}。"
why_uncover:
  en: "{Others} must go from {other_from} to {other_to}, but {disks} {count?is|are} on top of {other_count?it|them}."
  zh: "{others}要从{other_from}移到{other_to}，但{disks}压在上面。"
why_make_room:
  en: "{Others} must go from {other_from} to {other_to}, but the smaller {disks} {count?is|are} in the way."
  zh: "{others}要从{other_from}移到{other_to}，但那里有更小的{disks}。"
park_forced:
  en: "So {disks} must wait on {to}, the only other peg."
  zh: "所以只能先把{disks}移到{to}，把路让开。"
park_chosen:
  en: "So {disks} will wait on {to}, out of the way."
  zh: "可以先把{disks}移到{to}，把路让开。"
why_carry:
  en: "{Others} {other_count?is|are} out of the way on {other_to}. Now this {unit} can move {disks} from {from} to {to}."
  zh: "{others}已移到{other_to}，不再挡路。{unit}把{disks}从{from}移到{to}。"
why_rejoin:
  en: "{Others} {other_count?has|have} reached {other_to}. Now {disks} must leave {from} and join {other_count?it|them}."
  zh: "{others}已经到了{other_to}。现在要把{from}上的{disks}也移过去。"
why_empty_before:
  en: "Nothing is on top of {others}, so nothing has to wait on {to}. The code still makes this call, with 0 disks."
  zh: "{others}上面没有盘子，不必把小盘移到{to}。但代码照样发起这次调用，只是盘子数为 0。"
why_empty_after:
  en: "{Others} has reached {other_to}, and no smaller disk is waiting on {from}. The code still makes this call, with 0 disks."
  zh: "{others}已经到了{other_to}，{from}上没有小盘要跟过去。但代码照样发起这次调用，只是盘子数为 0。"
why_unknown:
  en: "This call's job is to move {count} {count?disk|disks} from {from} to {to}."
  zh: "本次调用的任务是把{count}个盘子从{from}移到{to}。"
why_rebind:
  en: "The loop starts another round in the same frame. Its parameters get new values."
  zh: "循环进入下一轮：仍在同一个栈帧中，只是参数换了新值。"

roles_with_leftover:
  en: "This {unit}'s start ({from_name}) is {from}, and its goal ({to_name}) is {to}. That leaves {aux} as the spare ({aux_name})."
  zh: "{unit}的起始柱（{from_name}）是{from}，目标柱（{to_name}）是{to}。剩下的{aux}就是辅助柱（{aux_name}）。"
roles_with_spare:
  en: "This {unit}'s start ({from_name}) is {from}, and its goal ({to_name}) is {to}. Its spare ({aux_name}) is {aux}."
  zh: "{unit}的起始柱（{from_name}）是{from}，目标柱（{to_name}）是{to}，辅助柱（{aux_name}）是{aux}。"
roles_without_spare:
  en: "This {unit}'s start ({from_name}) is {from}, and its goal ({to_name}) is {to}."
  zh: "{unit}的起始柱（{from_name}）是{from}，目标柱（{to_name}）是{to}。"
roles_traded:
  en: '{Parent} has "{first}" and "{second}" the other way round.'
  zh: "与{parent}相比，{first}和{second}互换了。"
roles_kept:
  en: Every peg keeps its role.
  zh: 各柱的角色都没有变。

move_base_case:
  en: "This is the base case: one disk needs no more calls. {Disks} goes straight from {from} to {to}."
  zh: "只有一个盘子，这是递归出口。直接把{disks}从{from}移到{to}。"
move_uncovered:
  en: "{Others} {other_count?is|are} out of the way on {other_to}. Now {disks} can go from {from} to {to}."
  zh: "{others}已移到{other_to}，现在可以把{disks}从{from}移到{to}。"
move_plain:
  en: "{Disks} goes from {from} to {to}."
  zh: 把{disks}从{from}移到{to}。

return_done:
  en: "The call has moved {disks} from {from} to {to}, and now it returns."
  zh: "本次调用已把{disks}从{from}移到{to}，现在返回。"
return_idle:
  en: "The call returns without moving a disk."
  zh: "本次调用没有移动盘子，直接返回。"
return_after_moves:
  en: The call returns after {moves} {moves?move|moves}.
  zh: 本次调用共移动{moves}次，现在返回。
return_last:
  en: "The outermost call returns, and the stack is empty."
  zh: "最外层调用返回，调用栈已空。"
caller_resumes:
  en: "We are back in its caller, {caller}. Line {done} is done, and line {line} is next. The caller's arguments have not changed."
  zh: "上一层的{caller}继续执行：第{done}行已完成，接下来是第{line}行。它的参数没有变。"
caller_stays_in_line:
  en: "We are back in its caller, {caller}. Line {line} is not finished yet. The caller's arguments have not changed."
  zh: "上一层的{caller}继续执行第{line}行。它的参数没有变。"
caller_only_returns:
  en: "Its caller, {caller}, has nothing left to do. It will return too."
  zh: "上一层的{caller}也已做完全部工作，接着就返回。"
caller_is_done:
  en: "Its caller, {caller}, has nothing left to do. It will return too, at line {line}."
  zh: "上一层的{caller}也已做完全部工作，接着在第{line}行返回。"

outcome_solved:
  en: "The puzzle is solved, in {moves} {moves?move|moves}."
  zh: "盘子已全部就位，共移动{moves}次。"
outcome_unsolved:
  en: After {moves} {moves?move|moves}, the disks are not all where they should be.
  zh: 共移动{moves}次，但盘子没有全部到达目标位置。
fault_empty_peg:
  en: "This move is illegal: there is no disk on {from} to take to {to}."
  zh: 这次移动不合规则：{from}上没有盘子，无法移到{to}。
fault_same_peg:
  en: "This move is illegal: it takes disk {disk} from {from} to the same peg."
  zh: 这次移动不合规则：{disk}号盘从{from}又移回了同一根柱子。
fault_not_on_top:
  en: "This move is illegal: it names disk {claimed}, but the top disk of {from} is disk {disk}."
  zh: 这次移动不合规则：要移动的是{claimed}号盘，但{from}最上面是{disk}号盘。
fault_names_another:
  en: It names disk {claimed}, but the top disk of {from} is disk {disk}.
  zh: 它写的是{claimed}号盘，但{from}最上面其实是{disk}号盘。
fault_covers_smaller:
  en: "This move is illegal: it puts disk {disk} on the smaller disk {beneath}, on {to}."
  zh: 这次移动不合规则：{disk}号盘会压在{to}上更小的{beneath}号盘上。
fault_repeats_itself:
  en: "This call has the same arguments as one that is still waiting. So the same calls repeat, and the recursion never ends."
  zh: "本次调用的参数与某个尚未返回的调用完全相同。同样的过程会一再重复，递归永远不会结束。"
fault_endless_loop: {en: "The loop on line {line} never ends.", zh: "第{line}行的循环永远不会结束。"}
fault_also_endless: {en: "This run has another problem: it never ends.", zh: "这次运行还有一个问题：它永远不会结束。"}
fault_too_deep:
  en: The stack is more than {limit} calls deep. The recursion is not reaching a base case.
  zh: 调用栈已超过{limit}层，递归始终没有到达出口。

lesson_title:
  en: Why the pegs trade roles
  zh: 柱子的角色为什么会互换
lesson_moral:
  en: "You need not memorise the swaps. Ask two things of any call: where are its disks now, and where must they go? Those pegs are its start and its goal. A peg left over is its spare."
  zh: "各柱的角色不必死记。对任何一次调用，只要问两件事：这些盘子现在在哪里，要到哪里去。前者是起始柱，后者是目标柱，剩下的就是辅助柱。"

frame_waiting:
  en: "This call waits at line {line} until the call below it returns. It is still {call}. Each call has its own parameters, and the calls below cannot change them."
  zh: "这一层停在第{line}行，等待下一层返回。它仍然是{call}。每次调用都有自己的一组参数，下层调用改变不了它们。"

# For a wrong answer. {given} is the answer's value for the parameter {name}, and {right} the true one.
# These know one blank only, so they must say nothing of the rest of the answer.
wrong_disks:
  en: "This call must move {disks}, so {name} is {right}, not {given}."
  zh: "本次调用要移动{disks}，所以{name}是{right}，不是{given}。"
wrong_by_far: {en: "Here {name} is {right}.", zh: "这里{name}是{right}。"}
wrong_no_smaller:
  en: "With {name} = {given}, the job is no smaller than the caller's. The job must shrink, or the recursion never ends."
  zh: "若{name} = {given}，问题的规模就没有变小。规模不变小，递归就无法结束。"
wrong_from:
  en: '"{name}" is where a call finds its disks. When this call starts, {disks} {count?is|are} on {right}, not on {given}.'
  zh: "{name}是起始柱。本次调用开始时，{disks}在{right}上，不在{given}上。"
wrong_to:
  en: '"{name}" is where a call leaves its disks. {Disks} must go to {right}, not to {given}.'
  zh: "{name}是目标柱。{disks}要移到{right}，而不是{given}。"
wrong_to_stays:
  en: '"{name}" is where a call leaves its disks. This call finds {disks} on {given}, and takes {count?it|them} to {right}.'
  zh: "{name}是目标柱。本次调用开始时，{disks}就在{given}上，要把{count?它|它们}移到{right}。"
wrong_to_blocks:
  en: '"{name}" is where a call leaves its disks. {Others} must go to {given} next, and cannot land on a smaller disk. So this call takes {disks} to {right}.'
  zh: "{name}是目标柱。接下来{others}要移到{given}，而大盘不能压在小盘上。所以先把{disks}移到{right}。"
wrong_to_follows:
  en: '"{name}" is where a call leaves its disks. {Disks} must follow {others} to {right}, not to {given}.'
  zh: "{name}是目标柱。{disks}要跟着{others}移到{right}，而不是{given}。"
wrong_aux:
  en: '"{name}" is the spare, the peg that is left over. {Given} is this call''s {role}, so the spare is {right}.'
  zh: "{name}是辅助柱，也就是剩下的那根。{given}是本次调用的{role}，所以辅助柱是{right}。"
wrong_passed:
  en: 'This call gets {right} as "{name}", not {given}.'
  zh: "本次调用的{name}是{right}，不是{given}。"
wrong_passed_at_line:
  en: 'Line {line} passes {right} as "{name}", not {given}.'
  zh: "第{line}行传给{name}的是{right}，不是{given}。"

# These are chosen from the whole answer.
parameter: {en: '"{name}"', zh: "{name}"}
wrong_roles: {en: "The pegs for {names} are wrong.", zh: "{names}填错了。"}
wrong_mixed_up: {en: "You mixed up {names}.", zh: "你把{names}弄混了。"}
wrong_kept_roles:
  en: "You copied the caller's pegs, but {names} must change."
  zh: "你照搬了上一层的柱子，但{names}要换。"
wrong_is_the_code:
  en: "You gave the call that the code should make. But line {line} makes {call}."
  zh: "你写的是本该发起的调用，但第{line}行实际调用的是{call}。"
wrong_code_should:
  en: "The call should be {better}. But line {line} makes {call}."
  zh: "这次调用本该是{better}，但第{line}行实际调用的是{call}。"
wrong_repeated:
  en: "You used a peg more than once. Each role needs a peg of its own."
  zh: "你把同一根柱子填了不止一次。每个角色都要用不同的柱子。"
