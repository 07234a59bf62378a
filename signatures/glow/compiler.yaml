# Verifying, compiling and running a Glow graph.
version: 1
vendor: glow
signatures:
  - id: glow.bundle-name-collision
    match: 'Allocation already made!'
    also:
      - 'symbolTable|BackendUtils\.cpp'
    title: Two functions of a bundle share a node name
    explanation: >-
      All functions of a bundle share one symbol table, so node names collide across them, and this
      assertion fires on the second use of a name. It is not a lack of memory. Glow's own
      `bundle_with_multiple_entries` example had such names from February to August 2021.
    fixes:
      - >-
        If the failing target is `bundle_with_multiple_entries`, update Glow past commit 38568b77,
        or remove that example from `examples/bundles/CMakeLists.txt`.
      - >-
        In your own code, give the nodes of each bundled function distinct names, for instance with
        the function's name as a prefix. A Release build only hides the check.
      - Pass `-dump-ir` to see the names that each function uses.
    confidence: likely
    sources:
      - https://github.com/pytorch/glow/issues/5796
      - https://github.com/pytorch/glow/issues/5769
    examples:
      - 'saver: ../lib/Backend/BackendUtils.cpp:540: void glow::allocateActivations(): Assertion `!symbolTable.count(std::string(TV->getName())) && "Allocation already made!"'' failed.'
