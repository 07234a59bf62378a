errors: []
warnings: [AttributeError]
log: |2
  Exception ignored in: <function Engine.__del__ at 0x7f7b54034720>
  Traceback (most recent call last):
    File "/srv/app/main.py", line 2, in __del__
      def __del__(self): self.handle.close()
                         ^^^^^^^^^^^
  AttributeError: 'Engine' object has no attribute 'handle'
  wrote 12 files
