# Reports of success, from a run's closing words down to a single test.
version: 1
wording:
  # Closing words
  - means: success
    match: '`Trainer\.fit` stopped: |^\{''train_runtime'': |^\*+ train metrics \*|\d epochs completed in \d'
    examples: ['`Trainer.fit` stopped: `max_epochs=4` reached.', '{''train_runtime'': 61.2, ''epoch'': 3.0}', '30 epochs completed in 0.4 hours.']
  - means: success
    match: '(?i)\b(?:train(?:ing)?|fine-?tuning|eval(?:uation)?|testing|inference|experiments?|job|script|pipeline|benchmark(?:ing)?|build|compilation|conversion|export|installation|quantization) (?:(?:process|run) )?(?:(?:is|was|has|have|are) )?(?:been )?(?:successfully )?(?:completed?|finished|done|succeeded|success(?:ful)?|ended)\b|\ball [a-z]+ (?:are |were |have been )?(?:successfully )?(?:completed?|finished|done|succeeded)\b'
    unless: '(?i)\b(?:not|fail\w*|errors?|unsuccessful\w*|after|until|wait\w*|when|once|if|will|epoch|step|iter\w*|round|fold|load\w*|init\w*|data\w*)\b|\d%|\?'
    examples: ['Training finished successfully', 'Build complete.', 'All experiments are done']
  - means: success
    match: '(?i)^\W*(?:finished|done|completed?|end of) (?:all |the )?(?:training|fine-?tuning|evaluation|testing|inference|experiments?)\b|^\W*all done\b|\bfinished after \d+ (?:iterations|epochs|steps)|(?:^\W*|[-\]|] )(?:total )?training (?:time|took)[ :]+\d'
    unless: '(?i)\b(?:not|fail\w*|errors?|epoch|step|iter|iteration|round|fold|data\w*)\b'
    examples: ['Finished training', 'Training time 2:10:04']
  - means: success
    match: '(?i)\bepoch \d+: early stopping|\bearly stopping (?:triggered|at epoch|after)'
    says: Training stopped early, as it was set to.
    examples: ['Epoch 44: early stopping']
  - means: success
    match: '(?:训练|评估|测试|推理|转换|编译|构建|导出|任务|全部|实验)已?(?:完成|结束|成功)'
    unless: '未|没有|不成功|无法|失败|错误|等待|轮|(?i:epoch)|加载'
    examples: [训练完成]

  # A piece of work is done
  - means: result
    match: '(?i)^\W*(?:done|finished|finish|passed|success)\W*$|^\W*(?:passed|finished|done in|successfully \w+)|[a-z] (?:completed?|finished|succeeded|successfully|successful|passed)(?:\W*$|[.!] | (?:in|at|for) )'
    unless: '(?i)\b(?:not|fail\w*|errors?|unsuccessful\w*|exit\w*|abort\w*|load\w*|init\w*|start\w*|setup|connect\w*|import\w*|regist\w*)\b'
    examples: [Done., 'verification passed', 'Finished `release` profile [optimized] target(s) in 4.2s']
  - means: result
    match: '(?i)(?:^\W*|[-:\]] )(?:wrote|saved)\b|\b(?:saved|written|exported) (?:to|at|in|as)\b'
    unless: '(?i)\b(?:not|fail\w*|errors?|will|config\w*|arg\w*|logs?)\b'
    examples: ['Saved the model to out/net.pt', 'Results written to scores.csv']
  - means: result
    match: '(?i)(?:^\W*|[-:\]] +)(?:(?:final|overall|average) [\w -]{1,40}|(?:total|elapsed) (?:[a-z]+ )?time[\w ()]{0,20}|(?:(?:test|overall|average|mean|best) [\w -]{0,30})?(?:acc|accuracy|score|perplexity|f1)) ?[=:] *\d|^weighted avg +\d|^Average Recall +\(AR\) .* large '
    examples: ['Final test score: 0.87', 'Elapsed time: 306 s']
  - means: result
    match: '^g?make(?:\[1\])?: Leaving directory|^\[100%\] Built target |^adding ''\S+/RECORD''$|^writing list of installed files|^End testing: |^wandb: Find logs at: '
    examples: ['make: Leaving directory ''/src''', '[100%] Built target solver']
  - means: result
    match: '(?:完成|成功)[。！.!]*$|已保存[到至]'
    unless: '未|没有|不成功|无法|失败|错误|等待|加载|初始化'
    examples: [模型已保存到 out]

  # The steps of a CI job or a script
  - means: step-began
    match: '^\$ [a-z./]|^##\[group\]Run |^Post job cleanup|^configure:\d+: checking '
    examples: ['$ make test', '##[group]Run pytest', 'Post job cleanup.']
  - means: step-passed
    match: '^100% tests passed|^configure:\d+: result: |(?:^The command ".*"|") exited with 0\b|^(?:(?:Command e|E)xited with|Process completed with exit|script returned exit) code 0\b'
    examples: ['100% tests passed, 0 tests failed out of 9', 'The command "make" exited with 0.']
  - means: tool-passed
    match: '^BUILD SUCCESS|^Build succeeded|^Build completed successfully|^\*\* \w+ SUCCEEDED|^-- Build files have been written|^(?:#\d+ )?(?:writing image sha|naming to \S+ .*done$)'
    examples: ['BUILD SUCCESSFUL in 9s', '-- Build files have been written to: /src/build']
  - means: tool-passed
    match: '^Successfully installed |^Successfully built |^added \d+ packages'
    examples: ['Successfully installed numpy-2.1.0']
  - means: tool-passed
    match: '^=* ?\d+ passed(?:, \d+ (?:skipped|deselected|x\w+|warnings?|rerun))* in \d|^test result: ok\.|^\d+ passing \(|^All tests (?:passed|successful)|^Tests: +(?:\d+ (?:skipped|todo), )*\d+ passed, '
    examples: ['=== 9 passed, 1 skipped in 0.41s ===', 'test result: ok. 4 passed; 0 failed']
  - means: tool-passed
    match: '^\d+ \w+(?:, \d+ assertions)?, 0 failures(?:, 0 errors)?(?:, \d+ (?:pending|skip\w+))?$|^\d+ (?:tests )?passed, 0 failed$'
    examples: ['12 examples, 0 failures', '5 passed, 0 failed']
  - means: tool-passed
    match: '^OK(?: \((?:skipped|expected failures)=.*)?$'
    examples: [OK, 'OK (skipped=2)']

  # What was tried just above has worked. A test's name may quote any error.
  - means: test-passed
    match: '^(?:✓|✔|√|ok \d+ |\[ +OK +\]|--- PASS|=== RUN|\[ RUN +\])|\.\.\. +(?:ok|Passed)\b|::\S+ PASSED|^X(?:FAIL|PASS)\b|^SKIPPED \[|^PASS(?:ED)?[ :] *\S+$'
    examples: ['[       OK ] Parser.RejectsBadInput (0 ms)', 'tests/test_io.py::test_error PASSED']
  - means: test-passed
    match: '^ok$|^ok  +\S+ +[\d(]|^Tests run: .* Time elapsed: \S+ s(?:ec)?(?: --? in \S+)?$'
    examples: ['ok   example.org/parser  0.01s']
  - means: ready
    match: '(?i)\b(?:is (?:now )?(?:ready|up)(?:$|[.!]| to | and )|(?:re)?connected\.?$|reconnected|(?:server|service) (?:started|listening)|succeeded (?:on|after) )'
    unless: '(?i)\b(?:not|fail\w*|errors?|exit\w*|abort\w*)\b'
    examples: ['The database is ready to accept connections', 'Upload succeeded on attempt 3']
