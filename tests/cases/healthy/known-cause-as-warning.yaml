errors: []
warnings: [undefined symbol]
log: |
  2025-03-01 10:00:00,000 WARNING optional call is absent: libascendcl.so: undefined symbol: aclmdlBundleGetModelId
  The check finished successfully
