version: 1
vendor: runtime
signatures:
  - id: runtime.option-rejected
    broad: true
    match: '^(?:\S*/)?(?P<program>[\w.+-]+): (?:(?:illegal|invalid) option --|unrecognized option) [`''‘]?(?P<option>[\w-]+)'
    title: '{program} does not know the option {option}'
    explanation: >-
      This is the message of getopt. Another version or make of {program} may be first on the path,
      or a value was taken for an option.
    fixes:
      - Compare the command with the usage text of this {program}.
      - Run `type -a {program}` to see which one is found first.
    confidence: likely
    examples:
      - "ls: invalid option -- 'j'"
      - "ls: unrecognized option '--sizes'"
      - '/opt/tools/bin/ar: illegal option -- y'
