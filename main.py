"""Start the desktop app from a checkout: python main.py [FILE]"""

from gui.app.launch import main

if __name__ == "__main__":
    main()
