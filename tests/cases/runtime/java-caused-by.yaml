errors:
  - cause: 'NumberFormatException'
log: |2
  Exception in thread "main" java.lang.IllegalStateException: could not read the batch size
  	at Main.load(Main.java:1)
  	at Main.main(Main.java:1)
  Caused by: java.lang.NumberFormatException: For input string: "four"
  	at java.base/java.lang.NumberFormatException.forInputString(NumberFormatException.java:67)
  	at java.base/java.lang.Integer.parseInt(Integer.java:668)
  	at java.base/java.lang.Integer.parseInt(Integer.java:786)
  	at Main.load(Main.java:1)
  	at Main.main(Main.java:1)
  	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke0(Native Method)
  	at java.base/jdk.internal.reflect.NativeMethodAccessorImpl.invoke(NativeMethodAccessorImpl.java:77)
  	at java.base/jdk.internal.reflect.DelegatingMethodAccessorImpl.invoke(DelegatingMethodAccessorImpl.java:43)
  	at java.base/java.lang.reflect.Method.invoke(Method.java:569)
  	at jdk.compiler/com.sun.tools.javac.launcher.Main.execute(Main.java:419)
  	at jdk.compiler/com.sun.tools.javac.launcher.Main.run(Main.java:192)
  	at jdk.compiler/com.sun.tools.javac.launcher.Main.main(Main.java:132)
