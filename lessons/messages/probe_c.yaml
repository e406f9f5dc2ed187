# What the probe for C and C++ refuses.
probe_c_processor:
  en: C and C++ programs can be traced only on an x86-64 computer.
  zh: 只有在 x86-64 计算机上才能跟踪 C 和 C++ 程序。
probe_c_coroutine:
  en: It has a coroutine, whose calls pause and so do not form one stack. To trace it, use a plain function.
  zh: 程序中有协程。协程的调用会中途暂停，不能用一个调用栈表示。如需跟踪，请改用普通函数。
probe_c_unbuilt:
  en: It compiles, but not with the code that hanoi adds to follow its calls.
  zh: 程序本身可以编译，但加入 hanoi 用于跟踪调用的代码后无法编译。
probe_c_wrong_arguments:
  en: The arguments of the call do not fit the parameters of {name}. To pass a node or an object, make the call in main.
  zh: 调用中的实参与 {name} 的形参不匹配。如需传入结点或对象，请在 main 中调用。
probe_c_longjmp:
  en: longjmp leaves {name} without returning, so its calls cannot be traced. To trace it, use return.
  zh: longjmp 跳出了 {name}，这些调用没有返回，因此无法跟踪。如需跟踪，请改用 return。
probe_c_unreadable:
  en: The compiled program is not laid out as hanoi expects, so its calls cannot be read. Remove any attribute that changes how its functions are compiled.
  zh: 编译后程序的结构与 hanoi 的预期不符，无法读取其中的调用。请去掉改变函数编译方式的属性。
