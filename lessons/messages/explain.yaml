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
  en: "{Others} must go from {other_from} to {other_to}, but cannot land on the smaller {disks} there."
  zh: "{others}要从{other_from}移到{other_to}，但那里有更小的{disks}。"
park_forced:
  en: "{count?It|They} must first go to {to}, the only peg out of the way."
  zh: "为了不妨碍这次移动，{count?它|它们}只能先移到{to}。"
park_chosen:
  en: "{count?It|They} will be parked on {to}, out of the way."
  zh: "可以先把{count?它|它们}移到{to}。"
why_carry:
  en: "{Others} {other_count?is|are} out of the way on {other_to}. That frees {disks} to go from {from} to {to}, and this {unit} takes {count?it|them} there."
  zh: "{others}已移到{other_to}，{disks}可以从{from}移到{to}了，这正是{unit}要做的。"
why_rejoin:
  en: "Once {others} {other_count?is|are} on {other_to}, {disks}, waiting on {from}, must go on top of {others}."
  zh: "{others}到了{other_to}之后，要把暂放在{from}的{disks}移过去，叠在上面。"
why_empty_before:
  en: "{Others} must go from {other_from} to {other_to}, and nothing is on top of it. The code still makes its call to park smaller disks on {to}, but with 0 disks."
  zh: "{others}要从{other_from}移到{other_to}，上面已没有盘子。代码仍会发起把小盘移到{to}的调用，只是盘子数为 0。"
why_empty_after:
  en: "Once {others} is on {other_to}, no smaller disk is waiting. The code still makes its call to fetch smaller disks from {from}, but with 0 disks."
  zh: "{others}到了{other_to}之后，没有更小的盘子在等待。代码仍会发起从{from}移回小盘的调用，只是盘子数为 0。"
why_unknown:
  en: This call is asked to move {count} {count?disk|disks} from {from} to {to}.
  zh: 本次调用的任务是把{count}个盘子从{from}移到{to}。
why_rebind:
  en: The loop goes round again in the same frame, with new values in its parameters.
  zh: 循环进入下一轮：仍在同一个栈帧中，只是参数换了新值。

roles_with_leftover:
  en: >-
    So for this {unit} {from} is the start ({from_name}), {to} is the goal ({to_name}), and {aux} is
    left over as the spare ({aux_name}).
  zh: 因此{unit}以{from}为起始柱（{from_name}），{to}为目标柱（{to_name}），剩下的{aux}作辅助柱（{aux_name}）。
roles_with_spare:
  en: >-
    For this {unit} {from} is the start ({from_name}), {to} is the goal ({to_name}), and {aux} is the
    spare ({aux_name}).
  zh: "{unit}以{from}为起始柱（{from_name}），{to}为目标柱（{to_name}），{aux}为辅助柱（{aux_name}）。"
roles_without_spare:
  en: For this {unit} {from} is the start ({from_name}) and {to} is the goal ({to_name}).
  zh: "{unit}以{from}为起始柱（{from_name}），{to}为目标柱（{to_name}）。"
roles_traded:
  en: 'Compared with {parent}, "{first}" and "{second}" have traded pegs.'
  zh: "与{parent}相比，参数{first}和{second}对应的柱子互换了。"
roles_kept:
  en: Every peg keeps its role.
  zh: 各柱的角色都没有变。

move_base_case:
  en: >-
    This is the base case: a single disk needs no further call. {Disks} goes straight from {from}
    to {to}.
  zh: 只需移动一个盘子，这是递归出口，不必再调用：直接把{disks}从{from}移到{to}。
move_uncovered:
  en: "{Others} {other_count?is|are} out of the way on {other_to}, so {disks} is free to move. It goes from {from} to {to}."
  zh: "{others}已移到{other_to}，现在可以把{disks}从{from}移到{to}。"
move_plain:
  en: "{Disks} goes from {from} to {to}."
  zh: 把{disks}从{from}移到{to}。

return_done:
  en: "The call returns, having moved {disks} from {from} to {to}."
  zh: 本次调用已把{disks}从{from}移到{to}，现在返回。
return_idle:
  en: The call returns without having moved a disk.
  zh: 本次调用没有移动盘子，直接返回。
return_after_moves:
  en: The call returns after {moves} {moves?move|moves}.
  zh: 本次调用共移动{moves}次，现在返回。
return_last:
  en: "The first call returns, and the stack is empty."
  zh: "最外层调用返回，调用栈已空。"
caller_resumes:
  en: "Its caller, {caller}, has finished line {done}, and line {line} is next. Its own arguments have not changed."
  zh: "上一层的{caller}执行完了第{done}行，接下来执行第{line}行，它自己的参数并没有改变。"
caller_stays_in_line:
  en: "Its caller, {caller}, has more to do in line {line}. Its own arguments have not changed."
  zh: "上一层的{caller}继续执行第{line}行，它自己的参数并没有改变。"
caller_only_returns:
  en: "Its caller, {caller}, has nothing left to do. It will return too."
  zh: "上一层的{caller}也已做完全部工作，接着就返回。"
caller_is_done:
  en: "Its caller, {caller}, has nothing left to do. It will return too, at line {line}."
  zh: "上一层的{caller}也已做完全部工作，接着在第{line}行返回。"

outcome_solved:
  en: The puzzle is solved, in {moves} {moves?move|moves}.
  zh: 问题得解，共移动{moves}次。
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
  en: >-
    This call has the same arguments as one that is still waiting for it. It will do the same
    again, so the recursion never ends.
  zh: 本次调用的参数与某个尚未返回的调用完全相同，同样的过程会一再重复，递归永远不会结束。
fault_endless_loop: {en: "The loop on line {line} never ends.", zh: "第{line}行的循环永远不会结束。"}
fault_also_endless: {en: "Even apart from that, this run would never end.", zh: "即使不论这一点，这次运行也永远不会结束。"}
fault_too_deep:
  en: The stack is more than {limit} calls deep. The recursion is not reaching a base case.
  zh: 调用栈已超过{limit}层，递归始终没有到达出口。

lesson_title:
  en: Why the pegs trade roles
  zh: 柱子的角色为什么会互换
lesson_moral:
  en: "You need not memorise the swaps. For any call, ask where its disks are now and where they must go. Those pegs are its start and its goal, and a peg left over is its spare."
  zh: "各柱的角色不必死记。对任何一次调用，只要问两件事：这些盘子现在在哪里，要到哪里去。前者是起始柱，后者是目标柱，剩下的就是辅助柱。"

frame_waiting:
  en: >-
    This call is waiting at line {line} for the call that it made to return. It is still {call}:
    each call has its own parameters, and the calls below cannot change these.
  zh: 这一层正停在第{line}行，等待它发起的调用返回。它仍然是{call}：每次调用都有自己的一组参数，下层调用改变不了它们。

# For a wrong answer. {given} is the answer's value for the parameter {name}, and {right} the true one.
# These know one blank only, so they must say nothing of the rest of the answer.
wrong_disks:
  en: This call moves {right} {right?disk|disks}, so {name} is {right}, not {given}.
  zh: 本次调用要移动{right}个盘子，所以{name}是{right}，不是{given}。
wrong_by_far: {en: 'The code gives "{name}" {right}.', zh: "按照代码，{name}是{right}。"}
wrong_no_smaller:
  en: With {name} = {given} the task would be no smaller. A recursion that does not shrink can never end.
  zh: 若{name} = {given}，问题的规模就没有变小。规模不变小，递归就无法结束。
wrong_from:
  en: '"{name}" is where a call finds its disks. {Disks} {count?is|are} on {right}, not on {given}.'
  zh: "{name}是起始柱。{disks}在{right}上，不在{given}上。"
wrong_to:
  en: '"{name}" is where a call leaves its disks. {Disks} {count?is|are} needed on {right}, not on {given}.'
  zh: "{name}是目标柱。{disks}要移到{right}，而不是{given}。"
wrong_to_stays:
  en: '"{name}" is where a call leaves its disks. {Disks} {count?is|are} on {given} already, and must go to {right}.'
  zh: "{name}是目标柱。{disks}本来就在{given}上，现在要移到{right}。"
wrong_to_blocks:
  en: '"{name}" is where a call leaves its disks. With {disks} on {given}, the larger {others} could not land there.'
  zh: "{name}是目标柱。若把{disks}放到{given}，更大的{others}就无法移过去了。"
wrong_aux:
  en: The spare must be a free peg, neither the start nor the goal. Here it is {right}.
  zh: 辅助柱必须是起始柱和目标柱以外的柱子，这里是{right}。
wrong_passed:
  en: 'The code gives "{name}" {right}, not {given}.'
  zh: "按照代码，{name}是{right}，不是{given}。"

# These are chosen from the whole answer.
parameter: {en: '"{name}"', zh: "{name}"}
wrong_roles: {en: "The {count?peg|pegs} for {names} {count?is|are} wrong.", zh: "{names}填错了。"}
wrong_mixed_up: {en: "You mixed up {names}.", zh: "你把{names}弄混了。"}
wrong_kept_roles:
  en: You kept the caller's roles, but {names} get other pegs.
  zh: 你照搬了上一层各柱的角色，但{names}要换成别的柱子。
wrong_is_the_code:
  en: That is what the call should be, but line {line} makes {call}. Look at that line.
  zh: 这次调用本该如此，但第{line}行实际调用的是{call}。请检查这一行。
wrong_code_should:
  en: The call should be {better}, but line {line} makes {call}. Look at that line.
  zh: 这次调用本该是{better}，但第{line}行实际调用的是{call}。请检查这一行。
wrong_repeated:
  en: "You gave a peg more than one role. Each role needs a peg of its own."
  zh: "你把同一根柱子填了不止一次。每个角色都要用不同的柱子。"
