# The engine inside the web page.

wasm_cannot_run:
  en: A web page cannot run programs. To run this one, use hanoi in a terminal.
  zh: 网页不能运行程序。要运行这个程序，请在终端中使用 hanoi。
wasm_restarted:
  en: That needed more time or memory than this page has, so the page stopped it. Try something smaller, or use hanoi in a terminal.
  zh: 这一步需要的时间或内存超出了本页的限度，已经中止。请换一个小一些的再试，或在终端中使用 hanoi。
wasm_not_built:
  en: This hanoi was built without the web page's engine. On Debian, run "make setup all" in its source folder, which installs clang, lld, wasi-libc and libclang-rt-dev-wasm32. Elsewhere, build from a release tarball, which carries the engine.
  zh: 这个 hanoi 在构建时没有包含网页引擎。在 Debian 上，请在源码目录中运行“make setup all”，它会安装 clang、lld、wasi-libc 和 libclang-rt-dev-wasm32。在其他系统上，请用发行版源码包构建，其中已带有引擎。
