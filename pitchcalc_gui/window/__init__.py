"""The main window, which assembles the features; its menus, gauge and status strip."""
