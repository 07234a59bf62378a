errors:
  - cause: is not defined
log: |2
  [1/9] Running protoc
  FAILED: a.pb.cc
  protoc --cpp_out=. a.proto
  a.proto:12:3: "Money" is not defined.
  a.proto:19:3: "Money" is not defined.
  ninja: build stopped: subcommand failed.
