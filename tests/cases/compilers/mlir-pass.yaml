errors:
  - cause: op operand
log: |2
  loc("k.py":12:11): error: 'tt.dot' op operand layouts disagree
  Traceback (most recent call last):
    File "k.py", line 40, in <module>
      k[grid](x)
  RuntimeError: PassManager::run failed
