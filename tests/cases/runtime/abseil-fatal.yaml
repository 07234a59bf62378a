errors:
  - cause: lane
log: |2
  F0000 00:00:1740823200.123456    4120 layout.cc:88] lane count is odd
  *** Check failure stack trace: ***
      @     0x7f3a2c001234  absl::lts::log_internal::LogMessage::SendToLog()
      @     0x7f3a2c001299  xla::Fold()
  Aborted (core dumped)
