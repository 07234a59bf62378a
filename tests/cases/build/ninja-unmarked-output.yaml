errors:
  - cause: schema has two
log: |2
  [1/1] echo "schema has two fields named id" && exit 1
  FAILED: out.h 
  python gen.py
  schema has two fields named id
  ninja: build stopped: subcommand failed.
