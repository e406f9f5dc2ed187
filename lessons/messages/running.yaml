# Building and running a user's program.

# Why the sandbox does not start.
sandbox_not_installed:
  en: "Programs are run in a sandbox, bubblewrap, which is not installed. Install it: sudo apt install bubblewrap. In a container that will be thrown away, you can use --sandbox none."
  zh: "程序要在沙箱 bubblewrap 中运行，但本机没有安装它。请执行：sudo apt install bubblewrap。如果是用完即弃的容器，也可以加上 --sandbox none。"
sandbox_apparmor:
  en: "The sandbox is not allowed to start. On Ubuntu the cause is AppArmor: install apparmor-profiles, and load its profile bwrap-userns-restrict. In a container that will be thrown away, you can use --sandbox none."
  zh: "系统不允许启动沙箱。在 Ubuntu 上，这是 AppArmor 的限制：请安装 apparmor-profiles，并加载其中的 bwrap-userns-restrict 配置。如果是用完即弃的容器，也可以加上 --sandbox none。"
sandbox_container:
  en: "The sandbox cannot start, because this system does not let it make namespaces, as is usual inside Docker. Run hanoi outside the container. If the container will be thrown away, you can use --sandbox none."
  zh: "沙箱无法启动，因为系统不允许创建命名空间（在 Docker 中通常如此）。请在容器外运行 hanoi。如果容器用完即弃，也可以加上 --sandbox none。"
sandbox_too_old:
  en: "The sandbox needs bubblewrap 0.8 or later. Install a newer one. In a container that will be thrown away, you can use --sandbox none."
  zh: "沙箱需要 bubblewrap 0.8 或更高版本，请先升级。如果是用完即弃的容器，也可以加上 --sandbox none。"
sandbox_failed:
  en: "The sandbox cannot start ({cause}). Check that bubblewrap works on this machine. In a container that will be thrown away, you can use --sandbox none."
  zh: "沙箱无法启动（{cause}）。请检查 bubblewrap 能否在本机运行。如果是用完即弃的容器，也可以加上 --sandbox none。"

# Why a program cannot be run here.
running_no_toolchain:
  en: "Running it needs {tool}, which was not found. Install it: sudo apt install {package}."
  zh: "运行该程序需要 {tool}，但没有找到。请执行：sudo apt install {package}。"
running_tool_failed:
  en: "It could not be run with {tool} here ({cause}). Run it yourself, and check what it prints."
  zh: "在本机无法用 {tool} 运行该程序（{cause}）。请自行运行，再检查它的输出。"
running_build_limit:
  en: "Building it with {tool} took too much time or memory. Run it yourself, and check what it prints."
  zh: "用 {tool} 编译该程序所需的时间或内存超出了限制。请自行运行，再检查它的输出。"
running_needs_window:
  en: "It uses {name}, which needs a window. Run it yourself to see what it does."
  zh: "程序用到了 {name}，需要在窗口中运行。请自行运行并查看结果。"
running_needs_system:
  en: "It uses {name}, which this system does not have. Run it on the system that it was written for."
  zh: "程序用到了 {name}，而本系统不提供这项功能。请在编写它时所用的系统上运行。"
running_needs_library:
  en: "It needs {name}, which is not among its files or in the standard library. Hand that in with it, or run it where that is installed."
  zh: "程序需要 {name}，但提交的文件和标准库中都没有。请把它一并提交，或在装有它的电脑上运行。"
running_needs_file:
  en: "It opens the file {name}, which it cannot have here. Run it yourself, and check what it prints."
  zh: "程序要打开文件 {name}，但这里无法提供。请自行运行，再检查它的输出。"
running_waits:
  en: "It did not finish in time, perhaps because it pauses between moves. Run it yourself, and check what it prints."
  zh: "程序没有在限定时间内结束，可能是因为每步之间都要等待。请自行运行，再检查它的输出。"
running_other_compiler:
  en: "The compiler here refuses it, but another may not ({cause}). Run it yourself, and check what it prints."
  zh: "本机的编译器不接受该程序，但别的编译器可能接受（{cause}）。请自行运行，再检查它的输出。"
running_needs_newer_python:
  en: "It seems to need a newer Python than the one here. Install one, and put it first on the PATH."
  zh: "程序似乎需要更高版本的 Python。请安装新版，并把它放在 PATH 的最前面。"
running_needs_python2:
  en: "It seems to be written in Python 2, and python2 was not found. Install python2, or change the program to Python 3."
  zh: "程序似乎是用 Python 2 写的，但没有找到 python2。请安装 python2，或把程序改写成 Python 3。"
running_needs_newer_java:
  en: "It seems to need a newer Java than the one here. Install a newer JDK, and put it first on the PATH."
  zh: "程序似乎需要更高版本的 Java。请安装新版 JDK，并把它放在 PATH 的最前面。"

# A toolchain's error, in a beginner's words.
plain_semicolon: {en: "A semicolon (;) is missing at the end of a statement.", zh: "语句末尾缺少分号（;）。"}
plain_colon: {en: "A colon (:) is missing at the end of this line.", zh: "这一行末尾缺少冒号（:）。"}
plain_quote: {en: "A quotation mark is opened and never closed.", zh: "引号没有配对：有开头的引号，没有结尾的引号。"}
plain_bracket: {en: "The brackets do not pair up: each ( or [ needs its own ) or ].", zh: "括号没有配对：每个 ( 或 [ 都要有对应的 ) 或 ]。"}
plain_brace: {en: "The file ends too soon: an opening brace above is never closed.", zh: "文件提前结束了：前面有一个左花括号没有配对。"}
plain_extra_brace:
  en: There seems to be one closing brace too many, here or above.
  zh: 这一行或它的前面似乎多了一个右花括号。
plain_full_width:
  en: "The sign {name} is not the plain one that code needs. Type it again with an English keyboard."
  zh: "符号 {name} 是中文（全角）符号。请切换到英文输入法，重新输入。"
plain_indentation:
  en: The indentation is wrong. Lines of one block must start with the same spaces, and the line after a colon with more.
  zh: 缩进有误。同一个代码块的各行要对齐，冒号的下一行要多缩进一级。
plain_print: {en: "In Python 3, print needs brackets: print(...).", zh: "在 Python 3 中，print 要加括号：print(...)。"}
plain_equals: {en: "To compare two values, write ==. A single = assigns.", zh: "比较两个值要用 ==，单个 = 表示赋值。"}
plain_header: {en: "There is no header named {name}. Check its spelling.", zh: "没有名为 {name} 的头文件，请检查拼写。"}
plain_no_main: {en: "There is no main, so the program has nowhere to start.", zh: "程序缺少 main，因此没有入口。"}
plain_undefined:
  en: "The name {name} is not defined here. Check its spelling, and define it before it is used."
  zh: "名称 {name} 在这里没有定义。请检查拼写，并且先定义、后使用。"
plain_misspelt: {en: "The name {name} is not defined. Did you mean {near}?", zh: "名称 {name} 没有定义。是不是想写 {near}？"}
plain_no_body:
  en: "The function {name} is declared, but never defined with those same parameters."
  zh: "函数 {name} 只有声明，没有参数与之一致的定义。"
plain_arrows: {en: "The arrows point the wrong way: write cin >> and cout <<.", zh: "运算符的方向写反了：输入用 cin >>，输出用 cout <<。"}
plain_std:
  en: "To use {name}, include its header, and write std::{name} or using namespace std;"
  zh: "使用 {name} 要包含相应的头文件，并写成 std::{name}，或加上 using namespace std;"
plain_import:
  en: "To use {name}, start the file with: import java.util.{name};"
  zh: "使用 {name} 之前，要在文件开头写上：import java.util.{name};"
plain_twice: {en: "The name {name} is defined twice.", zh: "名称 {name} 被重复定义了。"}
plain_global:
  en: "The function uses its own {name} before giving it a value. To change the one outside the function, first write: global {name}"
  zh: "函数在给局部变量 {name} 赋值之前就使用了它。如果要修改函数外的同名变量，请先写上：global {name}"
plain_no_value: {en: "The variable {name} is used before it has a value.", zh: "变量 {name} 还没有赋值就被使用了。"}
plain_static:
  en: "A static method such as main cannot use {name}, which belongs to an object. Declare {name} static too."
  zh: "{name} 属于对象，不能在 main 等静态方法中直接使用。请把 {name} 也声明为 static。"
plain_constant:
  en: This line changes a constant. Declare it as an ordinary variable instead.
  zh: 这一行修改了常量。请把它声明为普通变量。
plain_argument_count:
  en: "This call gives {name} the wrong number of arguments. It needs one for each parameter."
  zh: "调用 {name} 时，实参的个数与形参的个数不一致。"
plain_int_missing:
  en: "Text is used as a number here. input() gives text: write int(input()) to get a number."
  zh: "这里把字符串当成了数。input() 得到的是字符串，要得到整数，应写成 int(input())。"
plain_str_missing:
  en: "Text and a number cannot be joined with +. Turn the number into text with str(), or the text into a number with int()."
  zh: "字符串和数不能用 + 连接。请用 str() 把数转换成字符串，或用 int() 把字符串转换成整数。"
plain_format:
  en: The values do not match the places for them in the format string.
  zh: 给出的值与格式字符串中的占位符不对应。
plain_empty: {en: "This line takes from a list or stack that is empty.", zh: "这一行要从空的列表或栈中取出元素。"}
plain_index:
  en: This line asks for an item that the list or array does not have. Perhaps it is empty, or the index is too large.
  zh: 下标越界：列表或数组中没有这个元素。它可能是空的，也可能是下标太大。
plain_null:
  en: This line uses something that has no value yet, or the result of a function that returns nothing.
  zh: 这一行用到的对象是空值：它可能还没有赋值，也可能来自没有返回值的函数。
plain_division: {en: "This line divides by zero.", zh: "这一行的除数为 0。"}
plain_scanf:
  en: "scanf needs the address of a variable: write & before its name, as in &n."
  zh: "scanf 需要变量的地址：请在变量名前加上 &，例如 &n。"
plain_percent_s:
  en: "%s needs a string. Print a char with %c, and an int with %d."
  zh: "%s 只能输出字符串。输出 char 要用 %c，输出 int 要用 %d。"
plain_segfault:
  en: The program used memory that is not its own. Look for an index outside its array, or a pointer that was never set.
  zh: 程序访问了不属于它的内存。请检查数组下标是否越界、指针是否已经赋值。
plain_types: {en: "A value here is not of the type that is needed.", zh: "这里的值与所需的类型不符。"}
plain_return: {en: "This method must return a value, whichever way it ends.", zh: "这个方法的每个分支都必须返回一个值。"}
