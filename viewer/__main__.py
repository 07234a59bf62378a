"""`python -m viewer`, and the entry point of a frozen bundle."""

import sys

from viewer.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
