errors:
  - cause: Segmentation
log: |2
  Traceback (most recent call last):
    File "/src/pe.py", line 2, in <module>
      try: import flash_attn
           ^^^^^^^^^^^^^^^^^
  ModuleNotFoundError: No module named 'flash_attn'
  using the reference attention
  processed file 0
  processed file 1
  processed file 2
  processed file 3
  processed file 4
  bash: line 1:  4766 Segmentation fault      /env/bin/python pe.py c
