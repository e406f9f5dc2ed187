# The built-in examples: what each shows, and the calls that it refuses.

example_factorial:
  en: "n!: one call, whose result is multiplied on the way back"
  zh: 阶乘：一次调用，返回途中逐层相乘
example_fib:
  en: "Fibonacci numbers: two calls, whose work overlaps"
  zh: 斐波那契数：两次调用，有重复的计算
example_gcd:
  en: "Euclid's algorithm: the last call finds the result"
  zh: 辗转相除法：结果由最后一次调用得出
example_power:
  en: "x to the power n: each call halves n"
  zh: 快速幂：每次调用把 n 减半
example_binary_search:
  en: "Is x in a sorted list? Each call keeps one half"
  zh: 二分查找：每次调用只留下有序列表的一半
example_merge_sort:
  en: "Sort each half, then merge the two"
  zh: 归并排序：两半分别排好，再合并
example_permutations:
  en: "Print every order of some letters, by backtracking"
  zh: 全排列：用回溯输出字母的所有顺序
example_inorder:
  en: "Walk the search tree that inserting the list builds"
  zh: 中序遍历：依次插入列表各项，得到二叉搜索树
example_inorder_notation:
  en: "A tree is written as a list. Its first item is the root. The smaller items, in their order, make the left subtree, and the others the right one. [] is the empty tree."
  zh: "这里用列表表示树：第一项是根，比它小的各项按原来的顺序构成左子树，其余各项构成右子树。[] 表示空树。"

example_wrong_arguments:
  en: "Those are not the arguments of {function}({parameters}). Write a call such as {usual}."
  zh: "参数与 {function}({parameters}) 不符。可以这样写：{usual}。"
example_needs_number:
  en: "In {function}, {parameter} must be a whole number from {least} to {most}."
  zh: "{function}的参数{parameter}必须是{least}到{most}之间的整数。"
example_overflows:
  en: "The result of {function}({n}) would overflow a 64-bit long. n can be at most {limit}."
  zh: "{function}({n}) 的结果超出了 64 位 long 的范围。n 最大是{limit}。"
example_power_overflows:
  en: "The result of power({x}, {n}) would overflow a 64-bit long. Choose a smaller x or n."
  zh: "power({x}, {n}) 的结果超出了 64 位 long 的范围。请把 x 或 n 改小一些。"
example_needs_list:
  en: "{function} needs a list of whole numbers, such as [2, 4, 5]. Each must fit in a 32-bit int."
  zh: "{function}需要一个整数列表，例如 [2, 4, 5]。每个数都不能超出 32 位 int 的范围。"
example_list_too_long:
  en: "{function} takes a list of at most {limit} numbers."
  zh: "{function}的列表最多只能有{limit}个数。"
example_not_sorted:
  en: "{function} needs a sorted list, smallest first, but here {first} comes before {second}."
  zh: "{function}要求列表从小到大排好序，但这里{first}排在了{second}前面。"
example_needs_letters:
  en: 'permutations needs at most {limit} letters or digits, in quotes, as in permutations("abc").'
  zh: 'permutations 的参数是写在引号里的字母或数字，最多{limit}个，例如 permutations("abc")。'
