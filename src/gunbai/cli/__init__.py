"""The command line. Each command is a module with `HELP` and `command`, listed in `app.COMMANDS`.

Mark help with `N_`, import anything heavy inside `command`, raise `BadInput`, and print through `output`.
"""
