errors: []
log: |2
  ============================= test session starts ==============================
  platform linux -- Python 3.11.7, pytest-9.2.0, pluggy-1.7.0
  PySide6 6.12.1 -- Qt runtime 6.12.1 -- Qt compiled 6.12.1
  rootdir: /src
  plugins: qt-4.5.0, hypothesis-6.177.3, platformdirs-4.16.0
  collected 6 items

  test_a.py::test_error_path 
  -------------------------------- live log call ---------------------------------
  ERROR    root:test_a.py:3 Failed to open device: CUDA error: out of memory
  RuntimeError: boom
  PASSED
  test_a.py::test_x XFAIL (ValueError: not supported)
  test_a.py::test_s SKIPPED (could not import 'cupy': No module named ...)
  test_a.py::test_p[Segmentation fault] PASSED
  test_a.py::test_p[error: x] PASSED
  test_a.py::test_p[FAILED] PASSED

  =============================== warnings summary ===============================
  test_a.py::test_p[Segmentation fault]
  test_a.py::test_p[error: x]
  test_a.py::test_p[FAILED]
    /src/test_a.py:9: UserWarning: failed to load plugin
      def test_p(m): warnings.warn("failed to load plugin")

  -- Docs: https://docs.pytest.org/en/stable/how-to/capture-warnings.html
  =========================== short test summary info ============================
  SKIPPED [1] test_a.py:6: could not import 'cupy': No module named 'cupy'
  XFAIL test_a.py::test_x - ValueError: not supported
  ============= 4 passed, 1 skipped, 1 xfailed, 3 warnings in 0.10s ==============
