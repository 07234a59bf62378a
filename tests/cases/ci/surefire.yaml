errors:
  - cause: expected:<3>
log: |2
  [INFO] Running shop.ApiTest
  10:00:00.123 [main] ERROR shop.Api - request failed
  java.net.ConnectException: Connection refused
  	at java.net.PlainSocketImpl.socketConnect(Native Method)
  	at shop.Api.get(Api.java:10)
  [INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s - in shop.ApiTest
  [INFO] Running shop.NullTest
  java.lang.NullPointerException
  	at shop.Null.get(Null.java:10)
  [INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.1 s - in shop.NullTest
  [INFO] Running shop.CartTest
  [ERROR] Tests run: 2, Failures: 1, Errors: 0, Skipped: 0, Time elapsed: 0.02 s <<< FAILURE! - in shop.CartTest
  [ERROR] totals(shop.CartTest)  Time elapsed: 0.01 s  <<< FAILURE!
  java.lang.AssertionError: expected:<3> but was:<2>
  	at shop.CartTest.totals(CartTest.java:12)

  [INFO] Results:
  [ERROR] Failures: 
  [ERROR]   CartTest.totals:12 expected:<3> but was:<2>
  [ERROR] Tests run: 10, Failures: 1, Errors: 0, Skipped: 0
  [INFO] BUILD FAILURE
  [INFO] Finished at: 2019-03-01T10:00:00Z
  [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:2.22.0:test (default-test) on project shop: There are test failures.
  [ERROR] -> [Help 1]
  The command "mvn test -B" exited with 1.
