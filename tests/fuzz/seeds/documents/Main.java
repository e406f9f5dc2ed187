--name=Main.java
package a.b;
class M { T t = new T(); void main() { U.f("x"); } }
