"""Start vidmocap from a checkout."""

from vidmocap.cli import main

if __name__ == "__main__":
    main()
