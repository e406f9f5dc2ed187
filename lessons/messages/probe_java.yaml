# Why a Java program cannot be traced by running it.

probe_java_no_main:
  en: It has no main method. Name a call to trace, such as 'fib(5)'.
  zh: 程序没有 main 方法。请直接写出要跟踪的调用，例如 'fib(5)'。
probe_java_named_argument:
  en: Java does not name the arguments of a call. Write only their values, in order.
  zh: Java 的调用不能指定参数名。请按顺序只写出各个实参的值。
probe_java_not_rewritten:
  en: It stops compiling when the tracing code is added. If the recursive function is a lambda, write it as a method.
  zh: 加入跟踪代码后，程序无法通过编译。如果递归函数是 lambda 表达式，请把它改写成方法。
probe_java_constructor:
  en: The constructor {name} recurs before its body starts, in this(...), super(...) or a field. To trace it, move that call into the body.
  zh: 构造方法 {name} 在方法体开始之前就发生了递归（在 this(...)、super(...) 或字段的初始化中）。如需跟踪，请把该调用移到方法体内。
probe_java_needs_object:
  en: "{name} needs an object, and its class cannot make one without arguments. Call {name} from main, and trace the file with no call."
  zh: "{name} 要通过对象调用，但它所在的类无法不带参数地创建对象。请在 main 中调用 {name}，再直接跟踪整个文件。"
probe_java_ambiguous:
  en: Several classes have a method {name} that fits this call. Put the class's name first, as in Main.{name}.
  zh: 有多个类的 {name} 方法都与该调用匹配。请在前面加上类名，例如 Main.{name}。
