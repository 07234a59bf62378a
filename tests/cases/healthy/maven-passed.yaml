errors: []
log: |2
  [INFO] Running shop.NullTest
  java.lang.NullPointerException
  	at shop.Null.get(Null.java:10)
  SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".
  [INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0
  [ERROR] /src/Cart.java:4: warning: no @param for x
  [INFO] ------------------------------------------------------------------------
  [INFO] BUILD SUCCESS
  [INFO] ------------------------------------------------------------------------
  [INFO] Total time:  4.1 s
  [INFO] Finished at: 2025-03-01T10:00:00Z
  [INFO] ------------------------------------------------------------------------
