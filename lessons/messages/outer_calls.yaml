# A traced program that is stopped, or crashes, after its first call from outside.

probe_too_many_in_all:
  en: "The program calls {name} again and again, and passes {limit} calls in all, the most that can be traced. Write out one call of {name} with its arguments, or make the loop shorter."
  zh: "程序反复调用{name}，总次数超过了跟踪的上限{limit}次。请写出其中一次调用及其参数，或者减少循环的次数。"
note_stopped_call_of_many:
  en: "The program calls {function} {count} times from outside. This is call {number}, in which the run stopped: {call}. To trace another, give that call."
  zh: "程序从外部调用了{function} {count}次。这里是其中第{number}次，运行就停在这一次：{call}。想跟踪别的调用，请直接写出那个调用。"
note_crashed_later:
  en: "The program crashed later, after this call had ended. The message was: {message}"
  zh: "这次调用结束之后，程序崩溃了。报错信息：{message}"
