errors:
  - cause: Undefined control
log: |2
  (./intro.tex
  LaTeX Warning: Reference `fig' on page 1 undefined on input line 4.
  ! Undefined control sequence.
  l.12 \includegrafics
                      {a.png}
  !  ==> Fatal error occurred, no output PDF file produced!
  Transcript written on main.log.
  make: *** [main.pdf] Error 1
  The command "make" exited with 2.
